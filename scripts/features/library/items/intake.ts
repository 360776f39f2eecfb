/** Taking entries into the library, from items or from a file. */

import { asRefusal } from "../../../base/refused";
import type { Progress } from "../../../base/slices";
import { inSlices } from "../../../base/slices";
import type { LibraryEntry, Member, Reach } from "../../../core";
import { libraryCore } from "../core";
import { amend, held, openLibrary, saving } from "../store";
import { cleanEntry } from "./cleaning";
import { type Candidate, canonical, separated } from "./entries";
import { localised, portable } from "./portable";
import { usualReach } from "./reach";
import { readEntry } from "./reading";
import { tagsOf, withTags } from "./tags";

/** A candidate, with the entry that it matched as that was then. Saving it starts from there. */
export interface Match extends Candidate {
  shown: unknown;
}

/** Candidates, by how they compare with what the library has. */
export interface Sorted {
  added: Candidate[];
  /** The library has had these, and they were removed. */
  removed: Candidate[];
  same: Candidate[];
  different: Match[];
  /** A sentence for each that cannot be taken. */
  refused: string[];
}

/** An item that was handed out is the cleaned form of its entry, and is no edit of it. */
function isSame(stored: unknown, { content }: Candidate): boolean {
  const untagged = (entry: unknown) => canonical({ ...(entry as object), tags: undefined });
  const text = untagged(content);
  if (untagged(stored) === text) return true;
  const entry = readEntry(stored);
  return (
    entry !== undefined &&
    [true, false].some(
      (trusted) => untagged(cleanEntry(localised(entry), trusted)) === untagged(localised(content)),
    )
  );
}

export async function sort(
  candidates: Candidate[],
  refused: string[] = [],
  progress?: Progress,
): Promise<Sorted> {
  await openLibrary();
  const sorted: Sorted = { added: [], removed: [], same: [], different: [], refused: [...refused] };
  const arriving = new Map<string, unknown>();
  const repeats = new Set<string>();
  const stored = (id: string) => arriving.get(id) ?? held(id)?.content ?? null;
  const contents = await portable(
    candidates.map(({ id, content }) => ({ value: content, before: held(id)?.content })),
  );
  const saved = candidates.map((candidate, at) => ({ ...candidate, content: contents[at] as LibraryEntry }));
  await inSlices(saved, progress, (candidate) => {
    const { id, content } = candidate;
    try {
      const sides = (candidate.rivals ?? []).flatMap((rival) => rival.content ?? []);
      for (const side of [content, ...sides]) libraryCore.checkEntry(id, side);
    } catch (error) {
      sorted.refused.push(asRefusal(error).about(String(content?.item?.name ?? id)).message);
      return;
    }
    if (stored(id) === null) {
      arriving.set(id, content);
      sorted[held(id) ? "removed" : "added"].push(candidate);
    } else if (isSame(stored(id), candidate)) {
      sorted.same.push(candidate);
    } else {
      const apart = separated(candidate);
      const known = repeats.has(apart.id) || isSame(stored(apart.id), apart);
      repeats.add(apart.id);
      if (known) sorted.same.push({ id, content });
      else
        sorted.different.push({
          ...candidate,
          content: withTags(content, tagsOf(stored(id))),
          shown: stored(id),
        });
    }
  });
  return sorted;
}

/** What to do with a candidate that differs from the library's entry. */
export type Choice = "skip" | "separate" | Reach;

export interface Taken {
  added: number;
  updated: number;
  same: number;
  /** Those that differ from the library's entry, and were left out. */
  different: number;
  refused: string[];
}

export interface Decision {
  /** For each that differs. */
  choices: Choice[];
  /** The ids of the removed ones that are to come back. */
  revived: string[];
}

/** Whether a candidate brings a side of a conflict that its entry lacks. */
function bringsRivals({ id, rivals = [] }: Candidate): boolean {
  const known = held(id)?.rivals.map(({ content }) => canonical(content));
  return rivals.some(({ content }) => !known?.includes(canonical(content)));
}

export async function takeIn(
  sorted: Sorted,
  { choices, revived }: Decision,
  sources: Member[],
  progress?: Progress,
): Promise<Taken> {
  const chosen = sorted.different.map((candidate, at) => ({ candidate, choice: choices[at] ?? "skip" }));
  const fresh = [
    ...sorted.added,
    ...sorted.removed.filter(({ id }) => revived.includes(id)),
    ...chosen.flatMap(({ candidate, choice }) => (choice === "separate" ? separated(candidate) : [])),
  ];
  const updates = chosen.flatMap(({ candidate, choice }) =>
    choice === "skip" || choice === "separate" ? [] : { ...candidate, reach: choice },
  );
  const edits = [
    ...fresh.map((candidate) => ({ ...candidate, shown: null, reach: usualReach(held(candidate.id)) })),
    ...updates,
    ...sorted.same.flatMap(({ id, content, rivals }) => {
      const shown = readEntry(held(id)?.content) ?? fresh.find((one) => one.id === id)?.content ?? content;
      const tagged = withTags(shown, tagsOf(content));
      const edit = { id, shown, content: tagged, rivals, reach: usualReach(held(id)) };
      return tagged !== shown || bringsRivals({ id, content, rivals }) ? edit : [];
    }),
  ];

  const failed = await amend(
    edits.map(({ id, ...edit }) => ({ id, amendment: saving(edit, sources) })),
    (done) => progress?.(done, edits.length),
  );
  const failures = new Set(failed.map(({ id }) => id));
  const written = (list: Candidate[]) => list.filter(({ id }) => !failures.has(id)).length;
  const nameOf = (id: string) => edits.find((edit) => edit.id === id)?.content.item.name ?? id;
  return {
    added: written(fresh),
    updated: written(updates),
    same: sorted.same.length,
    different: chosen.filter(({ choice }) => choice === "skip").length,
    refused: [...sorted.refused, ...failed.map(({ id, refused }) => refused.about(nameOf(id)).message)],
  };
}
