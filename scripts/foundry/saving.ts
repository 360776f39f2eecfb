/** A sheet saves a field when the user leaves it, which is often to click one of our buttons. */

import { hooks } from "./hooks";
import { onOpenSheet } from "./sheets";

/** A save that changes nothing, or is vetoed, is never heard of again. */
const LONGEST_MS = 1_500;

const saving = new Map<string, { saved: Promise<void>; done(): void }>();

/** Waits until what this user has typed into any sheet has been saved. */
export async function sheetsSaved(): Promise<void> {
  await Promise.all([...saving.values()].map(({ saved }) => saved));
}

function expectSave(uuid: string): void {
  saving.get(uuid)?.done();
  let done = () => {};
  const saved = new Promise<void>((resolve) => {
    done = resolve;
    setTimeout(resolve, LONGEST_MS);
  });
  saving.set(uuid, { saved, done });
}

export function watchSaving(): void {
  for (const kind of ["Actor", "Item"]) {
    onOpenSheet<Actor | Item>([`render${kind}Sheet`, `render${kind}SheetV2`], (sheet, root) => {
      const onChange = ({ target }: Event) =>
        (target as Element).closest(".scriptorium") || expectSave(sheet.document.uuid);
      root.addEventListener("change", onChange, { capture: true });
    });
    hooks.on(`update${kind}`, ({ uuid }: Actor | Item, _: unknown, __: unknown, userId: string) => {
      if (userId !== game.user.id) return;
      saving.get(uuid)?.done();
      saving.delete(uuid);
    });
  }
}
