/** Steps that the tests of our hosts' ways share. */
import type { Locator, Page } from "@playwright/test";
import { about } from "../play.ts";

export const notice = (page: Page, text: string): Locator => page.locator(".notification", { hasText: text });

export const token = (page: Page, name: string): Locator => page.locator(".token", { hasText: name });

/** The names of an actor's items. */
export const carried = (page: Page, name: string): Promise<string[]> =>
  about(page, name, "actor.items.map(({ name }) => name)");

/**
 * Drags from a window of another module, such as a pile's, which lists items that the user may not own.
 * `item` is an expression.
 */
export async function dragFromList(page: Page, item: string, target: Locator): Promise<void> {
  await page.evaluate(`{
    const row = Object.assign(document.createElement("p"), { id: "listed", draggable: true, textContent: "Loot" });
    row.ondragstart = ({ dataTransfer }) => dataTransfer.setData("text/plain", JSON.stringify(${item}.toDragData()));
    document.querySelector("#ui-left").append(row);
  }`);
  await page.locator("#listed").dragTo(target);
  await page.locator("#listed").evaluate((row) => row.remove());
}

/** Makes a world compendium of items, as the GM. Whoever joins afterwards has only its index. */
export async function makePack(gm: Page, label: string, items: object[]): Promise<void> {
  await gm.evaluate(`foundry.documents.collections.CompendiumCollection
    .createCompendium({ label: "${label}", type: "Item" })
    .then(({ collection }) => Item.createDocuments(${JSON.stringify(items)}, { pack: collection, keepId: true }))
    .then(() => null)`);
}
