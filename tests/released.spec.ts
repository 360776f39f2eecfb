/** Characters as the first release left them in mid-campaign. The fixtures are what its own code wrote. */
import { readFileSync } from "node:fs";
import { DAY, joinAsGm, WEEK } from "./desk/desk-steps.ts";
import { gold, knows, ODO, shelf } from "./dolmenwood/learning-steps.ts";
import { knownSpells, ODILE, openMagic, WREN } from "./newera/play.ts";
import { about, must } from "./play.ts";
import { keyOf } from "./seams/steps.ts";
import { expect, rig, test } from "./table.ts";

function played(name) {
  const actors = JSON.parse(readFileSync(new URL(`fixtures/${name}-v1.json`, import.meta.url), "utf8"));
  return (world) => {
    world.actors = world.actors.map((actor) => actors.find(({ _id }) => _id === actor._id) ?? actor);
  };
}

test("NewEra characters play on: a trance, an undo, a hidden script and an unfinished Learn", async ({
  openTable,
}) => {
  const gm = await joinAsGm(await openTable({ world: "newera", edit: played("played-newera") }));
  const gear = () => about(gm, ODILE, "actor.itemTypes.Item.map(({ name }) => name).sort()");
  await expect.poll(gear).toEqual(["Illegible script", "Script: Paper Lantern Mirage"]);
  expect(await about(gm, ODILE, "api.view(actor).mind")).toMatchObject({ level: 20, leftSeconds: 2_400 });
  await must(gm, ODILE, { type: "undo" });
  expect(await knownSpells(gm, ODILE)).not.toContain("Paper Lantern Mirage");
  await rig(gm, [15, 2]);
  await must(gm, ODILE, {
    type: "learn",
    script: await about(gm, ODILE, `actor.items.getName("Script: Paper Lantern Mirage").uuid`),
  });
  expect(await knownSpells(gm, ODILE)).toContain("Paper Lantern Mirage");

  await openMagic(gm, WREN);
  await expect.poll(() => knownSpells(gm, WREN)).toEqual(["Thimble Spark"]);
  await expect(gm.locator("#chat-log")).toContainText("Thimble Spark joins the spell list.");
});

test("a Dolmenwood magician who was locked out memorises again, and finishes what was paid for", async ({
  openTable,
}) => {
  const gm = await joinAsGm(await openTable({ world: "dolmenwood", edit: played("played-dolmenwood") }));
  const view = await about(gm, ODO, "api.view(actor)");
  expect([view.projects[0].leftSeconds, view.mentors[0].name, view.prepared[0].spell.name]).toEqual([
    WEEK + 4 * DAY,
    "Mother Sedge",
    "Dry Boots",
  ]);
  await must(gm, ODO, { type: "memorise", spells: [await keyOf(gm, "Bark Ward")] });
  await rig(gm, [6], 6);
  for (const command of [{ type: "downtime", seconds: 2 * WEEK }, { type: "finish" }])
    await must(gm, ODO, command);
  expect([await knows(gm, "Toad’s Step"), await gold(gm)]).toEqual([true, 11_000]);
  expect((await shelf(gm)).flat()).toContain("Toad’s Step");
});
