import { giveScript, knownSpells, WREN } from "../newera/play.ts";
import { outcome } from "../once/outcome.ts";
import { GAMES, typeOf } from "../once/scenarios.ts";
import { Stage } from "../once/stage.ts";
import { about, act, button, cards } from "../play.ts";
import { expect, rig, test } from "../table.ts";

const GM = "Gamemaster";

/** What the rules and the sheet show of a character. An item that is made again has a new id. */
const CHARACTER = `({
  view: view(),
  sheet: actor.system,
  items: actor.items.map(({ name, flags }) => [name, flags.scriptorium?.book]).sort(),
  declared: game.combats.contents[0]?.combatants.get(actor.id)?.getFlag("dolmenwood", "declaration") ?? null,
})`;

for (const [world, { scenarios }] of Object.entries(GAMES)) {
  test(`each kind of ${world} action is logged, and undone to the character as they were`, async ({
    openTable,
  }) => {
    test.slow();
    const table = await openTable({ world });
    const stage = await Stage.join(table, GM);
    const read = (id) => stage.run(id, `JSON.parse(JSON.stringify(${CHARACTER}))`);

    // An undo and a toggle are not undone.
    for (const scenario of scenarios.filter(
      (scenario) => !["undo", "set-freedom", "leave-book"].includes(typeOf(scenario)),
    )) {
      const [id] = await (await stage.prepare(scenario))(1);
      const before = await read(id);
      await stage.run(id, `act(${scenario.command})`, `act({ type: "undo" })`);
      expect.soft(await read(id), typeOf(scenario)).toEqual(before);

      const entry = outcome(table.session.snapshot(), id).actor.flags.scriptorium.logbook.at(-2);
      expect
        .soft(entry, typeOf(scenario))
        .toMatchObject({ undone: true, title: expect.not.stringContaining("SCRIPTORIUM") });
      await stage.tidy();
    }
  });
}

test("the GM undoes from the card, which is marked, unless something has changed since", async ({
  openTable,
}) => {
  const table = await openTable({ world: "newera" });
  const [gm, player] = await Promise.all([table.join(GM), table.join("Player")]);
  const script = await giveScript(player, WREN, "Thimble Spark");
  const energy = (value) => about(gm, WREN, `void (await actor.update({ "system.energy.value": ${value} }))`);
  await rig(player, [15, 19, 10]);
  await act(player, WREN, { type: "meditate", ability: "intelligence" });
  await act(player, WREN, { type: "learn", script });

  await expect(cards(gm)).toHaveCount(2);
  await expect(button(cards(gm), "Undo")).toHaveCount(1);
  await expect(button(cards(player), "Undo")).toHaveCount(0);
  expect((await act(player, WREN, { type: "undo" })).code).toBe("gm-only");

  const full = await about(gm, WREN, "actor.system.energy.value");
  await energy(1);
  await button(cards(gm), "Undo").click();
  await expect(gm.locator("#notifications")).toContainText("Something has changed since (energy)");
  expect(await knownSpells(gm, WREN)).toEqual(["Thimble Spark"]);

  await energy(full);
  const rename = (name) =>
    about(gm, WREN, `void (await actor.itemTypes.Spell[0].update({ name: "${name}" }))`);
  await rename("Wren's Spark");
  expect(await act(gm, WREN, { type: "undo" })).toMatchObject({
    code: "changed-since",
    message: expect.stringContaining("Wren's Spark has been edited"),
  });
  await rename("Thimble Spark");
  await button(cards(gm), "Undo").dblclick();
  await expect(cards(player).last()).toContainText("Put back: clock, caster level, energy");
  await expect(cards(player)).toHaveCount(3);
  await expect(cards(player).nth(1)).toContainText("Taken back by the GM");
  await expect(button(cards(gm), "Undo")).toHaveCount(0);
  expect(await knownSpells(player, WREN)).toEqual([]);
  expect((await act(gm, WREN, { type: "undo" })).code).toBe("nothing-to-undo");
});
