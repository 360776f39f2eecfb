import { closest } from "./dom";

export interface TabsOptions {
  group?: string;
  navSelector: string;
  contentSelector?: string;
  initial?: string;
  callback?: (event: Event | null, tabs: Tabs, active: string) => void;
}

/** Shows one `.tab` at a time, and remembers which across renders. */
export class Tabs {
  active: string | undefined;
  group: string | undefined;
  readonly #options: TabsOptions;
  #nav: HTMLElement | null = null;
  #content: HTMLElement | null = null;

  constructor(options: TabsOptions) {
    this.#options = options;
    this.active = options.initial;
    this.group = options.group;
  }

  bind(root: HTMLElement): void {
    const { navSelector, contentSelector } = this.#options;
    this.#nav = root.querySelector(navSelector);
    this.#content = contentSelector ? root.querySelector(contentSelector) : null;
    this.group ??= this.#nav?.dataset.group;
    this.activate(this.active);
    this.#nav?.addEventListener("click", (event) => {
      const name = closest(event, "[data-tab]")?.dataset.tab;
      if (!name) return;
      event.preventDefault();
      if (name !== this.active) this.activate(name, { triggerCallback: true });
    });
  }

  activate(name: string | undefined, { triggerCallback = false } = {}): void {
    const links = [...(this.#nav?.querySelectorAll<HTMLElement>("[data-tab]") ?? [])];
    const active = (links.find((link) => link.dataset.tab === name) ?? links[0])?.dataset.tab;
    if (!active) return;
    const panes = [...(this.#content?.querySelectorAll<HTMLElement>(".tab[data-tab]") ?? [])].filter(
      ({ dataset }) => !dataset.group || !this.group || dataset.group === this.group,
    );
    for (const element of [...links, ...panes])
      element.classList.toggle("active", element.dataset.tab === active);
    this.active = active;
    if (triggerCallback) this.#options.callback?.(null, this, active);
  }
}
