/** The real sync server, on loopback, with a database of its own for each test. */
import { copyFile, mkdir, mkdtemp, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Page } from "@playwright/test";
import { type Role, ScratchServer, scratchFolder } from "../../practice-table/server/sync.ts";
import { test as base } from "../table.ts";

export { LIBRARY } from "../../practice-table/server/sync.ts";
export { expect } from "../table.ts";

const BINARY = process.env.SERVER_BIN ?? "target/debug/scriptorium-server";

class SyncServer extends ScratchServer {
  /** Pairs a GM's page through the API, and waits for its first sync. */
  async pair(page: Page, role?: Role): Promise<void> {
    const library = `game.modules.get("scriptorium").api.library`;
    await page.evaluate(
      `${library}.pair("${this.url}", "${await this.invite(role)}").then(() => ${library}.sync())`,
    );
  }

  /** Gives the file to restore from. */
  async backUp(): Promise<string> {
    const file = join(await mkdtemp(join(this.folder, "backup-")), "library.db");
    await this.run("backup", file);
    return file;
  }

  async restore(backup: string): Promise<void> {
    await this.kill();
    await rm(dirname(this.file), { recursive: true });
    await mkdir(dirname(this.file));
    await copyFile(backup, this.file);
    await this.start();
  }
}

export const test = base.extend<{ server: SyncServer }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  async server({}, use) {
    const server = new SyncServer(BINARY, await scratchFolder());
    try {
      await server.start();
      await use(server);
    } finally {
      await server.stop();
    }
  },
});
