/** A piece of interface that keeps itself up to date, inside a sheet or in a window of its own. */

import { coreReady } from "../core";
import { dragData } from "../foundry/versions";
import type { Data } from "../module";
import { reporting } from "../refused";
import { type Handlers, onButtons } from "./buttons";
import { FocusKeeper } from "./focus";
import { renderProblem } from "./templates";

export interface PanelContent {
  /** The HTML. If it throws, the panel shows why. */
  draw(): Promise<string>;
  buttons: Handlers;
  /** By the type of document dropped. Other drops go on to the sheet. */
  drops?: Partial<Record<"Item" | "Actor", (data: Data) => unknown>>;
  /** Called for a changed input that has `data-field`. */
  change?(field: string, input: HTMLInputElement): unknown;
}

const live = new Set<Panel>();

export class Panel {
  readonly element = document.createElement("div");
  readonly #content: PanelContent;
  readonly #focus = new FocusKeeper(this.element);
  readonly #markBusy: () => void;
  #html = "";
  #draws = 0;
  /** A field that has been typed in and not yet left. Replacing it would save half an entry. */
  #typing: Element | undefined;

  constructor(content: PanelContent) {
    this.#content = content;
    const { element } = this;
    element.className = "scriptorium scriptorium-panel";
    this.#markBusy = onButtons(element, content.buttons);
    element.addEventListener("change", (event) => this.#onChange(event));
    element.addEventListener("input", ({ target }) => {
      this.#typing = target as Element;
    });
    element.addEventListener("focusout", () => this.#stopTyping());
    element.addEventListener("dragstart", (event) => this.#onDragStart(event));
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => this.#onDrop(event));
  }

  /** Call it whenever the element has been put in a page. */
  async refresh(): Promise<void> {
    live.add(this);
    this.#focus.restore();
    const draw = ++this.#draws;
    const html = await coreReady()
      .then(() => this.#content.draw())
      .catch(renderProblem);
    if (draw !== this.#draws || html === this.#html || this.#typing?.isConnected) return;
    this.#html = html;
    this.element.innerHTML = html;
    this.#markBusy();
    this.#focus.restore();
  }

  async #onChange(event: Event): Promise<void> {
    // A sheet is a form, which saves itself on any change that reaches it.
    event.stopPropagation();
    this.#typing = undefined;
    const input = event.target as HTMLInputElement;
    const { field } = input.dataset;
    if (!field) return;
    await reporting(() => this.#content.change?.(field, input));
    // Drawn afresh, so that a value which was refused does not stay in view.
    this.#html = "";
    await this.refresh();
  }

  /** An entry that ends as it began fires no change. */
  #stopTyping(): void {
    if (this.#typing) refreshPanels();
    this.#typing = undefined;
  }

  #onDragStart(event: DragEvent): void {
    const drag = (event.target as Element).closest?.<HTMLElement>("[data-drag]")?.dataset.drag;
    if (!drag) return;
    event.stopPropagation();
    event.dataTransfer?.setData("text/plain", drag);
  }

  #onDrop(event: DragEvent): void {
    const data = dragData(event);
    const handler =
      data.type === "Item" || data.type === "Actor" ? this.#content.drops?.[data.type] : undefined;
    if (!handler) return;
    event.preventDefault();
    event.stopPropagation();
    void reporting(() => handler(data));
  }
}

let scheduled = false;

/** Redraws every panel on show. Many calls in one burst of updates cost one draw. */
export function refreshPanels(): void {
  if (scheduled) return;
  scheduled = true;
  setTimeout(() => {
    scheduled = false;
    for (const panel of live) {
      if (panel.element.isConnected) void panel.refresh();
      else live.delete(panel);
    }
  });
}
