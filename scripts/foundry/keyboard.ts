/**
 * From version 13, Foundry keeps its own keys active while the focus is on a list, a link or a button outside
 * a form. Tab would select the next token, Space would pause the game and Delete would delete tokens.
 */

import { MODULE } from "../base/module";
import { forEveryWindow } from "./detached";

/** Every panel, window, card and button of ours has a class that begins with the module's id. */
const OURS = `[class^="${MODULE}"], [class*=" ${MODULE}"]`;

/** Marks each element of ours as it gets the focus, so that no template has to. */
export function installKeyboardFocus(): void {
  const mark = ({ target }: Event) => {
    const element = target as HTMLElement;
    if (element.closest?.(OURS)) element.dataset.keyboardFocus = "true";
  };
  forEveryWindow((view) => view.addEventListener("focusin", mark, { capture: true }));
}
