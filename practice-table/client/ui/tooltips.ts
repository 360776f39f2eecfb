import DOMPurify from "dompurify";
import { closest, h } from "../apps/dom";
import { t } from "../apps/localize";

const GAP = 6;

/** Shows `data-tooltip` (markup or a translation key) and `data-tooltip-text` on hover and on focus. */
export function activateTooltips(): void {
  const tooltip = h("div", { id: "tooltip", role: "tooltip", hidden: true });
  document.body.append(tooltip);

  const show = (event: Event) => {
    const target = closest(event, "[data-tooltip], [data-tooltip-text]");
    if (target?.dataset.tooltipText) tooltip.textContent = target.dataset.tooltipText;
    else tooltip.innerHTML = DOMPurify.sanitize(t(target?.dataset.tooltip ?? ""));
    tooltip.hidden = !tooltip.textContent;
    if (!target) return;
    const { left, width, top, bottom } = target.getBoundingClientRect();
    const { offsetWidth, offsetHeight } = tooltip;
    const fitsBelow = bottom + GAP + offsetHeight < innerHeight;
    tooltip.style.left = `${Math.max(0, Math.min(left + (width - offsetWidth) / 2, innerWidth - offsetWidth))}px`;
    tooltip.style.top = `${fitsBelow ? bottom + GAP : top - GAP - offsetHeight}px`;
  };
  for (const type of ["pointerover", "focusin"]) addEventListener(type, show);
  for (const type of ["click", "dragstart", "keydown"])
    addEventListener(type, () => tooltip.toggleAttribute("hidden", true));
}
