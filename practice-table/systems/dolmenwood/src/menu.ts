interface Menu<Choice extends string> {
  menuClass: string;
  itemClass: string;
  /** The key in each entry's `dataset` that holds its choice. */
  key: string;
  labels: Record<Choice, string>;
  choose(choice: Choice): unknown;
}

/** Opens a list of choices under a button. The next click, wherever it lands, closes it. */
export function openMenu<Choice extends string>(
  parent: HTMLElement,
  button: HTMLElement,
  { menuClass, itemClass, key, labels, choose }: Menu<Choice>,
): void {
  const menu = document.createElement("div");
  menu.className = `dolmen ${menuClass}`;
  for (const [choice, label] of Object.entries(labels)) {
    const entry = Object.assign(document.createElement("div"), { className: itemClass, textContent: label });
    entry.dataset[key] = choice;
    entry.addEventListener("click", () => choose(choice as Choice));
    menu.append(entry);
  }
  parent.append(menu);
  const { bottom, right } = button.getBoundingClientRect();
  Object.assign(menu.style, { top: `${bottom + 4}px`, left: `${Math.max(0, right - menu.offsetWidth)}px` });
  setTimeout(() => document.addEventListener("click", () => menu.remove(), { once: true }));
}
