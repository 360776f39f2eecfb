import { ACTORS } from "../../practice-table/worlds/dolmenwood.ts";
import { desk, names, openDesk } from "../desk/desk-steps.ts";
import { ODO, sit } from "../dolmenwood/learning-steps.ts";
import { about, button, dialog, must } from "../play.ts";
import { expect, test } from "../table.ts";
import { token } from "./steps.ts";

const ADVENTURE = "sceneAdventure01";
const TOKENS = `game.scenes.get("${ADVENTURE}").tokens`;

/** Adds a scene that nobody is looking at, with unlinked tokens of a monster and of a fighter. */
const edit = (world) => {
  const unlinked = (name, { _id }) => ({ name, actorId: _id, actorLink: false });
  const lurkers = Array.from({ length: 20 }, () => unlinked("Lurker", ACTORS.lurker));
  const people = [unlinked("Guard", ACTORS.bramwell), unlinked("Rival", ACTORS.sedge)];
  world.scenes.push({ _id: ADVENTURE, name: "An imported adventure", tokens: [...lurkers, ...people] });
};

const built = (page) =>
  page.evaluate(`${TOKENS}.filter((token) => token.builtActor).map(({ name }) => name)`);

test("only the unlinked tokens that have a record of their own get their actors built", async ({
  openTable,
}) => {
  const table = await openTable({ world: "dolmenwood", edit });
  const first = await table.join("Gamemaster");
  const rival = `${TOKENS}.getName("Rival").actor`;
  expect(await about(first, ODO, `api.act(${rival}, { type: "adopt" })`)).toMatchObject({ ok: true });

  const { page, panel } = await sit(table, "Gamemaster");
  await button(panel, "Put my spells into books").click();
  await expect(button(panel, "Memorise")).toBeVisible();
  await openDesk(page);
  await desk(page).locator('[data-field="everyone"]').check();
  await expect(names(page)).toContainText(["Rival"]);
  await page.evaluate("game.time.advance(-3600).then(() => null)");
  await expect(dialog(page)).toBeVisible();
  expect(await built(page)).toEqual(["Rival"]);
});

test("a bonus reaches an unlinked token and leaves it, and its base actor's bonus is not the token's", async ({
  openTable,
  systems,
}) => {
  test.skip(systems !== undefined, "Dolmenwood 1.7 has no Effects");
  const { name } = ACTORS.bramwell;
  const double = { name: "Double", actorId: ACTORS.bramwell._id, actorLink: false, x: 600, y: 500 };
  const table = await openTable({
    world: "dolmenwood",
    edit(world) {
      edit(world);
      world.scenes[0].tokens.push(double);
    },
  });
  const { page, panel } = await sit(table, "Gamemaster");
  await must(page, ODO, { type: "adopt" });
  const spells = await about(
    page,
    ODO,
    `["Bark Ward", "Dry Boots"].map((name) => api.spellKey(actor.items.getName(name)))`,
  );
  await must(page, ODO, { type: "memorise", spells, override: true });

  const subjects = `[actor, game.scenes.active.tokens.getName("Double").actor, ${TOKENS}.getName("Guard").actor]`;
  const effects = () => about(page, name, `${subjects}.map(({ itemTypes }) => itemTypes.Effect.length)`);
  async function bestow(spell, target) {
    await token(page, target).dispatchEvent("contextmenu");
    await button(panel, `With a bonus: ${spell}`).click();
    await dialog(page).getByLabel("Gives a bonus to").selectOption("Armour Class");
    await button(dialog(page), "Cast").click();
    await expect(button(panel, `End ${spell}`)).toBeVisible();
    await token(page, target).dispatchEvent("contextmenu");
  }

  await bestow("Bark Ward", "Double");
  await expect.poll(effects).toEqual([0, 1, 0]);
  await button(panel, "End Bark Ward").click();
  await expect.poll(effects).toEqual([0, 0, 0]);
  await bestow("Dry Boots", name);
  await expect.poll(effects).toEqual([1, 0, 0]);
  expect(await built(page)).toEqual(["Guard"]);
});
