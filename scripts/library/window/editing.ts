/** Editing an entry's name, image, and text and number fields. */

import type { LibraryEntry } from "../../core";
import type { Game } from "../../games/game";
import { refusal } from "../../refused";
import { ask } from "../../ui/dialog";
import { say } from "../../words";
import { askReach, readEntry, withFreshFacts } from "../items";
import { amendOne } from "../store";
import { current } from "./amending";
import { type Field, fieldsOf, labelOf, withField } from "./fields";

/** Longer text gets a box of several lines. */
const LINE = 60;

export async function edit(rules: Game | undefined, id: string): Promise<void> {
  const reach = await askReach(current(id));
  if (!reach) return;
  const { item } = readable(id);
  const own = fieldsOf(item.system, ["item", "system"]).filter(
    ({ value }) => typeof value === "string" || typeof value === "number",
  );
  const fields: Field[] = [
    { path: ["item", "name"], value: item.name },
    { path: ["item", "img"], value: typeof item.img === "string" ? item.img : "" },
    ...own,
  ];
  const labels = [say("Library.Window.Edit.Name"), say("Library.Window.Edit.Image")];

  // Changes are told from the form as it opened, since a browser tidies line ends by itself.
  let opened = new FormData();
  await ask<Field[]>(`library-edit-${id}`, {
    title: say("Library.Window.Edit.Title", { name: item.name }),
    icon: "fa-solid fa-pen",
    submit: say("Save"),
    width: 560,
    template: "library/edit",
    context: {
      fields: fields.map(({ path, value }, index) => ({
        label: labels[index] ?? labelOf(path),
        value: String(value),
        number: typeof value === "number",
        long: typeof value === "string" && (/[\n\r]/.test(value) || (index > 1 && value.length > LINE)),
      })),
    },
    wire: (form) => {
      opened = new FormData(form);
    },
    read: (form) =>
      fields.flatMap(({ path, value }, index) => {
        const typed = form.get(`field-${index}`);
        if (typed === opened.get(`field-${index}`)) return [];
        return { path, value: typeof value === "number" ? Number(typed) : String(typed) };
      }),
    attempt: async (changes) => {
      if (changes.length > 0)
        await amendOne(id, () => ({ edit: { content: edited(rules, id, changes), reach } }));
    },
  });
}

function readable(id: string) {
  const entry = readEntry(current(id).content);
  if (!entry) throw refusal("entry-gone");
  return entry;
}

/** The entry as it is now, so that what another world changed while the form was open is kept. */
function edited(rules: Game | undefined, id: string, changes: Field[]): LibraryEntry {
  const entry = changes.reduce<unknown>(withField, readable(id)) as LibraryEntry;
  return entry.kind === "spell" ? withFreshFacts(rules, entry) : entry;
}
