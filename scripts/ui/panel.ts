/** A piece of interface that keeps itself up to date, inside a sheet or in a window of its own. */

import type { Data } from "../base/module";
import { reporting } from "../base/refused";
import { coreReady } from "../core";
import { sheetsSaved } from "../foundry/saving";
import { dragData } from "../foundry/versions";
import { type Handlers, onButtons } from "./buttons";
import { FocusKeeper } from "./focus";
import { morpher } from "./morphing";
import { keepPresses } from "./presses";
import { renderProblem } from "./templates";

export interface PanelContent {
  /** The HTML. If it throws, the panel shows why. */
  draw(): Promise<string>;
  buttons: Handlers;
  /** By the type of document dropped. Other drops go on to the sheet. */
  drops?: Partial<Record<"Item" | "Actor", (data: Data, target: Element) => unknown>>;
  /** Called for a changed input that has `data-field`. */
  change?(field: string, input: HTMLInputElement): unknown;
}

const live = new Set<Panel>();

export class Panel {
  readonly element = document.createElement("div");
  readonly #content: PanelContent;
  readonly #focus = new FocusKeeper(this.element);
  readonly #restorePress = keepPresses(this.element);
  readonly #scrolled = new Map<Element, number>();
  /** The fields that have been typed in and not left, or are being saved. Drawing must not undo what they show. */
  readonly #typing = new Set<Element>();
  readonly #saving: Element[] = [];
  readonly #morph = morpher(this.element, (field) => this.#typing.has(field) || this.#saving.includes(field));
  /** Changes are saved one after another, and a click waits for those before it. */
  #saved: Promise<unknown> = Promise.resolve();
  #html = "";
  #draws = 0;

  constructor(content: PanelContent) {
    this.#content = content;
    const { element } = this;
    element.className = "scriptorium scriptorium-panel";
    onButtons(element, content.buttons, () => Promise.all([this.#saved, sheetsSaved()]));
    element.addEventListener("change", (event) => {
      // A sheet is a form, which saves itself on any change that reaches it.
      event.stopPropagation();
      void this.#save(event.target as HTMLInputElement);
    });
    element.addEventListener("input", ({ target }) => this.#typing.add(target as Element));
    element.addEventListener("focusout", ({ target }) => this.#leave(target as HTMLInputElement));
    element.addEventListener(
      "scroll",
      ({ target }) => this.#scrolled.set(target as Element, (target as Element).scrollTop),
      { capture: true },
    );
    element.addEventListener("dragstart", (event) => this.#onDragStart(event));
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => this.#onDrop(event));
  }

  /** Call it when a sheet has taken the element out of the page, and it is back. */
  putBack(): void {
    this.#restorePress();
    const restore = () => {
      for (const [part, top] of this.#scrolled) part.scrollTop = top;
    };
    // A sheet may show the panel's tab only after its render hook.
    restore();
    requestAnimationFrame(restore);
  }

  /** Call it whenever the element has been put in a page. */
  async refresh(): Promise<void> {
    live.add(this);
    this.#focus.restore();
    const draw = ++this.#draws;
    const html = await coreReady()
      .then(() => this.#content.draw())
      .catch(renderProblem);
    if (draw !== this.#draws || html === this.#html) return;
    this.#html = html;
    this.#morph(html);
    this.#focus.restore();
  }

  async #save(input: HTMLInputElement): Promise<void> {
    this.#typing.delete(input);
    const { field } = input.dataset;
    if (!field) return;
    this.#saving.push(input);
    this.#saved = this.#saved.then(() => reporting(() => this.#content.change?.(field, input)));
    await this.#saved;
    this.#saving.shift();
    await this.#redraw();
  }

  /** A field fires no change if it ends as it began, nor if a sheet moved it while it was being typed in. */
  #leave(input: HTMLInputElement): void {
    if (!this.#typing.delete(input)) return;
    void (input.value === input.defaultValue ? this.#redraw() : this.#save(input));
  }

  /** A field may show a value that was refused, or have missed one that came while it was in use. */
  #redraw(): Promise<void> {
    this.#html = "";
    return this.refresh();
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
    void this.#saved.then(() => reporting(() => handler(data, event.target as Element)));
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
