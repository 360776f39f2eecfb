/** Getting spells into the library, and using them from there. */
import type { Page } from "@playwright/test";
import type { World } from "../../practice-table/protocol.ts";
import { accept } from "../dolmenwood/learning-steps.ts";
import { button, dialog } from "../play.ts";
import { LIBRARY_API } from "./sync-steps.ts";
import { library } from "./window-steps.ts";

export const LIST = [
  "Spell\tRank\tRange\tEffect\tTags",
  "Tin Echo\t1\tTouch\tA pan repeats one word.\tKitchen",
  "Ladle Ward\t1\tThe caster\tSpoons keep watch.\tKitchen",
  "Gate Yawn\t2\t10′\tA gate opens sleepily.",
  "Late Frost\t3\t1 mile\tSpring waits a week.",
].join("\n");

/** Leaves one character, with their class and no spell. */
export function emptied(world: World): void {
  const [first] = world.actors as { items: { type: string }[] }[];
  Object.assign(world, { items: [], folders: [], scenes: [] });
  world.actors = [
    { ...first, items: first?.items.filter(({ type }) => ["Class", "Kindred"].includes(type)) },
  ] as never;
}

/** With the dialog for pasting open. */
export async function paste(page: Page, text: string): Promise<void> {
  await dialog(page).getByRole("textbox").fill(text);
  await button(dialog(page), "Next").click();
  await button(dialog(page), "Add").waitFor();
}

export function importText(page: Page, text: string, options = {}, name = "list.tsv") {
  return page.evaluate<{
    added: number;
    updated: number;
    same: number;
    different: number;
    refused: string[];
  }>(`${LIBRARY_API}.import(new File([${JSON.stringify(text)}], "${name}"), ${JSON.stringify(options)})`);
}

export async function updateCopies(page: Page): Promise<void> {
  await button(library(page), "Review copies").click();
  await accept(page);
  await page.locator("#notifications").getByText("Copies updated").waitFor();
}

export const statBlock = (page: Page) => page.locator("article.scriptorium-stat-block");

export const link = (within: Pick<Page, "getByRole">, name: string) =>
  within.getByRole("link", { name, exact: true });
