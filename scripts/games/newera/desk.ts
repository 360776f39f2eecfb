/** NewEra at the GM's desk: trances, waits, and the end of a scene. */

import { view } from "../../actions/situation";
import { core, type Mind } from "../../core";
import type { Desk, Entry } from "../../desk/desk";
import { giveAll } from "../../desk/party";
import { timeTool } from "../../desk/time";
import { update, written } from "../../foundry/documents";
import { ifReadable, reporting } from "../../refused";
import { HOUR } from "../../seconds";
import { notify, say } from "../../words";
import type { NeweraGame } from ".";
import { correction } from "./desk-correction";
import { shown } from "./flags";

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
      detail: say("NewEra.Panel.Trance", { level: mind.level, time }),
      progress: { value: mind.leftSeconds, max: mind.totalSeconds },
    },
  ];
}

/** Gives the number withdrawn. */
async function withdrawScripts(): Promise<number> {
  let count = 0;
  for (const message of game.messages.contents) {
    const script = ifReadable(() => shown.read(message));
    if (!script || script.withdrawn) continue;
    await reporting(async () => {
      written(await update(message, shown.update({ ...script, withdrawn: true })), script.name);
      count++;
    });
  }
  return count;
}

async function newScene(rules: NeweraGame, actors: Actor[]): Promise<void> {
  const inTrance = actors.filter((actor) => ifReadable(() => view(rules, actor))?.wake);
  const trances = await giveAll(rules, inTrance, { type: "wake" });
  notify("info", say("Desk.NewEra.NewScene.Done", { trances, scripts: await withdrawScripts() }));
}

export function desk(rules: NeweraGame): Desk<"newera"> {
  return {
    idle: say("NewEra.Panel.Awake"),
    status: ({ mind, firstCast }) => ({
      // Anyone can meditate, and a first spell unlocks the rest.
      caster: true,
      entries: [
        ...mindEntries(mind),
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
    advance: (seconds) => game.time.advance(seconds),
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
