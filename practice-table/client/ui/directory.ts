import { h, icon } from "../apps/dom";
import { setDragEventData } from "../apps/drag-drop";
import { TextEditor } from "../apps/text-editor.ts";
import { game } from "../core/game";
import type { Document, Folder, WorldCollection } from "../documents";
import { EntryList, entryId, entryRows } from "./entry-list";
import { Panel } from "./panel";

/** The sidebar's list of the world's documents of one kind. */
export abstract class Directory extends Panel {
  static override DEFAULT_OPTIONS = { classes: ["directory"], window: { frame: false } };

  abstract readonly collection: WorldCollection<Document>;
  readonly #list = new EntryList();

  override async _renderHTML(): Promise<HTMLElement[]> {
    return this.#list.show(this.#rows(null));
  }

  #rows(parent: Folder | null): HTMLElement[] {
    const { documentName } = this.collection;
    const inside = (document: Document) => (document.folder ?? null) === parent;
    const folders = game.folders
      .filter((folder) => folder.type === documentName && inside(folder))
      .flatMap((folder) => {
        const rows = this.#rows(folder);
        const dragstart = (event: DragEvent) => setDragEventData(event, folder.toDragData());
        const summary = h(
          "summary",
          { class: "folder-header", draggable: "true", dragstart },
          icon("fa-solid fa-folder-open"),
          folder.name,
        );
        const details = h("details", { open: true }, summary, h("ol", {}, ...rows));
        return rows.length > 0 ? h("li", { class: "folder", "data-folder-id": folder.id }, details) : [];
      });
    return [
      ...entryRows(
        documentName,
        this.collection.filter((entry) => inside(entry) && entry.visible),
      ),
      ...folders,
    ];
  }

  override async _onFirstRender(): Promise<void> {
    this.collection.apps.push(this);
    game.folders.apps.push(this);
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => this.#onDrop(event));
    const condition = () => game.user.isGM;
    const owned = (row: HTMLElement | JQuery) => this.collection.get(entryId(row))?.isOwner ?? false;
    this._createEntryMenu(this.collection.documentName, [
      {
        name: "TABLE.Duplicate",
        icon: "fa-solid fa-copy",
        condition,
        callback: (row) => this.#duplicate(entryId(row)),
      },
      {
        name: "TABLE.ExportData",
        icon: "fa-solid fa-file-export",
        condition: owned,
        callback: (row) => this.collection.get(entryId(row))?.exportToJSON(),
      },
      {
        name: "TABLE.ImportData",
        icon: "fa-solid fa-file-import",
        condition: owned,
        callback: (row) => this.#importOver(entryId(row)),
      },
      {
        name: "TABLE.Delete",
        icon: "fa-solid fa-trash",
        condition,
        callback: (row) => this.collection.get(entryId(row))?.delete(),
      },
    ]);
  }

  /** A document that is dropped here, and is not one of these already, is copied in. */
  async #onDrop(event: DragEvent): Promise<void> {
    const { documentName, documentClass } = this.collection;
    const data = TextEditor.getDragEventData(event) as { type?: string; uuid?: string };
    if (data.type !== documentName || !game.user.isGM) return;
    const dropped = await documentClass.fromDropData(data);
    if (this.collection.get(dropped.id) !== dropped)
      await documentClass.create({ ...dropped.toObject(), _id: undefined });
  }

  #importOver(id: string): void {
    const change = async () => {
      const [file] = chooser.files ?? [];
      if (file) await this.collection.get(id)?.importFromJSON(await file.text());
    };
    const chooser: HTMLInputElement = h("input", { type: "file", accept: ".json", change });
    chooser.click();
  }

  async #duplicate(id: string): Promise<void> {
    const original = this.collection.get(id);
    if (!original) return;
    const name = game.i18n.format("TABLE.CopyOf", { name: original.name });
    const copy = original.clone({ name, "_stats.duplicateSource": original.uuid });
    await this.collection.documentClass.create(copy.toObject());
  }
}

export class ActorDirectory extends Directory {
  readonly collection = game.actors;
}

export class ItemDirectory extends Directory {
  readonly collection = game.items;
}
