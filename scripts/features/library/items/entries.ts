/** Making entries of items. */

import { typedOnly } from "../../../adapters/typed-flags";
import { type Data, MODULE } from "../../../base/module";
import { refusal } from "../../../base/refused";
import type { Integration } from "../../../contracts/integration";
import type { Ruleset } from "../../../core";
import { core, type LibraryEntry, type Rival } from "../../../core";
import { spellingsOf } from "../../../engine/spells/aliases";
import { copyIn } from "../../../engine/spells/copies";
import { spellEntryId, spellKey } from "../../../engine/spells/keys";
import { withUpdates } from "../../../foundry/flags";
import { held } from "../store";

export interface Candidate {
  id: string;
  content: LibraryEntry;
  /** The other sides of its open conflicts, if it comes from a file. */
  rivals?: Rival[];
}

/** Leaves out where a copy lives and who last touched it, so that equal items make equal entries. */
function essence(data: Data): LibraryEntry["item"] {
  const { _id, _stats, folder: _folder, sort: _sort, ownership: _ownership, ...item } = data;
  const { [MODULE]: ours, exportSource: _exported, core, ...flags } = (item.flags ?? {}) as Data;
  const { sourceId: _source, ...coreFlags } = (core ?? {}) as Data;
  const effects = Array.isArray(item.effects) && item.effects.map(({ _stats, ...effect }) => effect);
  const kept = {
    ...flags,
    ...typedOnly(ours),
    ...(Object.keys(coreFlags).length > 0 && { core: coreFlags }),
  };
  return JSON.parse(JSON.stringify({ ...item, flags: kept, ...(effects && { effects }) }));
}

export function canBeEntry(integration: Integration, item: Item): boolean {
  return integration.adapter.isSpell(item) || integration.libraryMapping.holder(item) !== undefined;
}

export function entryOf({ adapter, ruleset, libraryMapping }: Integration, item: Item): Candidate {
  if (!(item instanceof Item)) throw refusal("missing-document");
  const frame = { version: 1, system: game.system.id, ruleset } as const;
  if (adapter.isSpell(item)) {
    // An entry keeps the key that it was added under, since other worlds know it by that.
    const present = spellKey(adapter, item);
    const key = spellingsOf(present).find((stored) => held(spellEntryId(stored))) ?? present;
    const facts = { key, ...libraryMapping.spellFacts(item) };
    return {
      id: spellEntryId(key),
      content: { ...frame, kind: "spell", item: essence(item.toObject()), facts },
    };
  }

  const holder = libraryMapping.holder(item);
  if (!holder) throw refusal("not-for-library", { name: item.name });
  const { id, spells: marks, ...rest } = holder;
  const spells = Object.entries(marks).map(([key, mark]) => {
    const copy = copyIn(item, key);
    return [
      key,
      { item: essence(copy), facts: { key, ...libraryMapping.spellFacts(copy as unknown as Item), ...mark } },
    ];
  });
  const data = essence(withUpdates(item.toObject(), adapter.stowed ?? {}));
  return { id, content: { ...frame, ...rest, item: data, spells: Object.fromEntries(spells) } };
}

/** JSON that is the same for equal values. */
export function canonical(value: unknown): string {
  const ordered = (_: string, each: unknown) =>
    typeof each === "object" && each !== null && !Array.isArray(each)
      ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1)))
      : each;
  return JSON.stringify(value, ordered);
}

/** The same content as an entry of its own. Its id derives from the content, so doing this twice adds nothing. */
export function separated({ id, content }: Candidate): Candidate {
  const text = canonical({ ...content, tags: undefined });
  if (content.kind !== "spell") return { id: core.derivedId(id, text), content };
  const key = core.spellKey(content.ruleset as Ruleset, { variant: [id, text] });
  return { id: spellEntryId(key), content: { ...content, facts: { ...content.facts, key } } };
}
