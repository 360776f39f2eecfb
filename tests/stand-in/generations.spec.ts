import { expect, rig, test } from "../table.ts";

const [WORKS, ABSENT, OLD] = ["works", "absent", "deprecated"];

/** What each expression finds on Foundry 12, 13 and 14. */
const NAMES = {
  mergeObject: [OLD, ABSENT, ABSENT],
  renderTemplate: [WORKS, OLD, OLD],
  TextEditor: [WORKS, OLD, OLD],
  CompendiumCollection: [WORKS, OLD, OLD],
  saveDataToFile: [WORKS, OLD, OLD],
  'Hooks.on("renderChatMessage", () => {})': [WORKS, OLD, OLD],
  "foundry.applications.handlebars": [ABSENT, WORKS, WORKS],
  "foundry.documents.collections": [ABSENT, WORKS, WORKS],
  "foundry.utils.saveDataToFile": [ABSENT, WORKS, WORKS],
  "foundry.utils.escapeHTML": [ABSENT, WORKS, WORKS],
  "ChatMessage.applyRollMode": [WORKS, WORKS, OLD],
  'game.settings.get("core", "rollMode")': [WORKS, WORKS, ABSENT],
  'ChatMessage.create({ content: "Hello" }, { rollMode: "gmroll" })': [WORKS, WORKS, OLD],
  'game.user.updateSource({ "flags.world.-=gone": null })': [WORKS, WORKS, OLD],
  'game.user.updateSource({ "flags.world.==whole": {} })': [ABSENT, WORKS, OLD],
  "ChatMessage.applyMode": [ABSENT, ABSENT, WORKS],
  'game.settings.get("core", "messageMode")': [ABSENT, ABSENT, WORKS],
  "foundry.data.operators": [ABSENT, ABSENT, WORKS],
};

test.beforeEach(({ systems }) => test.skip(systems !== undefined, "A real system keeps to its own Foundry"));

for (const [column, generation] of [12, 13, 14].entries()) {
  test(`Foundry ${generation} has its own names, and fails on deprecated ones`, async ({ openTable }) => {
    const table = await openTable({ world: "newera", generation, module: false });
    const page = await table.join("Gamemaster");
    for (const [expression, row] of Object.entries(NAMES)) {
      const found = await page.evaluate(`(async () => ${expression})().then(
        (value) => (value ? "${WORKS}" : "${ABSENT}"),
        ({ message }) => (message.includes("deprecated") ? "${OLD}" : "${ABSENT}"))`);
      expect(found, expression).toBe(row[column]);
    }
    // Each was reported as well, although it was caught.
    const old = Object.values(NAMES).filter((row) => row[column] === OLD);
    await expect.poll(() => table.errors.length).toBe(old.length);
    table.errors.length = 0;

    const [flags, heard] = await page.evaluate(async () => {
      await game.user.setFlag("world", "kit", { rope: 1, "lamp.oil": 2, list: [1, 2] });
      await game.user.setFlag("world", "kit", { lamp: { wick: 3 }, list: [4] });
      let heard = [];
      Hooks.once("updateUser", (_, changes) => {
        heard = Object.keys(changes.flags.world.kit);
      });
      await game.user.unsetFlag("world", "kit.rope");
      return [game.user.getFlag("world", "kit"), heard];
    });
    expect(flags).toEqual({ lamp: { oil: 2, wick: 3 }, list: [4] });
    expect(heard).toEqual([generation < 14 ? "-=rope" : "rope"]);
  });
}

test("dice left blank in the manual prompt are rolled at random, even if it is closed", async ({
  openTable,
}) => {
  const page = await (await openTable({ world: "newera", module: false })).join("Gamemaster");
  await page.evaluate(() => game.settings.set("core", "diceConfiguration", { d20: "manual" }));
  await rig(page, [3, 5, 7]);
  const prompt = page.locator(".roll-resolver");
  const roll = (options = {}) =>
    page.evaluate(async (options) => (await new Roll("2d20").evaluate(options)).dice[0].values, options);

  const answered = roll();
  await prompt.getByLabel("d20").first().fill("18");
  await prompt.getByRole("button", { name: "Submit Rolls" }).click();
  expect(await answered).toEqual([18, 3]);

  const closed = roll();
  await prompt.getByRole("button", { name: "Close" }).click();
  expect(await closed).toEqual([5, 7]);
  expect(await roll({ allowInteractive: false })).toHaveLength(2);
});
