/** Editing an entry's name, image, and text and number fields. */

import { DESCRIPTIONS } from "../../../adapters/descriptions";
import { asRefusal, refusal } from "../../../base/refused";
import { say } from "../../../base/words";
import type { Integration } from "../../../contracts/integration";
import type { LibraryEntry } from "../../../core";
import type { Entered } from "../../../foundry/forms";
import { entered } from "../../../foundry/forms";
import { ask } from "../../../ui/dialog";
import { type Field, fieldsOf, labelOf, withField } from "../fields";
import { askReach, readEntry, withFreshFacts } from "../items";
import { amendOne, saving } from "../store";
import { current } from "./amending";

/** Longer text gets a box of several lines. */
const LINE = 60;

export async function edit(integration: Integration | undefined, id: string): Promise<void> {
  const reach = await askReach(current(id));
  if (!reach) return;
  const shown = readable(id);
  const { item } = shown;
  // Only its own game system can say what an item's other fields mean for the rules.
  const isOurs = integration?.ruleset === shown.ruleset && shown.system === game.system.id;
  const own = fieldsOf(item.system, ["item", "system"]).filter(
    ({ path, value }) =>
      (typeof value === "string" || typeof value === "number") &&
      (isOurs || DESCRIPTIONS.includes(path.slice(2).join("."))),
  );
  const fields: Field[] = [
    { path: ["item", "name"], value: item.name },
    { path: ["item", "img"], value: typeof item.img === "string" ? item.img : "" },
    ...own,
  ];
  const labels = [say("Library.Window.Edit.Name"), say("Library.Window.Edit.Image")];

  // Changes are told from the form as it opened, since a browser tidies line ends by itself.
  let opened: Entered = {};
  await ask<{ changes: Field[]; anyway: boolean }>(`library-edit-${id}`, {
    title: say("Library.Window.Edit.Title", { name: item.name }),
    icon: "fa-solid fa-pen",
    submit: say("Save"),
    width: 560,
    template: "library/edit",
    context: {
      hasForm: isOurs && Boolean(shown.facts.form),
      fields: fields.map(({ path, value }, index) => ({
        label: labels[index] ?? labelOf(path),
        value: String(value),
        number: typeof value === "number",
        long: typeof value === "string" && (/[\n\r]/.test(value) || (index > 1 && value.length > LINE)),
      })),
    },
    wire: (form) => {
      opened = entered(form);
    },
    read: (form) => ({
      changes: fields.flatMap(({ path }, index) => {
        const typed = form[`field-${index}`];
        if (typed === opened[`field-${index}`]) return [];
        return { path, value: typed };
      }),
      anyway: form.anyway === true,
    }),
    attempt: async ({ changes, anyway }) => {
      if (changes.length === 0) return;
      const content = edited(integration, shown, changes);
      if (shown.facts.form && !content.facts.form && !anyway) throw refusal("form-lost");
      await amendOne(id, saving({ shown, content, reach }));
    },
  });
}

function readable(id: string) {
  const entry = readEntry(current(id).content);
  if (!entry) throw refusal("entry-gone");
  return entry;
}

function edited(integration: Integration | undefined, shown: LibraryEntry, changes: Field[]): LibraryEntry {
  const entry = changes.reduce<unknown>(withField, shown) as LibraryEntry;
  try {
    return entry.kind === "spell" ? withFreshFacts(integration, entry) : entry;
  } catch (error) {
    if (asRefusal(error).code !== "bad-field") throw error;
    throw refusal("bad-edit", { fields: changes.map(({ path }) => labelOf(path)).join(say("Comma")) });
  }
}
