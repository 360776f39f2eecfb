/** Opens tables in Chromium, for the tests, the benchmarks and the screenshots. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Browser, Page } from "@playwright/test";
import type { Generation, World } from "./protocol.ts";
import { type Package, readPackage } from "./server/packages.ts";
import { BUILD, type Invite, serve } from "./server/serve.ts";
import { Session } from "./server/session.ts";
import { worlds } from "./worlds/index.ts";

const onPath = ["chromium-headless-shell", "chromium"].flatMap((program) =>
  (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, program)),
);

/** Browsers trust loopback only by its own names. Under this one, a page is not a secure context. */
const INSECURE_HOST = "practice-table.test";

export const launchOptions = {
  /** With neither, Playwright uses its own download. */
  executablePath: process.env.CHROMIUM || onPath.find((path) => existsSync(path)),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`,
  ],
};

export const viewport = { width: 1600, height: 1000 };

export const MODULE_DIR = process.env.MODULE_DIR ?? "dist/scriptorium";

export interface TableOptions {
  /** The id of a sample world. */
  world: string;
  /** A game system to run in place of the world's own. `edit` then gives the world documents that suit it. */
  system?: Package;
  generation?: Generation;
  prefix?: string;
  /** True serves the table as on a home network, where pages lack `crypto.subtle`, locks and the clipboard. */
  insecure?: boolean;
  /** False leaves Scriptorium out. */
  module?: boolean;
  /** Gives invitations to a sync server, as in the demo. */
  invite?: Invite;
  /** Changes a copy of the world before it starts. */
  edit?(world: World): unknown;
}

export interface Table {
  /** Whether the game system is the real one. */
  real: boolean;
  /** The server's side: its store, its clock and each client's line. */
  session: Session;
  /** The uncaught errors of all its pages. */
  errors: string[];
  /** Opens the world in a new browser profile. `before` sees the page before it loads. */
  join(user: string, before?: (page: Page) => unknown): Promise<Page>;
  close(): Promise<void>;
}

const packages = new Map<string, Promise<Package>>();

function cached(kind: Package["kind"], folder: string): Promise<Package> {
  const reading = packages.get(folder) ?? readPackage(kind, folder);
  packages.set(folder, reading);
  return reading;
}

function sampleWorld(id: string): World {
  const world = worlds.find((world) => world.id === id);
  if (!world) throw new Error(`There is no sample world "${id}".`);
  // Documents that share an object in the source must not share it in play, as a structured clone would have them.
  return JSON.parse(JSON.stringify(world));
}

/** `systems` is a folder of real game systems. Without it, the sample system is used. */
export function systemFolder(world: string, systems?: string): string {
  return join(systems ?? `${BUILD}/systems`, sampleWorld(world).system);
}

export async function openTable(browser: Browser, options: TableOptions, systems?: string): Promise<Table> {
  const { prefix = "/vtt", module = true } = options;
  const world = sampleWorld(options.world);
  world.generation = options.generation ?? world.generation;
  const system = options.system ?? (await cached("system", systemFolder(options.world, systems)));
  world.system = system.manifest.id;
  options.edit?.(world);
  const modules = module ? [await cached("module", MODULE_DIR)] : [];
  const session = new Session(world, prefix, system, modules);
  const server = await serve([session], 0, options.invite);
  const opened: { close(): Promise<void> }[] = [server];
  const errors: string[] = [];
  const origin = options.insecure ? server.origin.replace("127.0.0.1", INSECURE_HOST) : server.origin;

  return {
    real: systems !== undefined,
    session,
    errors,
    async join(user, before) {
      const context = await browser.newContext({ viewport });
      opened.unshift(context);
      // The real systems link to fonts and pictures on the web.
      await context.route(new RegExp(`^https?://(?!(127.0.0.1|${INSECURE_HOST})[:/])`), (route) =>
        route.abort(),
      );
      const page = await context.newPage();
      page.on("pageerror", (error) => errors.push(`${user}: ${error.stack ?? error.message}`));
      await before?.(page);
      await page.goto(`${origin}${prefix}/?user=${encodeURIComponent(user)}`);
      await started(page);
      return page;
    },
    async close() {
      for (const each of opened) await each.close();
    },
  };
}

/** Waits until the world, and the module if it is there, have started, and takes the luck out of its dice. */
export async function started(page: Page): Promise<void> {
  await page.waitForFunction("globalThis.game?.ready");
  await rig(page, []);
  await page.evaluate("game.modules.get('scriptorium')?.api?.ready.catch(() => {})");
}

/**
 * Makes the page's next dice show these faces. Later dice follow a fixed, evenly spread sequence.
 * It starts with a 1, so a test that counts on a fair roll fails every time.
 */
export async function rig(page: Page, faces: number[], sides = 20): Promise<void> {
  const uniforms = JSON.stringify(faces.map((face) => 1 - (face - 0.5) / sides));
  await page.evaluate(`{
    const left = ${uniforms};
    let rolled = 0;
    CONFIG.Dice.randomUniform = () => left.shift() ?? (0.999 + Math.SQRT2 * rolled++) % 1;
  }; null`);
}
