/** Buttons in panels and cards. They use `data-scriptorium`, since sheets claim `data-action` for themselves. */

import { type Command, core, type Offer } from "../core";
import { reporting } from "../refused";

export type Handlers = Record<string, (value: string, event: MouseEvent) => unknown>;

const BUTTON = "[data-scriptorium]";

const keyOf = ({ dataset }: HTMLElement) => `${dataset.scriptorium} ${dataset.value}`;

/** A button is busy, and deaf, until its handler ends. Call the result after drawing the buttons anew. */
export function onButtons(root: HTMLElement, handlers: Handlers): () => void {
  const running = new Set<string>();
  const markBusy = () => {
    for (const button of root.querySelectorAll<HTMLElement>(BUTTON)) {
      button.ariaBusy = running.has(keyOf(button)) ? "true" : null;
    }
  };
  root.addEventListener("click", async (event) => {
    const button = (event.target as Element).closest<HTMLElement>(BUTTON);
    const { scriptorium: action = "", value = "" } = button?.dataset ?? {};
    const handler = Object.hasOwn(handlers, action) ? handlers[action] : undefined;
    if (!button || !handler) return;
    event.preventDefault();
    event.stopPropagation();

    const key = keyOf(button);
    if (button.ariaDisabled === "true" || running.has(key)) return;
    running.add(key);
    markBusy();
    await reporting(() => handler(value, event));
    running.delete(key);
    markBusy();
  });
  return markBusy;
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
