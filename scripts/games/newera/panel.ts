/** The NewEra panel of a character. */

import { view } from "../../actions/situation";
import type { ScriptView } from "../../core";
import { documentAt, droppedItem } from "../../foundry/documents";
import { handOver } from "../../handing-over";
import { button } from "../../ui/buttons";
import type { PanelContent } from "../../ui/panel";
import { render } from "../../ui/templates";
import { percent, say } from "../../words";
import type { NeweraGame } from ".";
import { scriptsInView } from "./character";
import { isScript, makeScript } from "./inscribing";
import { show } from "./shown-scripts";

function scriptRow(script: ScriptView, inTrance: boolean) {
  const { uuid, place, spell, chance } = script;
  return {
    ...script,
    form: say(`NewEra.Form.${spell.form ?? "none"}`),
    known: chance === null,
    chance:
      chance !== null &&
      (inTrance ? percent(chance) : say("NewEra.Panel.AtLeast", { chance: percent(chance) })),
    onShow: place === "shown",
    drag: place !== "shown" && JSON.stringify({ type: "Item", uuid }),
    learn: button(script.learn, say("NewEra.Learn"), say("NewEra.LearnNamed", { spell: spell.name })),
  };
}

function draw(rules: NeweraGame, actor: Actor): Promise<string> {
  const state = view(rules, actor);
  const { mind, wake, unlock, firstCast, raise } = state;
  const trance = mind.type === "semi-conscious" && mind;
  const buttons = [
    button(state.meditate, say("NewEra.Meditate")),
    wake && button(wake, say("NewEra.Wake")),
    button(state.passTime, say("Time.Pass")),
    firstCast && button(firstCast, say("NewEra.FirstCast")),
    unlock && button(unlock, say("NewEra.UnlockNow")),
    raise && button(raise.offer, say("NewEra.Raise", { level: raise.to })),
  ];
  const scripts = state.scripts.map((script) => scriptRow(script, Boolean(trance)));
  return render("newera/panel", {
    ...state,
    owner: actor.isOwner,
    gm: game.user.isGM,
    trance,
    waiting: mind.type === "waiting" && mind,
    buttons: buttons.filter(Boolean),
    scripts: scripts.sort(
      (a, b) => Number(a.known) - Number(b.known) || a.spell.name.localeCompare(b.spell.name),
    ),
    problems: scriptsInView(rules.adapter, actor).problems,
  });
}

export function panel(rules: NeweraGame, actor: Actor): PanelContent {
  const { adapter } = rules;
  return {
    draw: async () => draw(rules, actor),
    buttons: { show: async (uuid) => show((await documentAt(uuid)) as Item) },
    drops: {
      async Item(data) {
        const item = await droppedItem(data);
        await (isScript(item) ? handOver(adapter, item, actor) : makeScript(adapter, item, actor));
      },
    },
  };
}
