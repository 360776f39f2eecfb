/** From a list's rows to the library's entries, with a preview in which the GM can change the match. */

import type { FieldName } from "../../../adapters/spell-fields";
import { headingsOf } from "../../../adapters/spell-fields";
import type { Data } from "../../../base/module";
import { asRefusal, Refused } from "../../../base/refused";
import type { Progress } from "../../../base/slices";
import { inSlices } from "../../../base/slices";
import { fold } from "../../../base/text";
import { say } from "../../../base/words";
import type { Integration } from "../../../contracts/integration";
import type { SpellLayout } from "../../../contracts/spell-layout";
import type { LibraryEntry } from "../../../core";
import { core } from "../../../core";
import { statBlock, statBlockHtml } from "../../../engine/spells/stat-block";
import { withUpdates } from "../../../foundry/flags";
import { ask } from "../../../ui/dialog";
import { render } from "../../../ui/templates";
import type { Candidate } from "../items/entries";
import { entryOf } from "../items/entries";
import type { Sorted } from "../items/intake";
import { sort } from "../items/intake";
import { ownSpells, readEntry, withFreshFacts } from "../items/reading";
import { withTags } from "../items/tags";
import { held, openLibrary } from "../store/holdings";
import { Vocabulary } from "./list";
import type { ListedSpell, Matching, Misfit } from "./matching";
import { columnsOf, spellsOfList, usualMatching } from "./matching";
import type { Reading } from "./reading";

const [PREVIEWED, MOST_MISFITS] = [3, 100];

/** What a column can be. A world with no game has only what every game has. */
export function vocabularyFor(layout: SpellLayout | undefined): Vocabulary {
  const own = (name: FieldName) => ({ name, headings: headingsOf(name) });
  return new Vocabulary([
    own("name"),
    ...(layout?.fields ?? [own("level")]),
    own("description"),
    own("tags"),
    own("note"),
  ]);
}

type List = Reading & { type: "list" };

function itemData(
  layout: SpellLayout,
  { name, changes, description }: ListedSpell,
  base: Data = layout.blank,
): Data {
  const isNamed = typeof base.name === "string" && core.sameName(base.name, name);
  return withUpdates(base, isNamed ? {} : { name }, changes, description ? layout.describe(description) : {});
}

const sentence = ({ code, ...facts }: Misfit) =>
  say(`Library.List.Misfit.${code}`, { ...facts, name: facts.name || "?" });

function convert({ rows, unclosed }: List, matching: Matching, layout: SpellLayout) {
  const { spells, misfits } = spellsOfList(rows, matching, vocabularyFor(layout), layout.fields);
  return {
    spells,
    refused: [
      ...misfits.map(sentence),
      ...(unclosed ? [say("Library.List.Unclosed", { at: unclosed })] : []),
    ],
  };
}

/** Gives nothing if the GM cancels. */
export function askMatching(
  { adapter }: Integration,
  list: List,
  file: string,
): Promise<Matching | undefined> {
  const layout = adapter.spellLayout();
  const vocabulary = vocabularyFor(layout);
  const [columns, usual] = [columnsOf(list.rows), usualMatching(list.rows, vocabulary)];
  const column = (heading: string) => ({
    heading,
    sample: list.rows
      .find(({ cells }) => cells.has(heading))
      ?.cells.get(heading)
      ?.replace(/<[^>]*>/g, " ")
      .slice(0, 60),
    options: vocabulary.meanings.map(({ name, headings: [label] }) => ({
      name,
      label,
      selected: name === usual.get(heading),
    })),
  });
  return ask<Matching>("intake", {
    title: say("Library.Intake.Import", { file }),
    icon: "fa-solid fa-file-import",
    submit: say("Library.Intake.Add"),
    template: "library/matching",
    width: 720,
    context: { columns: columns.map(column) },
    read: (form) =>
      new Map(
        columns.flatMap((heading, at) =>
          form[`column${at}`] ? [[heading, String(form[`column${at}`])]] : [],
        ),
      ),
    async preview(matching) {
      const { spells, refused } = convert(list, matching, layout);
      if (spells.length === 0)
        throw new Refused("no-row-fits", say("Library.List.NoneFits", { first: refused[0] ?? "" }));
      const blocks = spells.slice(0, PREVIEWED).map((spell) => statBlock(layout, itemData(layout, spell)));
      return render("library/matched", {
        count: say("Library.List.Counts", { spells: spells.length, refused: refused.length }),
        spells: blocks.map((block) => ({ name: block.name, html: statBlockHtml(block) })),
        refused: refused.slice(0, MOST_MISFITS),
        more: Math.max(0, refused.length - MOST_MISFITS),
      });
    },
  });
}

/** By name, the library's spells that no row has matched by key. A name that several have matches none. */
function namesakes(integration: Integration, claimed: Set<string>): Map<string, string | undefined> {
  const ids = new Map<string, string | undefined>();
  for (const { id, entry } of ownSpells(integration).filter(({ id }) => !claimed.has(id)))
    ids.set(fold(entry.item.name), ids.has(fold(entry.item.name)) ? undefined : id);
  return ids;
}

/**
 * A row for a spell that the library has, under its key or else its name, changes only what the list has a column for.
 * So the entry keeps its picture, its effects and its key, even if the row corrects its level.
 */
export async function sortList(
  integration: Integration,
  list: List,
  matching: Matching | undefined,
  progress?: Progress,
): Promise<Sorted> {
  await openLibrary();
  const layout = integration.adapter.spellLayout();
  const { spells, refused } = convert(
    list,
    matching ?? usualMatching(list.rows, vocabularyFor(layout)),
    layout,
  );
  const fresh: (Candidate & { spell: ListedSpell })[] = [];
  const attempt = (spell: ListedSpell, work: () => void) => {
    try {
      work();
    } catch (error) {
      refused.push(
        say("Library.List.Refused", { at: spell.at, name: spell.name, message: asRefusal(error).message }),
      );
    }
  };
  await inSlices(spells, progress, (spell) =>
    attempt(spell, () =>
      fresh.push({
        spell,
        ...entryOf(integration, new Item.implementation(itemData(layout, spell) as never)),
      }),
    ),
  );

  const byName = namesakes(integration, new Set(fresh.map(({ id }) => id)));
  const candidates: Candidate[] = [];
  await inSlices(fresh, progress, ({ spell, ...made }) => {
    const id = (!readEntry(held(made.id)?.content) && byName.get(fold(spell.name))) || made.id;
    if (id !== made.id) byName.delete(fold(spell.name));
    const stored = readEntry(held(id)?.content);
    attempt(spell, () => {
      const item =
        stored?.system === game.system.id && (itemData(layout, spell, stored.item) as LibraryEntry["item"]);
      const content = stored && item ? withFreshFacts(integration, { ...stored, item }) : made.content;
      candidates.push({ id, content: withTags(content, spell.tags) });
    });
  });
  return sort(candidates, refused, progress);
}
