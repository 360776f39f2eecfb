/** The copies in this world that differ from their spells' entries, and what would bring each up to date. */

import { typedOnly } from "../../../adapters/typed-flags";
import type { Data } from "../../../base/module";
import { isObject, MODULE } from "../../../base/module";
import { ifReadable } from "../../../base/refused";
import { COPIES_FLAG } from "../../../contracts/adapter";
import type { Integration } from "../../../contracts/integration";
import type { SpellLayout } from "../../../contracts/spell-layout";
import type { LibraryEntry } from "../../../core";
import { presentKey } from "../../../engine/spells/aliases";
import { copies } from "../../../engine/spells/copies";
import { spellKey } from "../../../engine/spells/keys";
import { statBlock, withPlainLinks } from "../../../engine/spells/stat-block";
import { difference, flattened, isSame } from "../../../engine/writing/values";
import { actorsOfTokens, hasOwnFlag } from "../../../foundry/actors";
import { worldItems } from "../../../foundry/documents";
import { withUpdates } from "../../../foundry/flags";
import { cleanEntry } from "../items/cleaning";
import { withoutEntryLinks } from "../items/links";
import { localised } from "../items/portable";
import { isUsable, ownSpells, readEntry } from "../items/reading";
import { mapPictures, pictureName } from "../pictures/addresses";
import { placeOf, places } from "../pictures/places";
import type { Held } from "../store/holdings";
import { allHeld, detailsOf } from "../store/holdings";
import { isTrusted } from "../trust";

/** Where a copy is: it is an item, it is in the flag of an item or a character, or it is in another entry. */
export type Whereabouts =
  { type: "spell"; item: Item } | { type: "flag"; holder: Item | Actor } | { type: "entry"; held: Held };

export interface Copy {
  /** Tells it from all the others. */
  id: string;
  place: Whereabouts;
  key: string;
  data: Data;
  /** The entry of its spell. */
  original: Held;
  /** Whether it is no version of that entry, so that somebody has edited it. */
  edited: boolean;
  /** The update that brings it up to date. For one that is not edited, it is only what the entry has changed. */
  changes: Data;
}

/** What is compared. Other packages change their own flags unasked. */
function valuesOfSpell({ name, img, system, effects, flags }: Data): Data {
  const values = flattened({
    name,
    img,
    system,
    effects,
    flags: typedOnly((flags as Data | undefined)?.[MODULE]),
  });
  return Object.fromEntries(Object.entries(values).filter(([, value]) => !isObject(value)));
}

/**
 * All that a reader reads, which is the same wherever its pictures and links lead. A sheet may also store numbers as text, and fields of its own, without anyone editing anything.
 */
function faceOf(layout: SpellLayout, spell: Data): string {
  const { html, ...block } = statBlock(layout, spell);
  return JSON.stringify([block, mapPictures(withPlainLinks(withoutEntryLinks(html)), () => "")]);
}

interface Version {
  face: string;
  values: Data;
}

/** They depend on which pictures have come. */
const versionsByHolding = new WeakMap<object, { under: object; versions: Version[][] }>();

/** The entry as it is and as it was, newest first: as stored, and then as each kind of trust would hand it out. */
function versionsOf(layout: SpellLayout, original: Held): Version[][] {
  const known = versionsByHolding.get(original.holding);
  if (known?.under === places()) return known.versions;
  const contents = [
    original.content,
    ...(original.holding.past ? detailsOf(original).earlier.map(({ content }) => content) : []),
  ];
  const entries = contents.flatMap((content) => readEntry(content) ?? []);
  const forms = [
    (entry: LibraryEntry) => entry,
    ...[true, false].map((trusted) => (entry: LibraryEntry) => cleanEntry(localised(entry), trusted)),
  ];
  const versions = forms.map((form) =>
    entries
      .map((entry) => form(entry).item)
      .map((item) => ({ face: faceOf(layout, item), values: valuesOfSpell(item) })),
  );
  versionsByHolding.set(original.holding, { under: places(), versions });
  return versions;
}

