/** Brings an element up to date in place, so that a press, an open list or a half-typed entry outlasts the change. */

import { Idiomorph } from "idiomorph";

/** What is said of a control while it is in use, and is in no template. */
const LIVE_ATTRIBUTES = ["aria-busy", "data-keyboard-focus", "open"];

export const CONTROLS = "button, input, select, [role=link]";

/** What tells a control from its neighbours. A command's JSON does not, since it may hold a time that is running. */
function identity({ dataset, ariaLabel, textContent }: HTMLElement): string {
  return dataset.field
    ? `${dataset.field} ${dataset.value}`
    : `${dataset.scriptorium} ${ariaLabel ?? textContent}`;
}

/** Gives the function that makes `root` hold some HTML. It leaves alone the fields that are `unsettled`. */
export function morpher(root: HTMLElement, unsettled: (field: Element) => boolean): (html: string) => void {
  // With ids, a button is never turned into the one that has taken its place.
  const ids = new Map<string, string>();
  const identify = (content: Element) => {
    const taken = new Set<string>();
    for (const control of content.querySelectorAll<HTMLElement>(CONTROLS)) {
      let key = identity(control);
      while (taken.has(key)) key += "'";
      taken.add(key);
      control.id = ids.get(key) ?? `scriptorium-${foundry.utils.randomID()}`;
      ids.set(key, control.id);
    }
  };
  return (html) => {
    const content = root.ownerDocument.createElement("div");
    content.innerHTML = html;
    identify(content);
    Idiomorph.morph(root, content.childNodes as unknown as HTMLCollection, {
      morphStyle: "innerHTML",
      restoreFocus: false,
      callbacks: {
        beforeNodeMorphed: (old) => !unsettled(old),
        beforeAttributeUpdated: (name) => !LIVE_ATTRIBUTES.includes(name),
      },
    });
  };
}
