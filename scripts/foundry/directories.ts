import { MODULE } from "../base/module";
import { hooks } from "./hooks";
import { element } from "./versions";

export interface DirectoryButton {
  label: string;
  icon: string;
  shown(): boolean;
  click(): void;
}

/** Adds a button beside "Create Item" in the sidebar. */
export const addItemDirectoryButton = (button: DirectoryButton) => addButton("Item", button);

/** Adds a button beside "Create Actor" in the sidebar. */
export const addActorDirectoryButton = (button: DirectoryButton) => addButton("Actor", button);

function addButton(kind: "Actor" | "Item", { label, icon, shown, click }: DirectoryButton): void {
  hooks.on(`render${kind}Directory`, (_: unknown, html: HTMLElement | JQuery) => {
    const actions = element(html).querySelector(".header-actions");
    // A render of the list alone leaves the header as it was.
    if (!actions || !shown() || actions.querySelector(`[data-label="${label}"]`)) return;
    const button = document.createElement("button");
    button.type = "button";
    button.className = `${MODULE}-directory-button`;
    button.dataset.label = label;
    button.append(Object.assign(document.createElement("i"), { className: icon, ariaHidden: "true" }));
    button.append(" ", game.i18n.localize(label));
    button.addEventListener("click", click);
    actions.append(button);
  });
}
