/** The NewEra panel of a character. */

import { alphabetical } from "../../base/text";
import { percent, say } from "../../base/words";
import { core, type Mind, type ScriptView } from "../../core";
import { view } from "../../engine/actions/situation";
import { handOver } from "../../engine/handing-over";
import { holdsSpells } from "../../engine/offers/posting";
import { giveButton } from "../../features/panel/belongings";
import { askAndGive } from "../../features/panel/commands";
import { documentAt, droppedItem } from "../../foundry/documents";
import { button, sharedReasons } from "../../ui/buttons";
import type { PanelContent } from "../../ui/panel";
import { render } from "../../ui/templates";
import type { NeweraIntegration } from "./adapter";
import { scriptsInView } from "./character";
import { neweraCore } from "./core";
import { transcribeDialog } from "./dialogs";
import { makeScript } from "./inscribing";
import { planContext, runPlan, stopPlan, ticksOf } from "./planning";
import { show } from "./shown-scripts";
import { holderOf } from "./sight";

/** Each row gives its own minutes, so all that are too long can share one reason. */
function learnButton({ learn }: ScriptView, spell: string) {
  const made = button(learn, say("NewEra.Learn"), say("NewEra.LearnNamed", { spell }));
  const why = learn.prospect.type === "closed" ? learn.prospect.refusal : undefined;
  if (why?.code !== "trance-too-short") return made;
  return { ...made, reason: say("NewEra.Panel.TooLong", { time: core.duration(why.leftSeconds) }) };
}

function scriptRow(actor: Actor, script: ScriptView) {
  const { uuid, place, known, chance, atLeast, hones } = script;
  const { name, terms } = neweraCore.scriptWords(script);
  const item = place === "shown" ? undefined : holderOf(uuid);
  const book = item !== uuid && actor.items.find((one) => one.uuid === item)?.name;
  return {
    ...{ uuid, name, terms, known, hones },
    spell: script.spell.key && script.spell,
    chance:
      chance !== null && say(`NewEra.Panel.${atLeast ? "AtLeast" : "Chance"}`, { chance: percent(chance) }),
    ticked: ticksOf(actor).has(uuid),
    tag: item ? book : say("NewEra.Panel.OnShow"),
    drag: item && JSON.stringify({ type: "Item", uuid: item }),
    learn: learnButton(script, name),
    icons: [
      item === uuid && {
        action: "show",
        value: uuid,
        icon: "comment",
        name: say("NewEra.Script.ShowNamed", { spell: name }),
      },
      item && giveButton({ uuid: item, name: book || name }),
    ].filter(Boolean),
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
  const { mind, waitAndMeditate, scribing, wake, breakTrance, unlock, firstCast, raise } = state;
  const trance = mind.type === "semi-conscious" && { ...mind, detail: tranceDetail(mind) };
  const buttons = [
    button(state.meditate, say("NewEra.Meditate")),
    waitAndMeditate && button(waitAndMeditate, say("NewEra.WaitAndMeditate")),
    scribing?.prospect.type === "open" && {
      label: say("NewEra.Transcribe.Name"),
      name: say("NewEra.Transcribe.Name"),
      action: "transcribe",
    },
    wake && button(wake, say("NewEra.Wake")),
    breakTrance && button(breakTrance, say("NewEra.BreakTrance")),
    button(state.passTime, say("Time.Pass")),
    firstCast && button(firstCast, say("NewEra.FirstCast")),
    unlock && button(unlock, say("NewEra.UnlockNow")),
    raise && button(raise.offer, say("NewEra.Raise", { level: raise.to })),
  ];
  const rows = state.scripts
    .map((script) => scriptRow(actor, script))
    .sort((a, b) => alphabetical(a.name, b.name));
  const scripts = rows.filter(({ known }) => !known);
  const reasons = sharedReasons(scripts.map(({ learn }) => learn));
  return render("newera/panel", {
    ...state,
    owner: actor.isOwner,
    gm: game.user.isGM,
    trance,
    waiting: mind.type === "waiting" && mind,
    buttons: buttons.filter(Boolean),
    plan: actor.isOwner && planContext(integration, actor, state),
    advisable: actor.isOwner && scripts.filter(({ chance }) => chance).length > 1,
    reasons,
    scripts: scripts.map((row) => ({
      ...row,
      reason: !reasons.includes(row.learn.reason ?? "") && row.learn.reason,
    })),
    learned: rows.filter(({ known }) => known),
    problems: scriptsInView(integration.adapter, actor).problems,
  });
}

export function panel(integration: NeweraIntegration, actor: Actor): PanelContent {
  const { adapter } = integration;
  return {
    draw: async () => draw(integration, actor),
    buttons: {
      show: async (uuid) => show(integration, (await documentAt(uuid)) as Item),
      transcribe: () => askAndGive(integration, actor, transcribeDialog(integration, actor)),
      "run-plan": () => runPlan(integration, actor),
      "stop-plan": () => stopPlan(actor),
    },
    change: (_, { checked, dataset }) => ticksOf(actor)[checked ? "add" : "delete"](dataset.value ?? ""),
    drops: {
      async Item(data) {
        const item = await droppedItem(data);
        await (holdsSpells(item) ? handOver(integration, item, actor) : makeScript(adapter, item, actor));
      },
    },
  };
}
