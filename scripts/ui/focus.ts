import { CONTROLS } from "./morphing";

/** Keeps a keyboard user's place when their control goes, or when a sheet moves the whole panel. */
export class FocusKeeper {
  readonly #root: HTMLElement;
  #place: { control: HTMLElement; index: number } | undefined;

  constructor(root: HTMLElement) {
    this.#root = root;
    root.addEventListener("focusin", ({ target }) => this.#remember(target as HTMLElement));
    root.addEventListener("focusout", ({ relatedTarget }) => {
      // A user who moves on is not called back, unless it was only to answer our dialog.
      const next = relatedTarget as Element | null;
      if (next && !root.contains(next) && !next.closest(".scriptorium-dialog")) this.#forget();
    });
  }

  /** Focus is taken back only from nowhere, which is where a removed control or a closed dialog leaves it. */
  restore(): void {
    if (!this.#place || !focusIsLost(this.#root)) return;
    const { control, index } = this.#place;
    const controls = this.#controls();
    (controls.includes(control) ? control : controls[Math.min(index, controls.length - 1)])?.focus({
      preventScroll: true,
    });
  }

  #remember(control: HTMLElement): void {
    if (!control.matches(":focus-visible")) return;
    this.#place = { control, index: this.#controls().indexOf(control) };
    this.#root.ownerDocument.addEventListener("pointerdown", this.#forget, { once: true, capture: true });
  }

  readonly #forget = () => {
    this.#place = undefined;
  };

  #controls(): HTMLElement[] {
    return [...this.#root.querySelectorAll<HTMLElement>(CONTROLS)];
  }
}

/** Whether nothing has the focus in this element's window. */
export function focusIsLost({ ownerDocument: { activeElement, body } }: HTMLElement): boolean {
  return !activeElement || activeElement === body;
}
