/**
 * What the GM has revealed to this world's players. They cannot read the library's compendium, so a world
 * setting keeps a copy of just what they see. It is never synced.
 */

import * as v from "valibot";
import { versionedText } from "../flags";
import { ifReadable, reporting } from "../refused";
import { setting } from "../settings";
import { previewHtml, readEntry, summary } from "./items";
import { type Held, held, onLibraryChange, openLibrary } from "./store";

const schema = v.object({
  id: v.string(),
  name: v.string(),
  img: v.string(),
  kind: v.picklist(["spell", "script", "book"]),
  ruleset: v.string(),
  level: v.optional(v.number()),
  form: v.optional(v.string()),
  rarity: v.optional(v.number()),
  language: v.optional(v.string()),
  spells: v.array(v.object({ key: v.string(), name: v.string() })),
  html: v.string(),
});

export type RevealedEntry = v.InferOutput<typeof schema>;

const store = setting<string>("revealed", "", undefined, false);
const format = versionedText("revealed", 1, { entries: v.array(schema) });

let parsed = { text: "", entries: [] as RevealedEntry[] };

/** Refuses damaged or newer data, which is then never written over. */
export function revealed(): RevealedEntry[] {
  const text = store.get();
  if (text !== parsed.text) parsed = { text, entries: text ? format.parse(text).entries : [] };
  return parsed.entries;
}

const copies = new WeakMap<Held, RevealedEntry | undefined>();

function copyOf(id: string): RevealedEntry[] {
  const source = held(id);
  if (!source) return [];
  if (!copies.has(source))
    copies.set(
      source,
      ifReadable(() => playersCopy(source)),
    );
  const copy = copies.get(source);
  return copy ? [copy] : [];
}

function playersCopy({ id, content }: Held): RevealedEntry | undefined {
  const entry = readEntry(content);
  if (!entry) return undefined;
  const html = withoutSecrets(previewHtml(entry));
  // Parsing drops whatever the format does not name.
  return v.parse(schema, { ...summary(entry), id, ruleset: entry.ruleset, html });
}

/** Leaves out the blocks that Foundry's editor marks as secret. */
function withoutSecrets(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const secret of body.querySelectorAll(".secret:not(.revealed)")) secret.remove();
  return body.innerHTML;
}

let writing: Promise<unknown> = Promise.resolve();

/** Copies the chosen entries afresh. One that is gone or unreadable is no longer revealed. */
function rewrite(choose: (ids: string[]) => string[]): Promise<void> {
  const written = writing.then(async () => {
    await openLibrary();
    const before = revealed();
    const entries = [...new Set(choose(before.map(({ id }) => id)))].flatMap(copyOf);
    if (JSON.stringify(entries) !== JSON.stringify(before)) await store.set(format.print({ entries }));
  });
  writing = written.catch(() => undefined);
  return written;
}

export function reveal(ids: string[]): Promise<void> {
  return rewrite((shown) => [...shown, ...ids]);
}

export function conceal(ids: string[]): Promise<void> {
  const hidden = new Set(ids);
  return rewrite((shown) => shown.filter((id) => !hidden.has(id)));
}

export function anyRevealed(): boolean {
  return Boolean(ifReadable(revealed)?.length);
}

/** A pull arrives in many chunks, and each write goes to every player. */
const SETTLING_MS = 300;

export function installRevealed(onChange: () => void): void {
  store.register(onChange);
  Hooks.once("ready", () => {
    if (!game.user.isGM) return;
    const keepInStep = foundry.utils.debounce(() => {
      if (game.users.activeGM?.isSelf && anyRevealed()) void reporting(() => rewrite((shown) => shown));
    }, SETTLING_MS);
    onLibraryChange(keepInStep);
    keepInStep();
  });
}
