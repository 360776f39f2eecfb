/** A seeded user clicks whatever is enabled while the GM upsets the world. */
import { expect, test } from "../table.ts";
import { GAMES, SEED, seat } from "./players.ts";

/** `CLICKS=5000 SEED=7` makes a longer hunt. */
const CLICKS = Number(process.env.CLICKS ?? 500);
const CLICKS_IN_A_ROUND = 10;
const ROUNDS_WITH_A_CHARACTER = 10;

const UPHEAVALS = ["clock forward", "clock back", "begin combat", "end combat", "move item", "delete item"];

for (const [world, { goals, settings, ...scenario }] of Object.entries(GAMES)) {
  for (const user of ["Gamemaster", "Player"]) {
    test(`random clicks by the ${user} break no rule in ${world}`, async ({ openTable }) => {
      test.setTimeout(CLICKS * 400);
      const edit = (data) => Object.assign(data, { settings: { ...data.settings, ...settings } });
      const table = await openTable({ world, edit });
      const log = [];
      const gm = await seat(table, "Gamemaster", SEED, scenario, log);
      const player = user === "Player" ? await seat(table, user, -SEED - 1, scenario, log) : undefined;

      const [upheavals, deeds] = [[], []];
      for (let round = 0; round < CLICKS / CLICKS_IN_A_ROUND; round++) {
        const change = round % ROUNDS_WITH_A_CHARACTER === 0;
        // A player gets nowhere unless the GM grants and approves now and then.
        upheavals.push(...(await gm({ change, upheavals: 1, clicks: player ? 2 : 0 })));
        deeds.push(...(await (player ?? gm)({ change, clicks: CLICKS_IN_A_ROUND })));
      }
      await gm({});

      expect([...new Set(upheavals)], `SEED=${SEED}`).toEqual(expect.arrayContaining(UPHEAVALS));
      expect([...new Set(deeds)], `SEED=${SEED}`).toEqual(expect.arrayContaining(goals));
    });
  }
}
