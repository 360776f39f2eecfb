import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { MODULE_DIR } from "../../practice-table/drive.ts";
import { openMagic, WREN } from "../newera/play.ts";
import { meditate } from "../newera/script-steps.ts";
import { button, dialog } from "../play.ts";
import { expect, test } from "../table.ts";

/** Each word that begins a tag in any of the module's templates. */
function templateWords() {
  const folder = join(MODULE_DIR, "templates");
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".hbs"));
  const text = files.map((name) => readFileSync(join(folder, name), "utf8")).join();
  return [...new Set(text.match(/(?<={{[{~#> ]*)[a-z][\w-]*/gi))];
}

test("another package's helpers and partials change nothing that Scriptorium draws", async ({
  openTable,
}) => {
  const page = await (await openTable({ world: "newera" })).join("Player");
  await meditate(page, WREN);
  const { panel } = await openMagic(page, WREN);
  await expect(panel).toContainText("Meditation Level");
  const words = templateWords();
  expect(words).toContain("label");
  await page.evaluate((words) => {
    for (const word of words) {
      Handlebars.registerHelper(word, () => "FOREIGN");
      Handlebars.registerPartial(word, "FOREIGN");
    }
  }, words);

  await button(panel, /log/i).click();
  await expect(page.locator(".scriptorium-window")).toContainText("Meditate");
  await button(panel, "Pass time").dispatchEvent("click");
  await expect(dialog(page).getByRole("spinbutton")).toBeVisible();
  expect(await page.content()).not.toContain("FOREIGN");
});

test("a template that cannot be loaded is reported, and is tried again", async ({ openTable }) => {
  const page = await (await openTable({ world: "newera" })).join("Player");
  const { panel } = await openMagic(page, WREN);
  await page.route("**/templates/dialog.hbs", (route) => route.fulfill({ status: 502 }), { times: 1 });
  await button(panel, "Meditate").click();
  await expect(page.locator(".notification")).toContainText("could not load a part of itself");
  await button(panel, "Meditate").click();
  await expect(dialog(page)).toContainText("Chance of success");
});
