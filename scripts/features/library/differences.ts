/** What differs between two versions of an entry, as a reader sees it. */

import { diffWordsWithSpace } from "diff";
import { isObject } from "../../base/module";
import { say } from "../../base/words";
import { libraryCore } from "./core";
import { fieldAt, fieldsOf, labelOf } from "./fields";
import { pathOf } from "./pictures/addresses";

export interface DifferenceRow {
  path: string[];
  label: string;
  texts: [string, string];
}

/** Beyond this many changed words, marking them tells a reader nothing, and takes long. */
const MOST_EDITS = 1_000;

export function plainText(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const secret of body.querySelectorAll(".secret:not(.revealed)")) {
    secret.prepend(`[${say("Library.Window.Secret")}]\n`);
    secret.append(`[${say("Library.Window.SecretEnds")}]`);
  }
  for (const block of body.querySelectorAll("p, div, li, tr, br, section, h1, h2, h3, h4, h5, h6"))
    block.after("\n");
  return (body.textContent ?? "").replace(/\s*\n\s*/g, "\n").trim();
}

function readable(value: unknown): string {
  if (typeof value === "string") return /<[a-z][^>]*>/i.test(value) ? plainText(value) : value;
  if (typeof value === "boolean") return say(value ? "Library.Difference.Yes" : "Library.Difference.No");
  if (Array.isArray(value)) return value.map(readable).filter(Boolean).join(say("Comma"));
  if (!isObject(value)) return String(value ?? "");
  const name = value.name ?? fieldAt(value, ["item", "name"]);
  if (typeof name === "string") return name;
  const parts = fieldsOf(value).map(({ path, value }) => [labelOf(path), path.length > 0 && readable(value)]);
  return parts.flatMap(([label, text]) => (text ? `${label}: ${text}` : [])).join("\n");
}

/** The path of the entry, or of the spell inside it, to which a field belongs. */
const partOf = (path: string[]) => path.slice(0, path[0] === "spells" ? 2 : 0);
const within = (path: string[]) => path[partOf(path).length];

/**
 * A row for each of these fields, by default all that differ. It leaves out what is empty on both sides, and the facts
 * that are worked out from an item whose own fields are shown.
 */
export function differenceRows(
  one: unknown,
  other: unknown,
  paths = libraryCore.differences(one, other),
): DifferenceRow[] {
  const changedItems = new Set(
    paths.filter((path) => within(path) === "item").map((path) => partOf(path).join()),
  );
  return paths.flatMap((path) => {
    const values = [fieldAt(one, path), fieldAt(other, path)];
    // A holder's own facts, such as its language, and the GM's marks on its pages are worked out from nothing.
    const isGiven =
      values.some((value) => typeof value === "boolean") ||
      (path[0] === "facts" && fieldAt(one, ["kind"]) !== "spell");
    if (within(path) === "facts" && !isGiven && changedItems.has(partOf(path).join())) return [];
    const [a = "", b = ""] = values.map(readable).map(pathOf);
    if (!a && !b) return [];
    // Where only the markup differs, the markup is all that there is to show.
    const [rawA = "", rawB = ""] = values.map((value) =>
      typeof value === "string" ? value : JSON.stringify(value),
    );
    return { path, label: labelOf(path, [one, other]), texts: a === b ? [rawA, rawB] : [a, b] };
  });
}

/** How much of a long unchanged passage is shown at each of its ends. */
const CONTEXT = 120;

function shortened(text: string): string {
  return text.length > 3 * CONTEXT
    ? `${text.slice(0, CONTEXT).replace(/\S*$/, "")}… ${text.slice(-CONTEXT).replace(/^\S*\s*/, "")}`
    : text;
}

/** A row for `templates/library/differences.hbs`: each side's text in pieces, with those that only it has marked. */
export function marked({ label, texts: [a, b] }: DifferenceRow) {
  const changes = diffWordsWithSpace(a, b, { maxEditLength: MOST_EDITS });
  const pieces = (whole: string, lacks: "added" | "removed") =>
    changes
      ?.filter((change) => !change[lacks])
      .map(({ value, added, removed }) => ({
        text: added || removed ? value : shortened(value),
        changed: added || removed,
      })) ?? [{ text: whole, changed: true }];
  return {
    label,
    sides: [pieces(a, "added"), pieces(b, "removed")].map((side) => side.filter(({ text }) => text)),
  };
}
