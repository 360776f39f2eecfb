import $ from "jquery";
import { deprecated } from "../core/deprecation";
import { game } from "../core/game";
import { closest, h, icon, parseHTML } from "./dom";
import { t } from "./localize";

type Target = HTMLElement | JQuery;
type Condition = boolean | ((target: Target) => boolean);

/** Generation 14 renamed `name`, `condition` and `callback` to `label`, `visible` and `onClick`. */
export interface ContextMenuEntry {
  name?: string;
  label?: string;
  icon?: string;
  condition?: Condition;
  visible?: Condition;
  callback?(target: Target): unknown;
  onClick?(event: Event, target: Target): unknown;
}

/** An entry in the older form, as this generation wants it. */
export function nativeEntry(entry: ContextMenuEntry): ContextMenuEntry {
  return game.release.generation >= 14 ? renamed(entry) : entry;
}

function renamed({ name = "", icon = "", condition = true, callback }: ContextMenuEntry): ContextMenuEntry {
  return { label: name, icon, visible: condition, onClick: (_, target) => callback?.(target) };
}

/** The fields of an entry that this generation reads, under their newer names. */
function understood(entry: ContextMenuEntry): ContextMenuEntry {
  for (const field of ["name", "condition", "callback"]) {
    if (field in entry) deprecated(`ContextMenuEntry#${field}`, 14);
  }
  return game.release.generation >= 14 ? entry : renamed(entry);
}

export class ContextMenu {
  static readonly implementation = ContextMenu;
  menuItems: ContextMenuEntry[];
  readonly #jQuery: boolean;

  constructor(container: Target, selector: string, menuItems: ContextMenuEntry[], { jQuery = true } = {}) {
    this.menuItems = menuItems;
    this.#jQuery = jQuery;
    $(container)[0]?.addEventListener("contextmenu", (event) => {
      const target = closest(event, selector);
      if (!target) return;
      event.preventDefault();
      this.#open(event, this.#jQuery ? $(target) : target);
    });
  }

  #open({ clientX, clientY }: MouseEvent, target: Target): void {
    const entries = this.menuItems.map(understood).filter((entry) => {
      const condition = entry.visible ?? true;
      return typeof condition === "function" ? condition(target) : condition;
    });
    if (entries.length === 0) return;

    const opener = document.activeElement as HTMLElement | null;
    const listeners = new AbortController();
    const close = () => {
      listeners.abort();
      menu.remove();
      opener?.focus();
    };
    const items = entries.map((entry) => {
      const click = (event: Event) => {
        close();
        return entry.onClick?.(event, target);
      };
      const picture = entry.icon && (entry.icon.includes("<") ? parseHTML(entry.icon) : icon(entry.icon));
      const label = t(entry.label ?? "");
      const item = h(
        "button",
        { type: "button", class: "context-item", role: "menuitem", click },
        picture,
        label,
      );
      item.querySelector("i")?.setAttribute("aria-hidden", "true");
      return item;
    });
    const keydown = (event: KeyboardEvent) => {
      event.stopPropagation();
      if (event.key === "Escape" || event.key === "Tab") return close();
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (step) items.at((items.indexOf(event.target as HTMLButtonElement) + step) % items.length)?.focus();
    };
    const menu = h("div", { id: "context-menu", role: "menu", keydown }, ...items);
    document.body.append(menu);
    menu.style.left = `${Math.min(clientX, innerWidth - menu.offsetWidth)}px`;
    menu.style.top = `${Math.min(clientY, innerHeight - menu.offsetHeight)}px`;
    items[0]?.focus();
    addEventListener("pointerdown", (event) => closest(event, "#context-menu") || close(), {
      signal: listeners.signal,
    });
  }
}
