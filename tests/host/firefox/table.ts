/** Tables in an ordinary Firefox. Playwright drives only its own build of that, so Puppeteer does it here. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import puppeteer, { type Browser } from "puppeteer-core";
import { MODULE_DIR, systemFolder, viewport } from "../../../practice-table/drive.ts";
import type { World } from "../../../practice-table/protocol.ts";
import { readPackage } from "../../../practice-table/server/packages.ts";
import { serve } from "../../../practice-table/server/serve.ts";
import { Session } from "../../../practice-table/server/session.ts";
import { test as base, expect } from "../../table.ts";
import { User } from "./user.ts";

const folders = (process.env.PATH ?? "").split(delimiter);
const onPath = ["firefox-esr", "firefox"].flatMap((name) => folders.map((folder) => join(folder, name)));
const executablePath = process.env.FIREFOX || onPath.find((path) => existsSync(path));

/** With no proxy and no names, it reaches only the table. The real systems link to fonts and pictures on the web. */
const OFFLINE = { "network.proxy.type": 0, "network.dns.disabled": true };

interface Fixtures {
  firefox: Browser;
  /** Serves a world, and gives the way to join it. */
  openInFirefox(world: World): Promise<(user: string) => Promise<User>>;
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  async firefox({}, use) {
    test.skip(!executablePath, "Firefox is neither on PATH nor named in FIREFOX");
    const browser = await puppeteer.launch({
      ...{ browser: "firefox", executablePath },
      ...{ defaultViewport: viewport, extraPrefsFirefox: OFFLINE },
    });
    await use(browser);
    await browser.close();
  },

  async openInFirefox({ firefox, systems }, use) {
    const errors: string[] = [];
    const servers: { close(): Promise<void> }[] = [];
    await use(async (world) => {
      const folder = systemFolder(world.id, systems);
      test.skip(!existsSync(folder), "SYSTEMS_DIR does not hold this system");
      const [system, module] = await Promise.all([
        readPackage("system", folder),
        readPackage("module", MODULE_DIR),
      ]);
      const server = await serve([new Session(world, "/vtt", system, [module])]);
      servers.push(server);
      return async (name) => {
        const page = await (await firefox.createBrowserContext()).newPage();
        page.on("pageerror", (error) => errors.push(`${name}: ${error}`));
        await page.goto(`${server.origin}/vtt/?user=${name}`);
        const user = new User(page);
        await user.started();
        return user;
      };
    });
    const found = [...errors];
    for (const server of servers) await server.close();
    expect(found, "errors in pages").toEqual([]);
  },
});
