/** The files that one world's users upload. They live in memory, as the world does. */
import type { IncomingMessage, ServerResponse } from "node:http";
import { posix } from "node:path";
import { buffer } from "node:stream/consumers";

export class UserData {
  /** By their paths. */
  readonly files = new Map<string, Buffer>();
  readonly #folders: Set<string>;

  constructor(world: string) {
    this.#folders = new Set([".", "worlds", `worlds/${world}`]);
  }

  /** Answers with a file, and tells whether it had one. */
  send(request: IncomingMessage, response: ServerResponse): boolean {
    const { pathname } = new URL(request.url ?? "/", "http://localhost");
    const [, file] = [...this.files].find(([path]) => `/${encodeURI(path)}` === pathname) ?? [];
    if (file) response.end(file);
    return file !== undefined;
  }

  /** Makes a folder or saves a file. */
  async receive(request: IncomingMessage): Promise<object> {
    const { pathname, searchParams } = new URL(request.url ?? "/", "http://localhost");
    const target = searchParams.get("target") ?? "";
    const bytes = await buffer(request);
    if (searchParams.get("allowed") !== "true") return { error: "You may not upload files." };
    if (!this.#folders.has(posix.dirname(target))) return { error: `There is no folder for ${target}.` };
    if (this.#folders.has(target)) return { error: `EEXIST: ${target} already exists.` };
    if (pathname === "/directory") this.#folders.add(target);
    else this.files.set(target, bytes);
    return { status: "success", path: encodeURI(target), message: `${target} saved.` };
  }
}
