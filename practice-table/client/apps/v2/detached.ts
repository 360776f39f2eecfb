/** `foundry.applications.detached`, from generation 14: browser windows that hold applications of this page. */
import { Hooks } from "../../core/hooks";
import { randomID } from "../../core/utils";
import { h } from "../dom";

class DetachedWindowManager {
  readonly windows = new Map<string, { window: Window }>();

  get focused(): Window | null {
    const all = [window, ...Array.from(this.windows.values(), (detached) => detached.window)];
    return all.find((view) => view.document.hasFocus()) ?? null;
  }

  /** The new window runs no scripts of its own, and gets the styles that this page has now. */
  openWindow({ id = randomID() } = {}): Window {
    const view = window.open("", id, "width=1000,height=900");
    if (!view) throw new Error("The browser blocked the window.");
    const styles = [...document.querySelectorAll("link[rel=stylesheet], style")];
    view.document.head.append(
      h("base", { href: document.baseURI }),
      ...styles.map((style) => style.cloneNode(true)),
    );
    view.document.body.className = `${document.body.className} detached`;
    this.windows.set(id, { window: view });
    view.addEventListener("pagehide", () => {
      this.windows.delete(id);
      Hooks.callAll("closeDetachedWindow", id, view);
    });
    Hooks.callAll("openDetachedWindow", id, view);
    return view;
  }
}

export const detached = new DetachedWindowManager();
