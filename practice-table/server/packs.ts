/** Reads a compendium pack in any of the forms in which a game system may hold one. */
import { existsSync } from "node:fs";
import { cp, mkdtemp, readdir, readFile, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { isValidId } from "../common/ids.ts";
import type { Source } from "../protocol.ts";

/** A manifest may name a pack that was never published, which is then empty. */
export async function readPack(path: string): Promise<Source[]> {
  if (!existsSync(path)) return [];
  const read = (await stat(path)).isFile() ? nedb : existsSync(join(path, "CURRENT")) ? levelDb : jsonSources;
  return (await read(path)).filter(({ _id }) => isValidId(_id));
}

/** One document on each line. A later line replaces an earlier one of the same id. */
async function nedb(file: string): Promise<Source[]> {
  const lines = (await readFile(file, "utf8")).split("\n").filter((line) => line.trim());
  const rows: Source[] = lines.map((line) => JSON.parse(line));
  return [...new Map(rows.map((row) => [row._id, row])).values()].filter((row) => !row.$$deleted);
}

async function jsonSources(folder: string): Promise<Source[]> {
  const files = (await readdir(folder, { recursive: true })).filter((name) => name.endsWith(".json")).sort();
  return Promise.all(files.map(async (name) => JSON.parse(await readFile(join(folder, name), "utf8"))));
}

/** Opening a database writes to it, so a copy is opened. Embedded documents have keys of their own. */
async function levelDb(folder: string): Promise<Source[]> {
  const copy = await mkdtemp(join(tmpdir(), "practice-table-"));
  try {
    await cp(folder, copy, { recursive: true });
    const database = new ClassicLevel<string, Source>(copy, { valueEncoding: "json" });
    const rows = await database
      .iterator()
      .all()
      .finally(() => database.close());
    for (const [key, row] of rows) {
      const [, kind, id] = key.split("!");
      for (const field of ["items", "effects"].filter((field) => Array.isArray(row[field]))) {
        const held = rows.filter(([other]) => other.startsWith(`!${kind}.${field}!${id}.`));
        row[field] = held.map(([, document]) => document);
      }
    }
    return rows.filter(([key]) => !key.includes(".") && !key.startsWith("!folders!")).map(([, row]) => row);
  } finally {
    await rm(copy, { recursive: true });
  }
}
