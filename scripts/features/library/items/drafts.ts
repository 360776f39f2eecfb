import * as v from "valibot";
import type { Data } from "../../../base/module";
import { ifReadable, reporting } from "../../../base/refused";
import { notify, say } from "../../../base/words";
import type { Integration } from "../../../contracts/integration";
import type { LibraryEntry } from "../../../core";
import { requireIntegration } from "../../../engine/current";
import { presentKey } from "../../../engine/spells/aliases";
import { createItem, DRAFT_FLAG, update } from "../../../foundry/documents";
import { hasFlag, ownFlag, withUpdates } from "../../../foundry/flags";
import { entered } from "../../../foundry/forms";
import { hooks } from "../../../foundry/hooks";
import { sheetsSaved } from "../../../foundry/saving";
import type { Sheet } from "../../../foundry/sheets";
import { onOpenSheet, onRenderSheet } from "../../../foundry/sheets";
import { onButtons } from "../../../ui/buttons";
import { render } from "../../../ui/templates";
import { libraryCore } from "../core";
import { fieldAt, withField } from "../fields";
import { bringPictures } from "../pictures/bringing";
import type { Held } from "../store/holdings";
import { held, openLibrary } from "../store/holdings";
import { amendOne, saving } from "../store/writing";
import { sortItems, unasked } from "./adding";
import { decide, report } from "./asking";
import { entryOf } from "./entries";
import { itemOfEntry, usableEntry } from "./handing-out";
import { takeIn } from "./intake";
import { portable, withLocalPictures } from "./portable";
import { askReach, usualReach } from "./reach";
import { readEntry } from "./reading";

/**
 * Editing an entry on the game system's own item sheet. The sheet needs a real item, so a working copy stays in the
 * sidebar until it is saved or discarded. It says what it was made from, and so outlasts a closed tab.
 */

const draft = ownFlag(DRAFT_FLAG, 1, {
  /** Absent for a new spell. `shown` is the entry as it was when the copy was made. */
  entry: v.optional(v.object({ id: v.string(), shown: v.unknown() })),
  /** The copy as an entry, before any edit. It differs from `shown` by what was cleaned away and filled in. */
  opened: v.unknown(),
  /** What the sheet's form held as it first opened. A sheet saves all its fields at once, including hidden ones. */
  form: v.optional(v.record(v.string(), v.unknown())),
});

/** The UUIDs of the copies that were just made, whose sheets have yet to open. */
const unopened = new Set<string>();
const ending = new Set<string>();

const drafts = () => game.items.filter((item) => hasFlag(item, draft.name));

async function open(
  integration: Integration,
  data: Data,
  entry?: { id: string; shown: unknown },
): Promise<void> {
  const item = await createItem(withUpdates(data, draft.update({ entry, opened: null })), null);
  await update(item, draft.update({ entry, opened: entryOf(integration, item).content }));
  unopened.add(item.uuid);
  await item.sheet?.render(true);
}

export async function editEntry(installed: Integration | undefined, held: Held): Promise<void> {
  const begun = drafts().find((item) => ifReadable(() => draft.read(item))?.entry?.id === held.id);
  if (begun) return void (await begun.sheet?.render(true));
  await bringPictures([held]);
  // Links stay as they are stored. One that leads nowhere here still does in the world that wrote it.
  const entry = usableEntry(installed, held, withLocalPictures);
  const integration = requireIntegration(installed);
  await open(integration, itemOfEntry(integration, held.id, entry), { id: held.id, shown: held.content });
}

export function newSpell(installed: Integration | undefined): Promise<void> {
  const integration = requireIntegration(installed);
  return open(integration, {
    ...integration.adapter.spellLayout().blank,
    name: say("Library.Draft.Untitled"),
  });
}

function noteForm(item: Item, form: HTMLFormElement): Promise<unknown> {
  return update(item, draft.update({ opened: null, ...draft.read(item), form: entered(form) }), {
    render: false,
  });
}

