/** The NewEra panel of a character. */

import { percent, say } from "../../base/words";
import { core, type Mind, type ScriptView } from "../../core";
import { view } from "../../engine/actions/situation";
import { handOver } from "../../engine/handing-over";
import { documentAt, droppedItem } from "../../foundry/documents";
import { button } from "../../ui/buttons";
import type { PanelContent } from "../../ui/panel";
import { render } from "../../ui/templates";
import type { NeweraIntegration } from "./adapter";
import { scriptsInView } from "./character";
import { neweraCore } from "./core";
import { isScript, makeScript } from "./inscribing";
import { show } from "./shown-scripts";

function scriptRow(script: ScriptView) {
  const { uuid, place, known, chance, atLeast } = script;
  const { name, terms } = neweraCore.scriptWords(script);
  return {
    uuid,
    name,
    spell: script.spell.key && script.spell,
    terms,
    known,
    chance:
      chance !== null &&
      (atLeast ? say("NewEra.Panel.AtLeast", { chance: percent(chance) }) : percent(chance)),
    onShow: place === "shown",
    drag: place !== "shown" && JSON.stringify({ type: "Item", uuid }),
    learn: button(script.learn, say("NewEra.Learn"), say("NewEra.LearnNamed", { spell: name })),
  };
}

/** Such as "Meditation Level 17 · 1 hour left". */
export function tranceDetail({ level, leftSeconds }: Mind & { type: "semi-conscious" }): string {
  const time = core.duration(leftSeconds);
  return level === null
    ? say("NewEra.Panel.TranceUnseen", { time })
    : say("NewEra.Panel.Trance", { level, time });
}

function draw(integration: NeweraIntegration, actor: Actor): Promise<string> {
  const state = view(integration, actor);
  const { mind, wake, breakTrance, unlock, firstCast, raise } = state;
  const trance = mind.type === "semi-conscious" && { ...mind, detail: tranceDetail(mind) };
  const buttons = [
    button(state.meditate, say("NewEra.Meditate")),
    wake && button(wake, say("NewEra.Wake")),
    breakTrance && button(breakTrance, say("NewEra.BreakTrance")),
    button(state.passTime, say("Time.Pass")),
    firstCast && button(firstCast, say("NewEra.FirstCast")),
    unlock && button(unlock, say("NewEra.UnlockNow")),
    raise && button(raise.offer, say("NewEra.Raise", { level: raise.to })),
  ];
  const scripts = state.scripts.map(scriptRow);
  return render("newera/panel", {
    ...state,
    owner: actor.isOwner,
    gm: game.user.isGM,
    trance,
    waiting: mind.type === "waiting" && mind,
    buttons: buttons.filter(Boolean),
    scripts: scripts.sort((a, b) => Number(a.known) - Number(b.known) || a.name.localeCompare(b.name)),
    problems: scriptsInView(integration.adapter, actor).problems,
  });
}

export function panel(integration: NeweraIntegration, actor: Actor): PanelContent {
  const { adapter } = integration;
  return {
    draw: async () => draw(integration, actor),
    buttons: { show: async (uuid) => show(integration, (await documentAt(uuid)) as Item) },
    drops: {
      async Item(data) {
        const item = await droppedItem(data);
        await (isScript(item) ? handOver(integration, item, actor) : makeScript(adapter, item, actor));
      },
    },
  };
}
