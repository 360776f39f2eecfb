/** Entries on their way into and out of the window: drags, drops and files. */

import type { Data } from "../../../base/module";
import { inTurn } from "../../../base/queue";
import { refusal, reporting } from "../../../base/refused";
import type { Progress } from "../../../base/slices";
import { say } from "../../../base/words";
import type { Integration } from "../../../contracts/integration";
import { droppedItem } from "../../../foundry/documents";
import { dragData } from "../../../foundry/versions";
import type { Handlers } from "../../../ui/buttons";
import { addDropped, updateFromItem } from "../items";
import { entryDragData } from "../items/handing-out";
import { askPasted, importAsking } from "../items/importing";
import { type Held, held } from "../store";
import { confirmed, current } from "./amending";
import { slot } from "./browser";
import type { VirtualList } from "./list";
import { nameOf } from "./names";

/** `previewed` gives the entry that a drop on the preview would update. Gives the handlers of the buttons that import. */
export function wireTransfers(
  integration: Integration | undefined,
  root: HTMLElement,
  list: VirtualList,
  previewed: () => Held | undefined,
): Handlers {
  const inTurn = progressQueue(slot(root, "progress"));
  const importAll = (files: FileList) => {
    for (const file of files) inTurn((progress) => importAsking(integration, file, progress));
  };
  const picker = slot<HTMLInputElement>(root, "file");
  picker.addEventListener("change", () => {
    if (picker.files) importAll(picker.files);
    // The same file can then be chosen again.
    picker.value = "";
  });

  // A row that is let go before it leaves the window is not being added.
  let leaving = false;
  root.addEventListener("dragstart", (event) => {
    leaving = true;
    const entry = held(list.rowAt(event)?.id ?? "");
    if (entry) event.dataTransfer?.setData("text/plain", JSON.stringify(entryDragData(integration, entry)));
    // On the element itself, which the list may have let go of by then.
    event.target?.addEventListener("dragend", () => (leaving = false), { once: true });
  });

  const updated = ({ target }: Event) => {
    const entry = slot(root, "preview").contains(target as Node) ? previewed() : undefined;
    return entry?.content === null ? undefined : entry;
  };
  root.addEventListener("dragover", (event) => {
    if (leaving) return;
    event.preventDefault();
    root.dataset.dropping = updated(event) && !event.dataTransfer?.types.includes("Files") ? "update" : "add";
  });
  root.addEventListener("dragleave", () => delete root.dataset.dropping);
  root.addEventListener("drop", (event) => {
    delete root.dataset.dropping;
    event.preventDefault();
    event.stopPropagation();
    if (leaving) return;
    const data = dragData(event);
    const entry = updated(event);
    if (!data.type && event.dataTransfer?.files.length) importAll(event.dataTransfer.files);
    else if (entry && data.type === "Item") void reporting(() => update(integration, entry, data));
    else inTurn((progress) => addDropped(integration, data, progress));
  });

  const importText = (text: string | undefined) =>
    text && inTurn((progress) => importAsking(integration, text, progress));
  root.addEventListener(
    "paste",
    ({ target, clipboardData }) =>
      (target as Element).matches("input") || importText(clipboardData?.getData("text/plain")),
  );
  return { import: () => picker.click(), paste: async () => importText(await askPasted(integration)) };
}

async function update(integration: Integration | undefined, entry: Held, data: Data): Promise<void> {
  if (!integration) throw refusal("not-set-up", { system: game.system.title });
  const item = await droppedItem(data);
  if (await confirmed("Update", { name: nameOf(entry), item: item.name })) {
    await updateFromItem(integration, current(entry.id), item);
  }
}

/** Runs one job at a time, under the progress bar. */
function progressQueue(box: HTMLElement): (job: (progress: Progress) => Promise<void>) => void {
  const bar = box.querySelector("progress") as HTMLProgressElement;
  const label = box.querySelector("span") as HTMLElement;
  const progress: Progress = (done, total) => {
    // Between its stages, a job may be waiting for the GM.
    box.hidden = done === total;
    Object.assign(bar, { max: Math.max(1, total), value: done });
    label.textContent = say("Library.Window.Progress", { done, total });
  };
  return (job) => {
    void inTurn({ uuid: "transfers" }, async () => {
      bar.removeAttribute("value");
      label.textContent = say("Library.Window.Reading");
      box.hidden = false;
      await reporting(() => job(progress));
      box.hidden = true;
    });
  };
}
