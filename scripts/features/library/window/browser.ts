/** The search box, the filters and the list that they narrow. */

import { entriesOf } from "../../../base/module";
import { alphabetical, fold } from "../../../base/text";
import { say } from "../../../base/words";
import { currentIntegration } from "../../../engine/current";
import { render } from "../../../ui/templates";
import { knownBy } from "../items/reading";
import { VirtualList } from "./list";
import type { Order } from "./rows";
import {
  FACETS,
  type Facet,
  isListed,
  matching,
  ORDERS,
  type Row,
  STATES,
  type State,
  sortedBy,
} from "./rows";

const numbers = new Intl.NumberFormat();

/** The window's contents, with no entries in them yet. */
export async function renderFrame(gm: boolean): Promise<HTMLElement> {
  const root = document.createElement("div");
  root.className = "scriptorium scriptorium-library";
  root.innerHTML = await render("library/window", {
    gm,
    facets: FACETS.map((name) => ({ name, label: say(`Library.Window.Facet.${name}`) })),
    orders: ORDERS.map((name) => ({ name, label: say(`Library.Window.Order.${name}`) })),
    states: entriesOf(STATES).map(([name]) => ({ name, label: say(`Library.Window.State.${name}`) })),
  });
  return root;
}

export function slot<T extends HTMLElement>(root: HTMLElement, name: string): T {
  return root.querySelector(`[data-slot=${name}]`) as T;
}

export class Browser {
  readonly list: VirtualList;
  readonly search: HTMLInputElement;
  readonly #root: HTMLElement;
  readonly #filters: Map<string, HTMLSelectElement>;
  readonly #onChange: (typing: boolean) => void;
  readonly #unknown: HTMLInputElement;
  #rows: Row[] = [];
  #sorted: Row[] = [];
  #listed = 0;
  #shown: Row[] = [];

  /** `onChange` hears of any change that the user makes to the selection or to what is shown. */
  constructor(root: HTMLElement, onChange: (typing: boolean) => void) {
    this.#root = root;
    this.#onChange = onChange;
    this.#filters = new Map(
      [...root.querySelectorAll<HTMLSelectElement>("select[name]")].map((select) => [select.name, select]),
    );
    this.list = new VirtualList(slot(root, "list"), slot(root, "row"), () => onChange(false));
    this.search = slot(root, "search");
    this.#unknown = slot(root, "unknown");
    this.#unknown.addEventListener("change", () => this.#restart(false));
    slot(root, "order").addEventListener("change", () => {
      this.#sort();
      this.#restart(false);
    });
    this.search.addEventListener("input", () => this.#restart(true));
    this.search.addEventListener("keydown", (event) => {
      // Home and End belong to the text.
      if (/^(Arrow|Page)(Up|Down)$/.test(event.key)) this.list.navigate(event);
    });
    for (const select of this.#filters.values())
      select.addEventListener("change", () => this.#restart(false));
  }

  get rows(): Row[] {
    return this.#rows;
  }

  get shown(): Row[] {
    return this.#shown;
  }

  get state(): State | undefined {
    return (this.#filters.get("state")?.value || undefined) as State | undefined;
  }

  setRows(rows: Row[]): void {
    this.#rows = rows;
    this.#listed = rows.filter(isListed).length;
    this.#sort();
    for (const facet of FACETS)
      this.#offer(
        facet,
        rows.map((row) => row.facets[facet] ?? ""),
      );
    this.#offer("tag", [
      ...new Map(rows.flatMap(({ tags }) => tags).map((tag) => [fold(tag), tag])).values(),
    ]);
    this.list.update(this.#find());
  }

  /** Clears the search and the filters, and then shows the entries in one state, or all. */
  reset(state?: State): void {
    this.search.value = "";
    this.#unknown.checked = false;
    for (const [name, select] of this.#filters) select.value = (name === "state" && state) || "";
    this.#restart(false);
  }

  #sort(): void {
    this.#sorted = sortedBy(this.#rows, slot<HTMLSelectElement>(this.#root, "order").value as Order);
  }

  #restart(typing: boolean): void {
    this.list.restart(this.#find());
    this.#onChange(typing);
  }

  #find(): Row[] {
    const chosen = FACETS.map((facet): [Facet, string] => [facet, this.#filters.get(facet)?.value ?? ""]);
    const facets = chosen.filter(([, value]) => value);
    const tag = this.#filters.get("tag")?.value;
    const known = this.#unknown.checked ? knownBy(currentIntegration()) : undefined;
    const shown = matching(this.#sorted, {
      search: this.search.value,
      facets,
      state: this.state,
      tag,
      known,
    });
    this.#shown = shown;
    const narrowed = Boolean(this.search.value || facets.length > 0 || this.state || tag || known);
    const total = this.state === "removed" ? this.#rows.length : this.#listed;
    const counts = { shown: numbers.format(shown.length), total: numbers.format(total) };
    slot(this.#root, "count").textContent = say("Library.Window.Count", counts);
    slot(this.#root, "clear").toggleAttribute("hidden", !narrowed);
    slot(this.#root, "list").toggleAttribute("hidden", shown.length === 0);
    slot(this.#root, "no-match").toggleAttribute("hidden", shown.length > 0 || !narrowed);
    slot(this.#root, "empty").toggleAttribute("hidden", shown.length > 0 || narrowed);
    return shown;
  }

  /** A filter offers the values that exist, and hides if there are none. */
  #offer(facet: Facet | "tag", existing: string[]): void {
    const select = this.#filters.get(facet) as HTMLSelectElement;
    const chosen = select.value;
    const present = new Set(existing).add(chosen).add("");
    const values = [...present].sort(alphabetical);
    select.hidden = values.length === 1;
    // Replacing the options would close the menu under the user's hand.
    if (values.join("\n") === [...select.options].map(({ value }) => value).join("\n")) return;
    select.length = 1;
    select.append(...values.filter(Boolean).map((value) => new Option(value, value)));
    select.value = chosen;
  }
}
