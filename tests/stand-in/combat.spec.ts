import {
  beginFight,
  endFight,
  moment,
  nextRound,
  nextTurn,
  rollInitiative,
  tracker,
} from "../dolmenwood/combat-steps.ts";
import { expect, test } from "../table.ts";

test("a Dolmenwood fight goes side by side, and each round needs new initiative", async ({ openTable }) => {
  const table = await openTable({ world: "dolmenwood", module: false });
  const gm = await table.join("Gamemaster");
  await beginFight(gm, ["Bramwell Tuck", "Odo Quillfeather", "Bog Lurker"]);
  await expect((await tracker(gm)).locator("[data-combatant-id]")).toHaveCount(3);

  await rollInitiative(gm, { party: 2, foes: 5 });
  expect(await moment(gm)).toEqual({ round: 1, acting: "Bog Lurker" });
  expect(await gm.evaluate(() => game.combat.turns.map(({ initiative }) => initiative))).toEqual([5, 2, 2]);
  await nextTurn(gm);
  expect(await moment(gm)).toEqual({ round: 1, acting: "Bramwell Tuck" });

  await test.step("whoever is acting keeps the turn when someone ahead of them leaves", async () => {
    await gm.evaluate(async () => void (await game.combat.turns[0].delete()));
    expect(await moment(gm)).toEqual({ round: 1, acting: "Bramwell Tuck" });
    await beginFight(gm, ["Bog Lurker"]);
    await rollInitiative(gm, { foes: 1 });
  });

  await nextRound(gm);
  expect(await gm.evaluate(() => game.combat.turns.map(({ initiative }) => initiative))).toEqual([
    null,
    null,
    null,
  ]);
  await rollInitiative(gm, { party: 6, foes: 1 });
  expect(await moment(gm)).toEqual({ round: 2, acting: "Bramwell Tuck" });
  await endFight(gm);
});