function changedFields(item: Item, opened: unknown, now: LibraryEntry): string[][] {
  const { form = {} } = draft.read(item) ?? {};
  const isAsOpened = ([part, ...path]: string[]) =>
    part === "item" &&
    path.join(".") in form &&
    String(form[path.join(".")] ?? "") === String(fieldAt(now.item, path) ?? "");
  return libraryCore.differences(opened, now).filter((path) => !isAsOpened(path));
}

/** Tells whether the copy has served its purpose. It has not if the GM cancels a question. */
async function takeBack(integration: Integration, item: Item): Promise<boolean> {
  const { entry, opened } = draft.read(item) ?? {};
  const now = entryOf(integration, item).content;
  const changed = opened ? changedFields(item, opened, now) : [];
  if (changed.length === 0) return true;
  await openLibrary();
  if (!entry) {
    const sorted = await sortItems(integration, [item]);
    const decision = sorted.different.length > 0 ? await decide(sorted) : unasked(sorted);
    const taken = decision && (await takeIn(sorted, decision, []));
    if (taken) report(taken);
    return taken?.refused.length === 0;
  }
  // The entry may have a spell under an older spelling of its key.
  const keys = Object.keys(readEntry(entry.shown)?.spells ?? {});
  const stored = (path: string[]) =>
    path[0] === "spells" && path[1]
      ? path.with(1, keys.find((key) => presentKey(key) === path[1]) ?? path[1])
      : path;
  const value = changed.reduce(
    (whole, path) => withField(whole, { path: stored(path), value: fieldAt(now, path) }),
    entry.shown,
  );
  const [content] = await portable([{ value, before: entry.shown }]);
  const present = held(entry.id);
  const reach = present ? await askReach(present, content) : usualReach(undefined);
  if (reach) await amendOne(entry.id, saving({ shown: entry.shown, content, reach }));
  return reach !== undefined;
}

/** If the copy cannot be saved, its sheet stays open or opens again. */
async function end(integration: Integration | undefined, item: Item, saves: boolean): Promise<void> {
  await sheetsSaved();
  if (ending.has(item.uuid) || !game.items.has(item.id ?? "")) return;
  ending.add(item.uuid);
  try {
    if (!saves || (await takeBack(requireIntegration(integration), item))) await item.delete();
  } finally {
    ending.delete(item.uuid);
    if (game.items.has(item.id ?? "")) await item.sheet?.render(true);
  }
}

type ItemSheet = Sheet<Item> & { submit?(options: object): Promise<unknown> };

async function addBar(
  integration: () => Integration | undefined,
  sheet: ItemSheet,
  root: HTMLElement,
): Promise<void> {
  const bar = Object.assign(document.createElement("div"), { className: "scriptorium scriptorium-draft" });
  bar.innerHTML = await render("library/draft", {});
  onButtons(bar, {
    async save() {
      await sheetsSaved();
      // An editor that is still open has not saved its text.
      await sheet.submit?.({ preventClose: true });
      await end(integration(), sheet.document, true);
    },
    discard: () => end(integration(), sheet.document, false),
  });
  root.querySelector(".window-header")?.after(bar);
}

export function installDrafts(integration: () => Integration | undefined): void {
  const isDraft = ({ document }: ItemSheet) => hasFlag(document, draft.name) && !document.parent;
  const names = ["ItemSheet", "ItemSheetV2"];
  for (const name of names) {
    onRenderSheet<Item>(`render${name}`, (sheet, root) => {
      const form = root.closest("form") ?? root.querySelector("form");
      if (!isDraft(sheet) || !form) return;
      // A system may lock the fields of its published spells. In the library, those are the GM's to correct.
      for (const field of form.querySelectorAll<HTMLInputElement>("[name]:disabled")) field.disabled = false;
      if (unopened.delete(sheet.document.uuid)) void reporting(() => noteForm(sheet.document, form));
    });
    hooks.on(
      `close${name}`,
      (sheet: ItemSheet) =>
        void (isDraft(sheet) && reporting(() => end(integration(), sheet.document, true))),
    );
  }
  onOpenSheet<Item>(
    names.map((name) => `render${name}`),
    (sheet, root) => void (isDraft(sheet) && reporting(() => addBar(integration, sheet, root))),
  );
  for (const { name } of drafts())
    notify("info", say("Library.Draft.LeftOpen", { name }), { permanent: true });
}
