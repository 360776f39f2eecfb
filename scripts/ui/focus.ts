/** Keeps a keyboard user's place in an element whose contents are replaced, or that a sheet moves. */
export class FocusKeeper {
  readonly #root: HTMLElement;
  #place: { key: string; index: number } | undefined;

  constructor(root: HTMLElement) {
    this.#root = root;
    root.addEventListener("focusin", ({ target }) => this.#remember(target as HTMLElement));
    root.addEventListener("focusout", ({ relatedTarget }) => {
      // A user who moves on is not called back, unless it was only to answer our dialog.
      const next = relatedTarget as Element | null;
      if (next && !root.contains(next) && !next.closest(".scriptorium-dialog")) this.#forget();
    });
  }

  /** Focus is taken back only from nowhere, which is where a replaced control or a closed dialog leaves it. */
  restore(): void {
    if (!this.#place || !focusIsLost(this.#root)) return;
    const { key, index } = this.#place;
    const controls = this.#controls();
    const nearest = controls[Math.min(index, controls.length - 1)];
    const control = controls.find((control) => keyOf(control) === key) ?? nearest;
    control?.focus({ preventScroll: true });
    // As after Tab, so that what is typed next replaces the value and does not go in front of it.
    if (control?.matches("input[type=text], input[type=number]")) (control as HTMLInputElement).select();
  }

  #remember(control: HTMLElement): void {
    if (!control.matches(":focus-visible")) return;
    this.#place = { key: keyOf(control), index: this.#controls().indexOf(control) };
    this.#root.ownerDocument.addEventListener("pointerdown", this.#forget, { once: true, capture: true });
  }

  readonly #forget = () => {
    this.#place = undefined;
  };

  #controls(): HTMLElement[] {
    return [...this.#root.querySelectorAll<HTMLElement>("button, input, select")];
  }
}

function keyOf({ dataset }: HTMLElement): string {
  return [dataset.scriptorium, dataset.value, dataset.field].join();
}

/** Whether nothing has the focus in this element's window. */
export function focusIsLost({ ownerDocument: { activeElement, body } }: HTMLElement): boolean {
  return !activeElement || activeElement === body;
}
