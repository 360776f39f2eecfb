/** NewEra at the GM's desk: trances, waits, and the end of a scene. */

import { ifReadable, reporting } from "../../base/refused";
import { HOUR } from "../../base/seconds";
import { notify, say } from "../../base/words";
import type { Desk, Entry } from "../../contracts/desk";
import { core, type Mind } from "../../core";
import { lastAction } from "../../engine/actions/last-action";
import { prospect, view } from "../../engine/actions/situation";
import { giveAll } from "../../engine/party/giving";
import { timeTool } from "../../features/desk/time";
import type { NeweraIntegration } from "./adapter";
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
function interruption(integration: NeweraIntegration, actor: Actor): NonNullable<Entry["buttons"]> {
  const last = lastAction(actor, "newera");
  const rolled = last?.events?.find((event) => event.type === "meditated" || event.type === "read");
  if (!last || !rolled) return [];
  const command = { type: "interrupt", record: last.id, after: rolled.seconds } as const;
  return prospect(integration, actor, command).type === "open"
    ? [{ label: say("NewEra.Interrupt"), command }]
    : [];
}

/** Gives the number withdrawn. */
async function withdrawScripts(integration: NeweraIntegration): Promise<number> {
  let count = 0;
  for (const [message, about] of onShow())
    await reporting(() => withdraw(integration, message, about).then(() => count++));
  return count;
}

async function newScene(integration: NeweraIntegration, actors: Actor[]): Promise<void> {
  const inTrance = actors.filter((actor) => ifReadable(() => view(integration, actor))?.wake);
  const trances = await giveAll(
    integration,
    inTrance,
    { type: "break-trance", newScene: true },
    { label: say("Desk.NewEra.NewScene.Name") },
  );
  notify("info", say("Desk.NewEra.NewScene.Done", { trances, scripts: await withdrawScripts(integration) }));
}

export function desk(integration: NeweraIntegration): Desk<"newera"> {
  return {
    idle: say("NewEra.Panel.Awake"),
    status: ({ mind, firstCast }, actor) => ({
      // Anyone can meditate, and a first spell unlocks the rest.
      caster: true,
      entries: [
        ...mindEntries(mind).map((entry) => ({
          ...entry,
          buttons: [...interruption(integration, actor), ...(entry.buttons ?? [])],
        })),
        ...(firstCast ? [{ icon: "lock", text: say("Desk.NewEra.AwaitsFirstCast") }] : []),
      ],
      requests: [],
    }),
    outlook(records, { mind }) {
      const events = records.flatMap((record) => record.events);
      const ended = events.flatMap((event) => (event.type === "trance-ended" ? event.cause : []));
      const lasting = mindEntries(mind).map(({ text, detail = "" }) =>
        say("About", { name: text, message: detail }),
      );
      return [
        ...ended.map((cause) => say(`NewEra.TranceEnd.${cause}`)),
        ...(lasting.length > 0 ? lasting : [say("Desk.NewEra.Awake")]),
      ];
    },

    correction: (actor) => correction(integration, actor),
    forChosen: [
      timeTool(integration, {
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
        run: (actors) => newScene(integration, actors),
      },
    ],
  };
}
