import { h, icon } from "../apps/dom";
import { setDragEventData } from "../apps/drag-drop";
import { game } from "../core/game";
import type { CompendiumCollection } from "../documents";
import { type Entry, EntryList, entryId, entryRows } from "./entry-list";
import { Panel } from "./panel";

/** The window that lists one pack. */
export class Compendium extends Panel {
  static override DEFAULT_OPTIONS = {
    classes: ["compendium", "directory"],
    window: { icon: "fa-solid fa-book-atlas", resizable: true },
    position: { left: 8, top: 200, width: 290, height: 640 },
  };

  readonly #list = new EntryList();

  constructor(readonly collection: CompendiumCollection) {
    super({
      id: `compendium-${collection.collection.replace(".", "_")}`,
      window: { title: collection.title },
    });
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    const { documentName, index } = this.collection;
    return this.#list.show(entryRows(documentName, index.contents as unknown as Entry[]));
  }

  override async _onFirstRender(): Promise<void> {
    if (!this.collection.apps.includes(this)) this.collection.apps.push(this);
    this._createEntryMenu(this.collection.documentName, [
      {
        name: "TABLE.Import",
        icon: "fa-solid fa-download",
        condition: () => game.user.isGM,
        callback: (row) => this.#import(entryId(row)),
      },
    ]);
  }

  async #import(id: string): Promise<void> {
    const world = game.collections.get(this.collection.documentName);
    await world?.importFromCompendium(this.collection, id, {}, { clearFolder: true });
  }
}

/** The sidebar's list of packs. */
export class CompendiumDirectory extends Panel {
  static override DEFAULT_OPTIONS = { id: "compendium", window: { frame: false } };

  readonly #windows = new WeakMap<CompendiumCollection, Compendium>();

  override async _renderHTML(): Promise<HTMLElement[]> {
    return game.packs.filter((pack) => pack.visible).map((pack) => this.#row(pack));
  }

  #row(pack: CompendiumCollection): HTMLElement {
    const { collection, title } = pack;
    const window = this.#windows.get(pack) ?? new Compendium(pack);
    this.#windows.set(pack, window);
    const attributes = {
      type: "button",
      class: "opener",
      "data-pack": collection,
      draggable: "true",
      dragstart: (event: DragEvent) => setDragEventData(event, { type: "Compendium", collection }),
      click: () => window.render(true),
    };
    return h("button", attributes, icon("fa-solid fa-fw fa-book"), title);
  }
}
