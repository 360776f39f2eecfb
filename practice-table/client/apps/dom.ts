type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>;

/** Builds an element. Strings become text, never markup; a function under `click` and the like is a listener. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value as EventListener);
    else if (value === true) element.setAttribute(name, "");
    else if (value || value === 0 || value === "") element.setAttribute(name, String(value));
  }
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function icon(classes: string): HTMLElement {
  return h("i", { class: classes, "aria-hidden": "true" });
}

/** Parses markup that the caller trusts or has cleaned. */
export function parseHTML(markup: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = markup;
  return document.importNode(template.content, true);
}

/** An element of a detached window is no instance of this window's `Element`. */
export function closest(event: Event, selector: string): HTMLElement | null {
  return (event.target as Partial<Element> | null)?.closest?.<HTMLElement>(selector) ?? null;
}

/** Lets the keyboard press an element that systems expect to be something other than a button. */
export function clickOnEnter(event: KeyboardEvent): void {
  if (event.target !== event.currentTarget || (event.key !== "Enter" && event.key !== " ")) return;
  event.preventDefault();
  (event.currentTarget as HTMLElement).click();
}

/** Notes scroll positions under `root`. The result restores them under its replacement. */
export function rememberScroll(root: Element, selectors: string[]): (replacement: Element) => void {
  const find = (within: Element, selector: string) =>
    selector ? [...within.querySelectorAll(selector)] : [within];
  const offsets = selectors.map((selector) => find(root, selector).map((element) => element.scrollTop));
  return (replacement) => {
    for (const [row, selector] of selectors.entries()) {
      for (const [column, element] of find(replacement, selector).entries()) {
        element.scrollTop = offsets[row]?.[column] ?? 0;
      }
    }
  };
}

/** Notes the focused control under `root`, if it has one of the attributes that identify it in a new render. */
export function rememberFocus(root: Element, attributes: string[]): (replacement: Element) => void {
  const focused = root.querySelector(":focus");
  const attribute = attributes.find((name) => focused?.getAttribute(name));
  const selector = attribute && `[${attribute}="${CSS.escape(focused?.getAttribute(attribute) ?? "")}"]`;
  return (replacement) => {
    if (selector) replacement.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  };
}
