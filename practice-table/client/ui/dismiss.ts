import { windows } from "../apps/v1/application";
import { instances } from "../apps/v2/application";

/** Foundry's Escape closes every window, unless the user is typing. */
export function activateDismissKey(): void {
  document.addEventListener("keydown", ({ key, target }) => {
    if (key !== "Escape" || (target as Element).matches("input, select, textarea")) return;
    const framed = [...instances.values()].filter((app) => app.options.window.frame);
    for (const app of [...Object.values(windows), ...framed]) void app.close();
  });
}
