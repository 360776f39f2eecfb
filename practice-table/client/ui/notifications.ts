import DOMPurify from "dompurify";
import { h, parseHTML } from "../apps/dom";
import { t } from "../apps/localize";
import { game } from "../core/game";

const LIFETIME_MS = 6000;

interface NotifyOptions {
  localize?: boolean;
  permanent?: boolean;
}

export class Notifications {
  readonly element = h("div", { id: "notifications", "aria-live": "polite" });

  /** A message is markup, which Foundry cleans only from generation 13. */
  notify(message: unknown, type = "info", { localize, permanent }: NotifyOptions = {}): HTMLElement {
    const text = localize ? t(String(message)) : String(message);
    const markup = game.release.generation >= 13 ? DOMPurify.sanitize(text) : text;
    const dismiss = () => note.remove();
    const note: HTMLElement = h("p", { class: `notification ${type}`, click: dismiss }, parseHTML(markup));
    this.element.append(note);
    if (!permanent) setTimeout(dismiss, LIFETIME_MS);
    return note;
  }

  /** Takes what `notify` gave, which differs between generations and is opaque here. */
  remove(note: HTMLElement): void {
    note.remove();
  }

  info(message: unknown, options?: NotifyOptions): HTMLElement {
    return this.notify(message, "info", options);
  }

  warn(message: unknown, options?: NotifyOptions): HTMLElement {
    return this.notify(message, "warning", options);
  }

  error(message: unknown, options?: NotifyOptions): HTMLElement {
    return this.notify(message, "error", options);
  }
}
