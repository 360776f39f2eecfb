/** Foundry 14 can move an application into a browser window of its own, with a document of its own. */

import { hooks } from "./hooks";

interface WindowManager {
  focused: Window | null;
  windows: Map<string, { window: Window }>;
}

const manager = () => (foundry.applications as { detached?: WindowManager }).detached;

const detachedWindows = () => [...(manager()?.windows ?? [])];

/** Whether the user is in this tab, or in a window that was detached from it. */
export function isInUse(): boolean {
  return document.hasFocus() || detachedWindows().some(([, { window }]) => window.document.hasFocus());
}

/** The options of a first render that put an application in the browser window that the user is in. */
export function whereUserIs(): { detached?: true; windowId?: string } {
  const [windowId] = detachedWindows().find(([, { window }]) => window === manager()?.focused) ?? [];
  return windowId ? { detached: true, windowId } : {};
}

/** Calls back with the main window now, and with each detached one as it opens. */
export function forEveryWindow(callback: (view: Window) => void): void {
  callback(window);
  hooks.on("openDetachedWindow", (_: string, view: Window) => callback(view));
}
