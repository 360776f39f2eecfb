import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "../table.ts";

const join = async (openTable, user, generation = 12) =>
  (await openTable({ world: "newera", generation, module: false })).join(user);

test("a V1 render hook gets the whole window first, and only its content afterwards", async ({
  openTable,
}) => {
  const page = await join(openTable, "Player");
  const wholeWindow = await page.evaluate(async () => {
    const shape = (force) =>
      new Promise((resolve) => {
        Hooks.once("renderActorSheet", (_, html) => resolve(html.is(".window-app")));
        game.user.character.sheet.render(force);
      });
    return [await shape(true), await shape(false)];
  });
  expect(wholeWindow).toEqual([true, false]);
});

test("an item dragged from the sidebar lands on a sheet, unless a hook refuses it", async ({ openTable }) => {
  const page = await join(openTable, "Player");
  await page.locator("#actors").getByText("Wren Ashdown").click();
  await page.getByRole("tab", { name: "Items" }).click();
  await page.evaluate(() => Hooks.once("dropActorSheetData", () => false));
  const sheet = page.getByRole("dialog", { name: "Wren Ashdown" });
  await page.locator("#items").getByText("Steady Hover").dragTo(sheet);
  await page.locator("#items").getByText("Thimble Spark", { exact: true }).dragTo(sheet);
  await expect
    .poll(() => page.evaluate(() => game.user.character.itemTypes.Spell.map(({ name }) => name)))
    .toEqual(["Thimble Spark"]);
});

test("a drop on the canvas is reported inside the bounds of the token under it", async ({ openTable }) => {
  const page = await join(openTable, "Player");
  await page.evaluate(() =>
    Hooks.on("dropCanvasData", ({ tokens }, { x, y }) => {
      ui.notifications.info(tokens.placeables.find(({ bounds }) => bounds.contains(x, y)).name);
    }),
  );
  await page.getByRole("tab", { name: "Items" }).click();
  await page
    .locator("#items")
    .getByText("Thimble Spark", { exact: true })
    .dragTo(page.locator(".token", { hasText: "Odile" }));
  await expect(page.locator(".notification")).toHaveText("Odile Varga");
});

for (const [generation, hook] of [
  [12, "getItemDirectoryEntryContext"],
  [13, "getItemContextOptions"],
]) {
  test(`${hook} extends the item menu in generation ${generation}`, async ({ openTable }) => {
    const page = await join(openTable, "Gamemaster", generation);
    await page.evaluate(async (hook) => {
      const callback = (row) => ui.notifications.info(game.items.get($(row).data("entryId")).name);
      Hooks.on(hook, (_, entries) => entries.push({ name: "Announce", callback }));
      await ui.items.close();
      ui.sidebar.element.querySelector(".tab[data-tab=items]").innerHTML = '<div id="items"></div>';
      await ui.items.render(true);
    }, hook);
    await page.getByRole("tab", { name: "Items" }).click();
    await page.locator("#items").getByText("Thimble Spark", { exact: true }).click({ button: "right" });
    await page.getByRole("menuitem", { name: "Announce" }).click();
    await expect(page.locator(".notification")).toHaveText("Thimble Spark");
  });
}

test("a V2 dialog resolves to its button's result, or to null when dismissed", async ({ openTable }) => {
  const page = await join(openTable, "Player", 13);
  const ask = () =>
    page.evaluate(() =>
      foundry.applications.api.DialogV2.prompt({
        window: { title: "Hours" },
        content: '<input type="number" name="hours" value="8">',
        ok: { callback: (_, button) => new foundry.applications.ux.FormDataExtended(button.form).object },
      }),
    );
  const [answer] = await Promise.all([ask(), page.getByRole("button", { name: "Confirm" }).click()]);
  const [dismissed] = await Promise.all([ask(), page.getByRole("dialog").press("Escape")]);
  expect([answer, dismissed]).toEqual([{ hours: 8 }, null]);
});

test("a private roll shows its total to the GM and hides it from a guest", async ({ openTable }) => {
  const table = await openTable({ world: "newera", module: false });
  const [player, gm, guest] = await Promise.all(
    ["Player", "Gamemaster", "Guest"].map((name) => table.join(name)),
  );
  await player.getByLabel("Roll mode").selectOption("gmroll");
  await player.evaluate(async () => void (await new Roll("1d1 + 4").toMessage()));
  await expect(gm.locator(".dice-total")).toHaveText("5");
  await expect(guest.locator(".dice-total")).toHaveText("?");
});

test("the GM moves the clock and starts a fight for everyone", async ({ openTable }) => {
  const table = await openTable({ world: "newera", module: false });
  const [player, gm] = await Promise.all(["Player", "Gamemaster"].map((name) => table.join(name)));
  await gm.getByRole("button", { name: "+1 hour" }).click();
  await gm.getByRole("button", { name: "Start combat" }).click();
  await expect(player.getByLabel("World time")).toHaveText("Day 1, 01:00");
  await expect(player.locator("#combat-status")).toHaveText("In combat");
});

test("the interface passes axe in both themes", async ({ openTable }) => {
  const page = await join(openTable, "Gamemaster");
  for (const tab of ["Actors", "Items"]) {
    await page.getByRole("tab", { name: tab }).click();
    await page.getByRole("button", { name: "Light theme" }).click();
    expect((await new AxeBuilder({ page }).include("#interface").analyze()).violations).toEqual([]);
  }
});
