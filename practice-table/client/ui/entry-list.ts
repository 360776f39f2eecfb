import $ from "jquery";
import { h } from "../apps/dom";
import { setDragEventData } from "../apps/drag-drop";
import { t } from "../apps/localize";
import { game } from "../core/game";
import { fromUuid } from "../documents";

export interface Entry {
  _id: string;
  uuid: string;
  name: string;
  img?: string;
}

export function entryId(row: HTMLElement | JQuery): string {
  return $(row).attr("data-entry-id") ?? "";
}

/** Rows that open a document's sheet when clicked, and carry it when dragged. */
export function entryRows(type: string, entries: Entry[]): HTMLElement[] {
  return entries
    .toSorted((a, b) => a.name.localeCompare(b.name))
    .map(({ _id, uuid, name, img }) =>
      h(
        "li",
        {
          class: `directory-item entry document ${type.toLowerCase()}`,
          "data-entry-id": _id,
          "data-document-id": game.release.generation < 13 && _id,
          draggable: "true",
          dragstart: (event: DragEvent) => setDragEventData(event, { type, uuid }),
          click: async () => (await fromUuid(uuid))?.sheet?.render(true),
        },
        img && h("img", { class: "thumbnail", src: img, alt: "", loading: "lazy", draggable: "false" }),
        h("button", { type: "button", class: "entry-name" }, name),
      ),
    );
}

/** A list of rows under a box that filters them by name. Keep one for the life of its panel. */
export class EntryList {
  readonly #list = h("ol", { class: "directory-list" });
  readonly #search = h("input", {
    type: "search",
    name: "search",
    placeholder: t("TABLE.Search"),
    "aria-label": t("TABLE.Search"),
    input: () => this.#filter(),
  });

  show(rows: HTMLElement[]): HTMLElement[] {
    this.#list.replaceChildren(...(rows.length > 0 ? rows : [h("li", { class: "empty" }, t("TABLE.Empty"))]));
    this.#filter();
    return [
      h("div", { class: "directory-header" }, this.#search, h("div", { class: "header-actions" })),
      this.#list,
    ];
  }

  #filter(): void {
    const query = this.#search.value.trim().toLowerCase();
    for (const row of this.#list.querySelectorAll<HTMLElement>(".entry")) {
      row.hidden = !row.textContent?.toLowerCase().includes(query);
    }
  }
}
