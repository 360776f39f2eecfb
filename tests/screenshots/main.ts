/**
 * `cargo xtask screenshots`: plays each scene on the sample content, and saves the manual's pictures.
 * Given a folder as its argument and `SYSTEMS_DIR`, it saves the same scenes on the real systems there.
 */
import { chromium } from "@playwright/test";
import { launchOptions, openTable } from "../../practice-table/drive.ts";
import { desk } from "./desk.ts";
import { dolmenwood } from "./dolmenwood.ts";
import { library } from "./library.ts";
import { newera } from "./newera.ts";
import type { Scene } from "./scene.ts";
import { setup } from "./setup.ts";

const [folder = "docs/images", only = ""] = process.argv.slice(2);
const systems = process.argv[2] ? process.env.SYSTEMS_DIR : undefined;
const scenes: Scene[] = [newera, dolmenwood, desk, setup, library];

const browser = await chromium.launch(launchOptions);
for (const { name, table: options, play } of scenes.filter(({ name }) => name.includes(only))) {
  const table = await openTable(browser, options, systems);
  await play(table, (picture, subject) => subject.screenshot({ path: `${folder}/${picture}.png` }));
  await table.close();
  if (table.errors.length > 0) throw new Error(`${name}: ${table.errors.join("\n")}`);
}
await browser.close();
