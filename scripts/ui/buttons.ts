/** Buttons in panels and cards. They use `data-scriptorium`, since sheets claim `data-action` for themselves. */

import { reporting } from "../base/refused";
import { type Command, core, type Offer } from "../core";

import { raiseDialogs } from "./dialog";

export type Handlers = Record<string, (value: string, event: MouseEvent) => unknown>;

const BUTTON = "[data-scriptorium]";

/** A button is busy, and deaf, until its handler ends. The handler starts once `before` has ended. */
export function onButtons(root: HTMLElement, handlers: Handlers, before?: () => Promise<unknown>): void {
  root.addEventListener("click", async (event) => {
    const button = (event.target as Element).closest<HTMLElement>(BUTTON);
    const { scriptorium: action = "", value = "" } = button?.dataset ?? {};
    const handler = Object.hasOwn(handlers, action) ? handlers[action] : undefined;
    if (!button || !handler) return;
    event.preventDefault();
    event.stopPropagation();
    // By its second click, a double click's work may be done, and another button may lie under the pointer.
    if (event.detail > 1 || button.ariaBusy) return raiseDialogs();
    if (button.ariaDisabled === "true") return;

    button.ariaBusy = "true";
    if (before) await before();
    await reporting(() => handler(value, event));
    button.ariaBusy = null;
  });
}

/** What `templates/button.hbs` draws. */
export interface Button {
  label: string;
  /** Its full name, where the label alone does not tell it from its neighbours. */
  name: string;
  command: string;
  /** Why it is disabled. */
  reason?: string;
  /** The command with which the GM overrides that reason. */
  override?: string;
}

export function button({ command, prospect }: Offer<Command>, label: string, name = label): Button {
  const open = { label, name, command: JSON.stringify(command) };
  if (prospect.type === "open") return open;
  const reason = core.explain(prospect.refusal).message;
  return {
    ...open,
    reason,
    ...(prospect.waivable && { override: JSON.stringify({ ...command, override: true }) }),
  };
}

/** The reasons that keep several of these buttons disabled. A list says each of them once, and not on every row. */
export function sharedReasons(buttons: Button[]): string[] {
  const reasons = buttons.flatMap(({ reason }) => reason ?? []);
  return [...new Set(reasons.filter((reason, at) => reasons.indexOf(reason) < at))];
}
