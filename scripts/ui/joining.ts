import type { PanelContent } from "./panel";
import { renderProblem } from "./templates";

/** Several contents as one. A part that cannot be drawn says why, and the others may hold the cure. */
export function joined(parts: PanelContent[]): PanelContent {
  // Each part but the first is marked, so that it hears of its own fields. A part may itself be joined.
  const id = foundry.utils.randomID();
  const mark = (at: number) => `data-part="${id}-${at}"`;
  const marked = (html: string, at: number) => (html && at > 0 ? `<div ${mark(at)}>${html}</div>` : html);
  return {
    async draw() {
      const drawn = await Promise.all(parts.map((part) => part.draw().catch(renderProblem)));
      return drawn.map((html, at) => (drawn.indexOf(html) === at ? marked(html, at) : "")).join("");
    },
    buttons: Object.assign({}, ...parts.map((part) => part.buttons)),
    drops: Object.assign({}, ...parts.map((part) => part.drops)),
    change: (field, input) =>
      (parts.find((_, at) => input.closest(`[${mark(at)}]`)) ?? parts[0])?.change?.(field, input),
  };
}
