/** The project's files, as text. */
import { readdirSync, readFileSync } from "node:fs";

export const PREFIX = "SCRIPTORIUM.";

/** Stands in a key for a part that cannot be told where the key is built. */
export const UNKNOWN = "*";

export function filesIn(folder: string, ending: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(ending))
    .map((name) => `${folder}/${name}`);
}

/** The first group of each match. Lines of comment are left out. */
export function matches(files: string[], pattern: RegExp): string[] {
  return files
    .map((file) => readFileSync(file, "utf8").replace(/^\s*\/\/.*|\{\{!--.*?--\}\}/gm, ""))
    .flatMap((text) => [...text.matchAll(pattern)].map(([, found = ""]) => found));
}
