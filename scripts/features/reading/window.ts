/** The window in which a spell is read. There is one, and it shows the spell that was last asked for. */

import { refusal } from "../../base/refused";
import type { Integration } from "../../contracts/integration";
import { coreReady } from "../../core";
import { enriched } from "../../foundry/versions";
import { ScriptoriumWindow } from "../../ui/window";
import { findStatBlock } from "./finding";

let open: ScriptoriumWindow | undefined;

export async function openStatBlock(integration: Integration, link: HTMLElement): Promise<void> {
  await coreReady();
  const name = link.textContent ?? "";
  const holder = link.closest<HTMLElement>("[data-holder]")?.dataset.holder;
  const html = await findStatBlock(integration, {
    name,
    key: link.dataset.key,
    entry: link.dataset.entry,
    holder,
  });
  if (html === undefined) throw refusal("not-readable", { name });

  const content = Object.assign(document.createElement("article"), {
    className: "scriptorium scriptorium-stat-block",
    innerHTML: await enriched(html),
    tabIndex: 0,
    ariaLabel: name,
  });
  const onClose = () => {
    if (open === window && link.isConnected) link.focus({ preventScroll: true });
  };
  const window: ScriptoriumWindow = new ScriptoriumWindow({
    title: name,
    icon: "fa-solid fa-wand-sparkles",
    width: 420,
    content,
    onClose,
  });
  const before = open;
  open = window;
  await before?.close({ animate: false });
  await window.render({ force: true });
  content.focus();
}
