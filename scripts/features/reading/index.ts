/** Any spell's name opens its stat block, by mouse and by keyboard. */

import { onDemand } from "../../base/on-demand";
import { ifReadable, reporting } from "../../base/refused";
import type { Integration } from "../../contracts/integration";
import { actionCard } from "../../engine/cards/action-card";
import { onRenderMessage } from "../../foundry/chat";
import { forEveryWindow } from "../../foundry/detached";
import { asLink, SPELL_LINK } from "../../ui/spell-links";

export function installReading(integration: Integration): void {
  const open = (event: MouseEvent | KeyboardEvent) => {
    const link = (event.target as Element).closest?.<HTMLElement>(`.${SPELL_LINK}`);
    if (!link || ("key" in event && event.key !== "Enter" && event.key !== " ")) return;
    // The name may lie in a label, or in a row that a sheet listens to.
    event.preventDefault();
    event.stopPropagation();
    void reporting(async () => (await onDemand(import("./window"))).openStatBlock(integration, link));
  };
  forEveryWindow((view) => {
    for (const type of ["click", "keydown"] as const) view.addEventListener(type, open, { capture: true });
  });
  onRenderMessage((message, html) => {
    for (const link of html.querySelectorAll<HTMLElement>(`.scriptorium-card .${SPELL_LINK}`))
      asLink(link).dataset.holder = ifReadable(() => actionCard.read(message))?.actor ?? message.uuid;
  });
}
