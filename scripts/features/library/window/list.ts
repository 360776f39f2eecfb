/** A list box that draws only the rows in view, and reuses their elements. */

import { Listeners } from "../../../base/listeners";
import { say } from "../../../base/words";
import { factsOf, type Row, STATES } from "./rows";

const ROW_HEIGHT = 46;
/** Rows drawn beyond each edge, so that a quick scroll shows no gap. */
const SPARE = 2;

/** The addresses of pictures that could not be loaded. */
export const missingPictures = new Set<string>();

const part = <T extends HTMLElement>(row: Element, name: string) =>
  row.querySelector(`[data-part=${name}]`) as T;

export class VirtualList {
  readonly #box: HTMLElement;
  readonly #track: HTMLElement;
  readonly #blank: Element;
  readonly #onSelect: () => void;
  readonly #drawn = new WeakMap<Element, Row>();

  readonly #prefix = `scriptorium-${foundry.utils.randomID()}`;
  #rows: Row[] = [];
  #selected = -1;
  /** The ids of the rows that are chosen along with the selected one, and where a range of them starts. */
  #chosen = new Set<string>();
  #anchor = 0;
  #height = 0;
  #top = 0;
  /** Told when other rows may have come into view. */
  readonly draws = new Listeners();

  constructor(box: HTMLElement, blank: HTMLTemplateElement, onSelect: () => void) {
    this.#box = box;
    this.#track = box.firstElementChild as HTMLElement;
    this.#blank = blank.content.firstElementChild as Element;
    this.#onSelect = onSelect;
    box.style.setProperty("--scriptorium-row", `${ROW_HEIGHT}px`);
    // Measured here, so that drawing never has to wait for layout.
    const measure = () => {
      this.#height = box.clientHeight;
      this.#top = box.scrollTop;
      this.#draw();
    };
    new ResizeObserver(measure).observe(box);
    box.addEventListener("scroll", measure, { passive: true });
    box.addEventListener("keydown", (event) => this.navigate(event));
    box.addEventListener("click", (event) => {
      const row = this.rowAt(event);
      if (row)
        this.#select(
          this.#rows.indexOf(row),
          event.shiftKey ? "range" : event.ctrlKey || event.metaKey ? "toggle" : "only",
        );
    });
    box.addEventListener("error", hideMissingPicture, true);
  }

  get selected(): Row | undefined {
    return this.#rows[this.#selected];
  }

  /** The rows that commands apply to, in the list's order. */
  get chosen(): Row[] {
    return this.#chosen.size > 0
      ? this.#rows.filter(({ id }) => this.#chosen.has(id))
      : this.#rows.slice(this.#selected, this.#selected + 1);
  }

  get inView(): Row[] {
    return [...this.#track.children].flatMap((element) => this.#drawn.get(element) ?? []);
  }

  chooseAll(): void {
    this.#chosen = new Set(this.#rows.map(({ id }) => id));
    this.#draw();
    this.#onSelect();
  }

  rowAt({ target }: Event): Row | undefined {
    const element = (target as Element).closest?.("[role=option]");
    return element ? this.#drawn.get(element) : undefined;
  }

  /** Shows what a new search found, from its top. */
  restart(rows: Row[]): void {
    this.#rows = rows;
    [this.#selected, this.#anchor] = [0, 0];
    this.#chosen.clear();
    this.#scrollTo(0);
    this.#draw();
  }

  /** Keeps the user's place. If the selected row has gone, the one that took its place is selected. */
  update(rows: Row[]): void {
    const wanted = this.selected?.id;
    const kept = rows.findIndex(({ id }) => id === wanted);
    this.#selected = kept >= 0 ? kept : Math.max(0, Math.min(this.#selected, rows.length - 1));
    this.#rows = rows;
    this.#chosen = new Set(rows.flatMap(({ id }) => (this.#chosen.has(id) ? id : [])));
    this.#scrollTo(Math.min(this.#top, Math.max(0, rows.length * ROW_HEIGHT - this.#height)));
    this.#draw();
  }

  /** Moves the selection, if the key is one that does. */
  navigate(event: KeyboardEvent): void {
    const page = Math.max(1, Math.floor(this.#height / ROW_HEIGHT));
    const steps = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: page,
      PageUp: -page,
      End: Infinity,
      Home: -Infinity,
    };
    const isAll = event.key === "a" && (event.ctrlKey || event.metaKey);
    if (!Object.hasOwn(steps, event.key) && !isAll) return;
    event.preventDefault();
    // Foundry would move the selected token as well.
    event.stopPropagation();
    if (isAll) return void this.chooseAll();
    const wanted = this.#selected + steps[event.key as keyof typeof steps];
    this.#select(Math.max(0, Math.min(wanted, this.#rows.length - 1)), event.shiftKey ? "range" : "only");
  }

  #select(index: number, choosing: "only" | "toggle" | "range"): void {
    const row = this.#rows[index];
    if (!row) return;
    if (choosing !== "range") this.#anchor = index;
    const range = this.#rows.slice(Math.min(this.#anchor, index), Math.max(this.#anchor, index) + 1);
    const toggled = this.chosen.includes(row)
      ? this.chosen.filter((other) => other !== row)
      : [...this.chosen, row];
    this.#chosen = new Set({ only: [], toggle: toggled, range }[choosing].map(({ id }) => id));
    this.#selected = index;
    const top = index * ROW_HEIGHT;
    this.#scrollTo(Math.min(top, Math.max(this.#top, top + ROW_HEIGHT - this.#height)));
    this.#draw();
    this.#onSelect();
  }

  #scrollTo(top: number): void {
    if (top === this.#top) return;
    this.#top = top;
    this.#box.scrollTop = top;
  }

  #draw(): void {
    const first = Math.max(0, Math.floor(this.#top / ROW_HEIGHT) - SPARE);
    const rows = this.#rows.slice(first, first + Math.ceil(this.#height / ROW_HEIGHT) + 2 * SPARE);
    const track = this.#track;
    track.style.height = `${this.#rows.length * ROW_HEIGHT}px`;
    track.style.paddingTop = `${first * ROW_HEIGHT}px`;
    while (track.children.length > rows.length) track.lastElementChild?.remove();
    while (track.children.length < rows.length) track.append(document.importNode(this.#blank, true));

    this.#box.removeAttribute("aria-activedescendant");
    rows.forEach((row, offset) => {
      const element = track.children[offset] as HTMLElement;
      const index = first + offset;
      setAttributes(element, {
        id: `${this.#prefix}-${index}`,
        "aria-posinset": index + 1,
        "aria-setsize": this.#rows.length,
        "aria-selected": this.#chosen.size > 0 ? this.#chosen.has(row.id) : index === this.#selected,
      });
      if (index === this.#selected) this.#box.setAttribute("aria-activedescendant", element.id);
      if (this.#drawn.get(element) !== row) this.#fill(element, row);
    });
    this.draws.tell();
  }

  #fill(element: HTMLElement, row: Row): void {
    const before = this.#drawn.get(element);
    this.#drawn.set(element, row);
    setText(part(element, "name"), row.name);
    setText(part(element, "detail"), [...factsOf(row), ...row.tags].join(" · "));
    if (before?.icon !== row.icon) part(element, "icon").className = `fa-solid ${row.icon}`;
    if (before?.img !== row.img) {
      const image = part<HTMLImageElement>(element, "image");
      image.hidden = !row.img || missingPictures.has(row.img);
      if (!image.hidden) image.src = row.img;
    }
    if (before?.states.join() !== row.states.join()) {
      part(element, "marks").replaceChildren(...row.states.map(mark));
    }
  }
}

export function hideMissingPicture({ target }: Event): void {
  const image = target as HTMLImageElement;
  if (!image.matches("img")) return;
  missingPictures.add(image.getAttribute("src") ?? "");
  image.hidden = true;
}

/** Even writing an unchanged attribute can make the browser match styles again. */
function setAttributes(element: Element, attributes: Record<string, string | number | boolean>): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
}

/** Keeps the text node, and so its box. */
function setText(element: Element, text: string): void {
  if (element.firstChild) element.firstChild.nodeValue = text;
  else element.append(text);
}

function mark(state: keyof typeof STATES): HTMLElement {
  const icon = document.createElement("i");
  const label = say(`Library.Window.State.${state}`);
  icon.className = `fa-solid ${STATES[state]} scriptorium-library-${state}`;
  icon.role = "img";
  icon.ariaLabel = label;
  icon.dataset.tooltip = label;
  return icon;
}
