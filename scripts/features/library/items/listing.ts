import { allHeld, openLibrary } from "../store";
import { readEntry, summary } from "./reading";

/** The entries, as the API lists them. */
export async function listEntries() {
  await openLibrary();
  return allHeld().flatMap(({ id, content }) => {
    const entry = readEntry(content);
    if (!entry) return [];
    const { kind, name, spells } = summary(entry);
    return { id, kind, name, spellKeys: spells.map(({ key }) => key) };
  });
}