function compare(
  layout: SpellLayout,
  original: Held,
  data: Data,
  place: Whereabouts,
): Pick<Copy, "edited" | "changes"> | undefined {
  const [stored = [], trusted = [], untrusted = []] = versionsOf(layout, original);
  const [present, ...earlier] =
    place.type === "entry" ? stored : isTrusted(original.holding.sources) ? trusted : untrusted;
  if (!present) return undefined;
  const [face, values] = [faceOf(layout, data), valuesOfSpell(data)];
  const looksLike = (at: number) =>
    [stored, trusted, untrusted].some((versions) => versions[at]?.face === face);
  for (const [at, version] of earlier.entries()) {
    const changed = Object.entries(difference(version.values, present.values));
    // What a reader does not see, such as an icon, is left alone if somebody has set it otherwise.
    const due = changed.filter(([path]) =>
      [stored, trusted, untrusted].some(
        (versions) => String(versions[at + 1]?.values[path] ?? "") === String(values[path] ?? ""),
      ),
    );
    const changes = Object.fromEntries(due.filter(([path, value]) => !isSame(values[path], value)));
    if (!looksLike(at + 1) || Object.keys(changes).length === 0) continue;
    if (faceOf(layout, withUpdates(data, changes)) === present.face) return { edited: false, changes };
  }
  if (looksLike(0)) {
    // It may have been handed out with an icon in place of a picture that has come since.
    const arrived =
      place.type === "entry"
        ? {}
        : difference(
            values,
            mapPictures(values, (address) => (pictureName(address) && placeOf(address)) ?? address),
          );
    return Object.keys(arrived).length > 0 ? { edited: false, changes: arrived } : undefined;
  }
  const changes = Object.entries(present.values).filter(([path, value]) => !isSame(values[path], value));
  return { edited: !earlier.some((_, at) => looksLike(at + 1)), changes: Object.fromEntries(changes) };
}

/** An unlinked token shows its base actor's items and flags, until it has its own. */
function documents(): (Item | Actor)[] {
  const ofToken = (actor: Actor) => {
    const own = (actor.token?._source.delta as { items?: { _id: string }[] } | undefined)?.items ?? [];
    return [
      ...(hasOwnFlag(actor, COPIES_FLAG) ? [actor] : []),
      ...own.flatMap(({ _id }) => actor.items.get(_id) ?? []),
    ];
  };
  return [...worldItems(), ...game.actors, ...actorsOfTokens().flatMap(ofToken)];
}

/** `among` narrows the search to some documents. */
export function findCopies(integration: Integration, among?: (Item | Actor)[]): Copy[] {
  const { adapter } = integration;
  const layout = adapter.spellLayout();
  const originals = new Map(
    ownSpells(integration).map((held) => [presentKey(String(held.entry.facts.key)), held]),
  );
  const found: Copy[] = [];
  const consider = (id: string, place: Whereabouts, key: string, data: () => Data) => {
    const original = originals.get(presentKey(key));
    const verdict = original && ifReadable(() => compare(layout, original, data(), place));
    if (original && verdict)
      found.push({ id: `${id} ${key}`, place, key, data: data(), original, ...verdict });
  };

  for (const document of among ?? documents()) {
    if (document instanceof Item && adapter.isSpell(document))
      consider(
        document.uuid,
        { type: "spell", item: document },
        ifReadable(() => spellKey(adapter, document)) ?? "",
        () => document.toObject() as Data,
      );
    for (const [key, data] of Object.entries(ifReadable(() => copies.read(document))?.spells ?? {}))
      consider(document.uuid, { type: "flag", holder: document }, key, () => data);
  }
  for (const held of among ? [] : allHeld()) {
    const entry = readEntry(held.content);
    if (!entry || !isUsable(integration, entry)) continue;
    for (const [key, { item }] of Object.entries(entry.spells ?? {}))
      consider(held.id, { type: "entry", held }, key, () => item);
  }
  return found;
}
