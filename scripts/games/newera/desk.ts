/** NewEra at the GM's desk: trances, waits, and the end of a scene. */

import { lastAction } from "../../actions/journal";
import { prospect, view } from "../../actions/situation";
import { core, type Mind } from "../../core";
import type { Desk, Entry } from "../../desk/desk";
import { giveAll } from "../../desk/party";
import { timeTool } from "../../desk/time";

import { ifReadable, reporting } from "../../refused";
import { HOUR } from "../../seconds";
import { notify, say } from "../../words";
import type { NeweraGame } from ".";
import { correction } from "./desk-correction";
import { tranceDetail } from "./panel";
import { onShow, withdraw } from "./shown-scripts";

function mindEntries(mind: Mind): Entry[] {
  if (mind.type === "awake") return [];
  const time = core.duration(mind.leftSeconds);
  if (mind.type === "waiting") {
    const end = { label: say("Desk.NewEra.EndWait"), command: { type: "correct", waitSeconds: 0 } } as const;
    return [
      {
        icon: "hourglass-half",
        text: say("NewEra.Panel.Waiting"),
        detail: say("NewEra.Panel.WaitLeft", { time }),
        buttons: [end],
      },
    ];
  }
  return [
    {
      icon: "spa",
      text: say("NewEra.Panel.SemiConscious"),
      ...(mind.advantage && { tag: say("NewEra.Dialog.Advantage") }),
      detail: tranceDetail(mind),
      progress: { value: mind.leftSeconds, max: mind.totalSeconds },
      buttons: [{ label: say("NewEra.BreakTrance"), command: { type: "break-trance" } }],
    },
  ];
}

/** The button that replaces the last roll, for as long as its card offers that too. */
function interruption(rules: NeweraGame, actor: Actor): NonNullable<Entry["buttons"]> {
  const last = lastAction(actor, "newera");
  const rolled = last?.events?.find((event) => event.type === "meditated" || event.type === "read");
  if (!last || !rolled) return [];
  const command = { type: "interrupt", record: last.id, after: rolled.seconds } as const;
  return prospect(rules, actor, command).type === "open" ? [{ label: say("NewEra.Interrupt"), command }] : [];
}

/** Gives the number withdrawn. */
async function withdrawScripts(rules: NeweraGame): Promise<number> {
  let count = 0;
  for (const [message, about] of onShow())
    await reporting(() => withdraw(rules, message, about).then(() => count++));
  return count;
}

async function newScene(rules: NeweraGame, actors: Actor[]): Promise<void> {
  const inTrance = actors.filter((actor) => ifReadable(() => view(rules, actor))?.wake);
  const trances = await giveAll(
    rules,
    inTrance,
    { type: "break-trance", newScene: true },
    { label: say("Desk.NewEra.NewScene.Name") },
  );
  notify("info", say("Desk.NewEra.NewScene.Done", { trances, scripts: await withdrawScripts(rules) }));
}

export function desk(rules: NeweraGame): Desk<"newera"> {
  return {
    idle: say("NewEra.Panel.Awake"),
    status: ({ mind, firstCast }, actor) => ({
      // Anyone can meditate, and a first spell unlocks the rest.
      caster: true,
      entries: [
        ...mindEntries(mind).map((entry) => ({
          ...entry,
          buttons: [...interruption(rules, actor), ...(entry.buttons ?? [])],
        })),
        ...(firstCast ? [{ icon: "lock", text: say("Desk.NewEra.AwaitsFirstCast") }] : []),
      ],
      requests: [],
    }),
    outlook({ events }, { mind }) {
      const ended = events.flatMap((event) => (event.type === "trance-ended" ? event.cause : []));
      const lasting = mindEntries(mind).map(({ text, detail = "" }) =>
        say("About", { name: text, message: detail }),
      );
      return [
        ...ended.map((cause) => say(`NewEra.TranceEnd.${cause}`)),
        ...(lasting.length > 0 ? lasting : [say("Desk.NewEra.Awake")]),
      ];
    },

    correction: (actor) => correction(rules, actor),
    forChosen: [
      timeTool(rules, {
        type: "pass-time",
        label: say("Time.Pass"),
        hint: say("Desk.NewEra.PassHint"),
        icon: "hourglass-half",
        seconds: HOUR,
        advance: false,
      }),
    ],
    forAll: [
      {
        label: say("Desk.NewEra.NewScene.Name"),
        hint: say("Desk.NewEra.NewScene.Hint"),
        icon: "clapperboard",
        run: (actors) => newScene(rules, actors),
      },
    ],
  };
}
