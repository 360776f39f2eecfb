/** Runs the real sync server on loopback, with a database that goes when it stops. */
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";

export interface ScratchServer {
  url: string;
  pid: number;
  /** Gives a pairing code. */
  invite(): Promise<string>;
  stop(): Promise<void>;
}

export async function startSyncServer(program: string): Promise<ScratchServer> {
  const folder = await mkdtemp(join(tmpdir(), "scriptorium-server-"));
  const database = ["--database", join(folder, "library.sqlite")];
  // Settings meant for the user's own server must not reach this one.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !name.startsWith("SCRIPTORIUM_")),
  );
  const serve = ["serve", "--bind", "127.0.0.1:0", "--log-level", "warn", ...database];
  const child = spawn(program, serve, { env, stdio: ["ignore", "pipe", "inherit"] });
  const kill = () => child.kill();
  process.once("exit", kill);
  const ended = once(child, "close").finally(() => {
    process.off("exit", kill);
    return rm(folder, { recursive: true });
  });

  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), ended]);
  const [url] = /http:\/\/[\d.:]+/.exec(line) ?? [];
  if (!url || !child.pid) throw new Error("the sync server did not start");
  return {
    url,
    pid: child.pid,
    async invite() {
      const { stdout } = await promisify(execFile)(program, ["invite", "campaign", ...database], { env });
      return stdout.trim();
    },
    async stop() {
      kill();
      await ended;
    },
  };
}
