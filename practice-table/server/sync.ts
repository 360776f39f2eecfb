/** Runs the real sync server on loopback, with a database that goes when it stops. */
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";

export const LIBRARY = "Campaign";

export type Role = "owner" | "editor" | "reader";

/** Settings meant for the user's own server must not reach this one. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !name.startsWith("SCRIPTORIUM_")),
);

export class ScratchServer {
  /** It stays the same across restarts. */
  url = "";
  pid = 0;
  protected readonly file: string;
  /** What it printed as it last started. */
  readonly printed: string[] = [];
  #kill?: () => Promise<unknown>;

  constructor(
    readonly program: string,
    readonly folder: string,
  ) {
    this.file = join(folder, "data", "library.sqlite");
  }

  /** With no `command` it greets a person at a terminal, and prints a code until a world has paired. */
  async start(command = ["serve"]): Promise<void> {
    const bind = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const serve = [...command, "--bind", bind, "--log-level", "warn", "--database", this.file];
    const child = spawn(this.program, serve, { env, stdio: ["ignore", "pipe", "inherit"] });
    const kill = () => child.kill("SIGKILL");
    process.once("exit", kill);
    const ended = once(child, "close").finally(() => process.off("exit", kill));
    this.#kill = () => {
      kill();
      return ended;
    };

    this.printed.length = 0;
    const lines = createInterface(child.stdout).on("line", (line) => this.printed.push(line));
    const [line] = await Promise.race([once(lines, "line"), ended]);
    const [url] = /http:\/\/[\d.:]+/.exec(line) ?? [];
    if (!url || !child.pid) throw new Error("the sync server did not start");
    [this.url, this.pid] = [url, child.pid];
  }

  /** As a power cut would. The database stays, for the next start. */
  async kill(): Promise<void> {
    await this.#kill?.();
  }

  async stop(): Promise<void> {
    await this.kill().finally(() => rm(this.folder, { recursive: true, force: true }));
  }

  /** Runs one of the program's commands on this database, and gives what it printed. */
  async run(...command: string[]): Promise<string> {
    const { stdout } = await promisify(execFile)(this.program, [...command, "--database", this.file], {
      env,
    });
    return stdout.trim();
  }

  /** Gives a pairing code. */
  invite(role: Role = "editor"): Promise<string> {
    return this.run("invite", LIBRARY, "--role", role);
  }

  /** Gives an owner's invitation, as the Library window would write it. */
  async invitation(): Promise<string> {
    return `${this.url}/#${await this.invite("owner")}`;
  }
}

export function scratchFolder(): Promise<string> {
  return mkdtemp(join(tmpdir(), "scriptorium-server-"));
}

export async function startSyncServer(program: string): Promise<ScratchServer> {
  const server = new ScratchServer(program, await scratchFolder());
  await server.start().catch(async (error) => {
    await server.stop();
    throw error;
  });
  return server;
}
