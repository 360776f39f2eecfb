/** Seats the random player at a table. `SEED=n` plays another game. */
import { readFileSync } from "node:fs";
import { buildSync } from "esbuild";

export const SEED = Number(process.env.SEED ?? 1);
const STEPS_SHOWN = 25;

export const GAMES = {
  newera: {
    characters: ["Wren Ashdown", "Odile Varga"],
    switches: ["clockKept", "replacedOneCounts", "playOutFirstSpell"],
    edits: { "system.abilities.intelligence.score": [6, 15, 20], "system.energy.value": [0, 10] },
    goals: ["meditate", "learn", "learned", "wake", "pass-time"],
    settings: {},
  },
  dolmenwood: {
    characters: ["Odo Quillfeather"],
    switches: ["clockKept", "replaceUncast", "playersTakeDowntime"],
    edits: { "system.coins.gold": [0, 150, 2_000, 12_000, 30_000], "system.hp.value": [1, 4, 8] },
    goals: ["propose", "paid", "finish", "learned", "memorise", "cast"],
    settings: {
      "scriptorium.listedSpells": readFileSync("tests/fixtures/listed-spells-v1.json", "utf8"),
    },
  },
};

function bundle(): string {
  const entryPoints = ["tests/random/page/main.ts"];
  return buildSync({ entryPoints, bundle: true, write: false, globalName: "randomPlayer" }).outputFiles[0]
    .text;
}

/** Runs in the page. Between its turns a page hears nothing, as if asleep, so that no two pages race. */
function allowSleep() {
  globalThis.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      let missed = null;
      this.addEventListener("message", (event) => {
        if (!missed) return;
        event.stopImmediatePropagation();
        missed.push(event.data);
      });
      globalThis.whileAwake = async (work) => {
        const messages = missed ?? [];
        missed = null;
        for (const data of messages) this.dispatchEvent(new MessageEvent("message", { data }));
        const result = await work();
        missed = [];
        return result;
      };
    }
  };
}

/** Joins, and returns the function that plays one turn there and fails on any fault. */
export async function seat(table, user, seed, scenario, log) {
  const page = await table.join(user, (page) => page.addInitScript(allowSleep));
  // The page cannot tell when an import is over, so what loads on demand is loaded now.
  await page.evaluate("game.modules.get('scriptorium').api.library.list().catch(() => {})");
  // Laying out and painting would take most of the time.
  await page.addStyleTag({ content: "body { display: none !important }" });
  await page.addScriptTag({ content: bundle() });
  await page.evaluate((values) => randomPlayer.sit(...values), [seed, scenario]);
  return async (turn) => {
    const { steps, reached, faults } = await page.evaluate(
      (turn) => whileAwake(() => randomPlayer.play(turn)),
      turn,
    );
    log.push(...steps);
    if (faults.length === 0) return reached;
    const story = log.slice(-STEPS_SHOWN).join("\n");
    throw new Error(`SEED=${SEED}, step ${log.length}:\n${faults.join("\n")}\n\nThe last steps:\n${story}`);
  };
}
