/** The GM's side of revealing: making the players' copies, and keeping them up to date. */

import * as v from "valibot";
import { inTurn } from "../actions/queue";
import { ifReadable, reporting } from "../refused";
import { previewHtml, readEntry, summary } from "./items";
import { anyRevealed, type RevealedEntry, revealed, revealedEntry, setRevealed } from "./revealed";
import { type Held, held, onLibraryChange, openLibrary } from "./store";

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
  return v.parse(revealedEntry, { ...summary(entry), id, ruleset: entry.ruleset, html });
}

/** Leaves out the blocks that Foundry's editor marks as secret. */
function withoutSecrets(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const secret of body.querySelectorAll(".secret:not(.revealed)")) secret.remove();
  return body.innerHTML;
}

/** Copies the chosen entries afresh. One that is gone or unreadable is no longer revealed. */
function rewrite(choose: (ids: string[]) => string[]): Promise<void> {
  return inTurn({ uuid: "revealed" }, async () => {
    await openLibrary();
    const before = revealed();
    const entries = [...new Set(choose(before.map(({ id }) => id)))].flatMap(copyOf);
    if (JSON.stringify(entries) !== JSON.stringify(before)) await setRevealed(entries);
  });
}

export function reveal(ids: string[]): Promise<void> {
  return rewrite((shown) => [...shown, ...ids]);
}

export function conceal(ids: string[]): Promise<void> {
  const hidden = new Set(ids);
  return rewrite((shown) => shown.filter((id) => !hidden.has(id)));
}

/** A pull arrives in many chunks, and each write goes to every player. */
const SETTLING_MS = 300;

export function keepRevealedInStep(): void {
  const keepInStep = foundry.utils.debounce(() => {
    if (game.users.activeGM?.isSelf && anyRevealed()) void reporting(() => rewrite((shown) => shown));
  }, SETTLING_MS);
  onLibraryChange(keepInStep);
  keepInStep();
}
