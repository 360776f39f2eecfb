/** The library, and each tag in it, as a source of spells. */

import { MODULE } from "../../base/module";
import { inTurn } from "../../base/queue";
import { say } from "../../base/words";
import type { Integration } from "../../contracts/integration";
import type { LibraryEntry } from "../../core";
import { currentIntegration, requireIntegration } from "../../engine/current";
import { learnName, presentKey } from "../../engine/spells/aliases";
import type { OfferedSpell, SpellSource } from "../../engine/spells/sources";
import { ENTRY_REFERENCE, isInLibrary, LIBRARY_SOURCE } from "../../engine/spells/sources";
import { flagPath } from "../../foundry/flags";
import { hooks } from "../../foundry/hooks";
import { itemOfEntry, unsavedSpell, usableEntry } from "./items/handing-out";
import { localised } from "./items/portable";
import { ownSpells } from "./items/reading";
import { distinctTags, sameTag, tagsOf } from "./items/tags";
import { OPENED, OPENED_PACK, openedText } from "./opened";
import { bringPictures } from "./pictures/bringing";
import { pictureChanges } from "./settings";
import { held, onLibraryChange, openLibrary } from "./store/holdings";
import type { WantedCopy } from "./store/publishing";
import { contentDigest, publish, publishedDigests, whenSettled } from "./store/publishing";
import { isTrusted } from "./trust";

export async function librarySources(): Promise<SpellSource[]> {
  await openLibrary();
  const spells = ownSpells(requireIntegration(currentIntegration())).map(({ entry }) => entry);
  const tags = distinctTags(spells).map((name) => ({
    id: `${LIBRARY_SOURCE}:${name}`,
    label: say("Source.Tag", { name }),
  }));
  return spells.length > 0 ? [{ id: LIBRARY_SOURCE, label: say("Source.Library") }, ...tags] : [];
}

function heldIn(integration: Integration, sources: string[]) {
  const tags = sources.filter(isInLibrary).map((id) => id.slice(LIBRARY_SOURCE.length + 1));
  const isIn = (entry: LibraryEntry) =>
    tags.some((tag) => !tag || tagsOf(entry).some((own) => sameTag(own, tag)));
  return tags.length > 0
    ? ownSpells(integration).filter(({ entry }) => typeof entry.facts.level === "number" && isIn(entry))
    : [];
}

export async function librarySpellsIn(source: string): Promise<OfferedSpell[]> {
  await openLibrary();
  const integration = requireIntegration(currentIntegration());
  return heldIn(integration, [source]).map((held) => {
    const { item, facts } = held.entry;
    learnName(item);
    return {
      reference: ENTRY_REFERENCE + held.id,
      key: presentKey(String(facts.key)),
      name: item.name,
      facts: facts as OfferedSpell["facts"],
      item: () =>
        bringPictures([held]).then(() => unsavedSpell(usableEntry(integration, held).item, facts.key)),
    };
  });
}

export async function librarySpell(id: string): Promise<Item | undefined> {
  await openLibrary();
  const found = held(id);
  if (found) await bringPictures([found]);
  const entry = found?.content ? usableEntry(currentIntegration(), found) : undefined;
  return entry?.kind === "spell" ? unsavedSpell(entry.item, entry.facts.key) : undefined;
}

async function publishOpened(integration: Integration): Promise<void> {
  const sources = integration.openSources?.() ?? [];
  const wanted = new Map<string, WantedCopy | undefined>(
    [...publishedDigests(OPENED_PACK).keys()].map((id) => [id, undefined]),
  );
  if (wanted.size === 0 && !sources.some(isInLibrary)) return;
  await openLibrary();
  const helds = heldIn(integration, sources);
  await bringPictures(helds);
  for (const held of helds) {
    const { id, entry, holding } = held;
    const contents = () => {
      const item = itemOfEntry(integration, id, usableEntry(integration, held)) as { name: string };
      return {
        [flagPath(OPENED)]: openedText.print({
          id,
          key: String(entry.facts.key),
          facts: entry.facts as OfferedSpell["facts"],
          item,
        }),
      };
    };
    wanted.set(id, {
      digest: `${contentDigest(localised(entry))}${Number(isTrusted(holding.sources))}`,
      contents,
    });
  }
  await publish(OPENED_PACK, say("Library.OpenedCompendium"), wanted);
}

export function keepOpenedInStep(): void {
  const follow = whenSettled(() => {
    const integration = currentIntegration();
    return integration && inTurn({ uuid: OPENED_PACK }, () => publishOpened(integration));
  });
  onLibraryChange(follow);
  pictureChanges.add(follow);
  for (const name of ["createSetting", "updateSetting"])
    hooks.on(name, ({ key }: { key: string }) => void (key.startsWith(`${MODULE}.`) && follow()));
  follow();
}
