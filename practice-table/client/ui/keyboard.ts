/** Foundry's own keys, which act whenever it thinks that no control has the focus. */
import { t } from "../apps/localize";
import { windows } from "../apps/v1/application";
import { instances } from "../apps/v2/application";
import { game } from "../core/game";
import { canvas } from "./canvas";
import { ui } from "./registry";

/** `KeyboardManager#hasFocus`. A token is a button only at this table, and never counts. */
function hasFocus(element: HTMLElement): boolean {
  if (element.matches("body, .token")) return false;
  if (game.release.generation < 13) return true;
  const { keyboardFocus } = element.dataset;
  if (keyboardFocus !== undefined) return keyboardFocus === "" || keyboardFocus === "true";
  return element.isContentEditable || element.matches("input, select, textarea, form button");
}

/** Each tells whether it has used the key. */
const BINDINGS: Record<string, () => boolean> = {
  Escape() {
    const framed = [...instances.values()].filter((app) => app.options.window.frame);
    const open = [...Object.values(windows), ...framed];
    for (const app of open) void app.close();
    if (open.length === 0) canvas.tokens.releaseAll();
    return true;
  },

  /** Foundry takes this key even with no token selected. The table does not, so that it can be played without a mouse. */
  Tab() {
    const owned = canvas.tokens.placeables.filter((token) => token.isOwner);
    const selected = owned.findIndex((token) => token.controlled);
    return selected >= 0 && Boolean(owned[(selected + 1) % owned.length]?.control());
  },

  Space() {
    if (!game.user.isGM) return false;
    game.paused = !game.paused;
    ui.notifications.info(t(game.paused ? "TABLE.Paused" : "TABLE.Resumed"));
    return true;
  },

  Delete() {
    if (!game.user.isGM) return false;
    for (const token of canvas.tokens.controlled) void token.document.delete();
    return true;
  },
};

export function activateKeyboard(view: Window): void {
  view.addEventListener("keydown", (event) => {
    if (!hasFocus(event.target as HTMLElement) && BINDINGS[event.code]?.()) event.preventDefault();
  });
}
