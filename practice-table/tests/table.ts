/** The fixture that gives each test a table of its own, and fails it on any error in a page. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect, type Page } from "@playwright/test";
import type { Generation, World } from "../protocol.ts";
import { type Package, readPackage } from "../server/packages.ts";
import { BUILD, serve } from "../server/serve.ts";
import { Session } from "../server/session.ts";
import { worlds } from "../worlds/index.ts";

export { expect };

interface TableOptions {
  /** The id of a sample world. */
  world: string;
  generation?: Generation;
  prefix?: string;
  /** False leaves Scriptorium out. */
  module?: boolean;
  /** Changes a copy of the world before it starts. */
  edit?(world: World): unknown;
}

interface Table {
  /** Whether the game system is the real one. */
  real: boolean;
  /** Opens the world in a new browser profile. `before` sees the page before it loads. */
  join(user: string, before?: (page: Page) => unknown): Promise<Page>;
}

const packages = new Map<string, Promise<Package>>();

function cached(kind: Package["kind"], folder: string): Promise<Package> {
  const reading = packages.get(folder) ?? readPackage(kind, folder);
  packages.set(folder, reading);
  return reading;
}

/** Waits until the world, and the module if it is there, have started. */
export async function started(page: Page): Promise<void> {
  await page.waitForFunction("globalThis.game?.ready");
  await page.evaluate("game.modules.get('scriptorium')?.api.ready.catch(() => {})");
}

/** Makes the page's next dice show these faces. */
export async function rig(page: Page, faces: number[], sides = 20): Promise<void> {
  const uniforms = JSON.stringify(faces.map((face) => 1 - (face - 0.5) / sides));
  await page.evaluate(
    `{ const left = ${uniforms}; CONFIG.Dice.randomUniform = () => left.shift() ?? Math.random(); }; null`,
  );
}

export const test = base.extend<{ openTable(options: TableOptions): Promise<Table> }, { systems?: string }>({
  systems: [undefined, { option: true, scope: "worker" }],

  async openTable({ browser, systems, viewport }, use) {
    const closers: (() => Promise<void>)[] = [];
    const errors: string[] = [];

    await use(async ({ world: id, generation, prefix = "/vtt", module = true, edit }) => {
      const world = structuredClone(worlds.find((world) => world.id === id)) as World;
      world.generation = generation ?? world.generation;
      edit?.(world);
      const folder = join(systems ?? `${BUILD}/systems`, world.system);
      test.skip(!existsSync(folder), `SYSTEMS_DIR does not hold ${world.system}`);
      const modules = module ? [await cached("module", process.env.MODULE_DIR ?? "dist/scriptorium")] : [];
      const server = await serve([new Session(world, prefix, await cached("system", folder), modules)]);
      closers.push(server.close);

      return {
        real: systems !== undefined,
        async join(user, before) {
          const context = await browser.newContext({ viewport });
          closers.unshift(() => context.close());
          // The real systems link to fonts and pictures on the web.
          await context.route(/^https?:\/\/(?!127\.0\.0\.1[:/])/, (route) => route.abort());
          const page = await context.newPage();
          page.on("pageerror", (error) => errors.push(`${user}: ${error.stack ?? error.message}`));
          await before?.(page);
          await page.goto(`${server.origin}${prefix}/?user=${encodeURIComponent(user)}`);
          await started(page);
          return page;
        },
      };
    });

    const seen = [...errors];
    for (const close of closers) await close();
    expect(seen, "errors in pages").toEqual([]);
  },
});
