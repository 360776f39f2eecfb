/** The real sync server, on loopback, with a database of its own for each test. */
import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFile, mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Page } from "@playwright/test";
import { test as base } from "../table.ts";

export { expect } from "../table.ts";

const BINARY = process.env.SERVER_BIN ?? "target/debug/scriptorium-server";
export const LIBRARY = "Campaign";

export class SyncServer {
  /** It stays the same across restarts. */
  url = "";
  #process?: ChildProcess;

  constructor(readonly folder: string) {}

  get #file(): string {
    return join(this.folder, "data", "library.db");
  }

  get #database(): string[] {
    return ["--database", `sqlite://${this.#file}`];
  }

  async start(): Promise<void> {
    await mkdir(join(this.folder, "data"), { recursive: true });
    const bind = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const child = spawn(BINARY, ["serve", "--bind", bind, ...this.#database]);
    this.#process = child;
    this.url = await new Promise((resolve, reject) => {
      let [printed, log] = ["", ""];
      child.stderr.on("data", (text) => {
        log += text;
      });
      child.stdout.on("data", (text) => {
        printed += text;
        const [, url] = /(http:\/\/[\d.:]+)\S*\s/.exec(printed) ?? [];
        if (url) resolve(url);
      });
      child.on("error", reject).on("exit", () => reject(new Error(`The server stopped.\n${log}`)));
    });
  }

  /** As a power cut would. */
  async stop(): Promise<void> {
    const child = this.#process;
    this.#process = undefined;
    if (child?.kill("SIGKILL")) await once(child, "exit");
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.start();
  }

  /** Runs one of the program's commands on this database, and gives what it printed. */
  async run(...command: string[]): Promise<string> {
    return (await promisify(execFile)(BINARY, [...command, ...this.#database])).stdout.trim();
  }

  /** Gives a pairing code. */
  invite(role: "editor" | "reader" = "editor"): Promise<string> {
    return this.run("invite", LIBRARY, "--role", role);
  }

  /** Pairs a GM's page through the API, and waits for its first sync. */
  async pair(page: Page, role?: "editor" | "reader"): Promise<void> {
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
    await this.stop();
    await rm(join(this.folder, "data"), { recursive: true });
    await mkdir(join(this.folder, "data"));
    await copyFile(backup, this.#file);
    await this.start();
  }
}

export const test = base.extend<{ server: SyncServer }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  async server({}, use) {
    const server = new SyncServer(await mkdtemp(join(tmpdir(), "scriptorium-server-")));
    try {
      await server.start();
      await use(server);
    } finally {
      await server.stop();
      await rm(server.folder, { recursive: true });
    }
  },
});
