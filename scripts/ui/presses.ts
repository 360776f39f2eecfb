/**
 * A sheet that renders takes our panel out of the page, and we put it back. A browser then forgets the press
 * that was under way, and closes the list that it had opened. Leaving one of the sheet's own fields does just that.
 */

import { CONTROLS } from "./morphing";

/** How long after its press a list may still be waiting for the sheet's save to come back. */
const LIST_MS = 2_000;

/** Gives the function to call whenever `root` has been put back. */
export function keepPresses(root: HTMLElement): () => void {
  let press: { control: HTMLElement; at: number; moved: boolean } | undefined;
  const controlOf = ({ target }: Event) => (target as Element).closest<HTMLElement>(`${CONTROLS}, label`);
  const forget = () => {
    press = undefined;
  };

  root.addEventListener("mousedown", (event) => {
    const control = event.button === 0 && controlOf(event);
    press = control ? { control, at: performance.now(), moved: false } : undefined;
  });
  root.addEventListener("mouseup", (event) => {
    const released = press;
    if (!released?.moved || released.control !== controlOf(event)) return;
    // If the browser sends the click after all, it does so before this.
    setTimeout(() => {
      if (press === released) released.control.dispatchEvent(new MouseEvent("click", event));
    });
  });
  root.addEventListener("click", (event) => controlOf(event)?.matches("select") || forget(), {
    capture: true,
  });
  root.addEventListener("change", ({ target }) => target === press?.control && forget());

  return () => {
    if (!press) return;
    press.moved = true;
    const { control, at } = press;
    const wasOpen = control.matches("select") && performance.now() - at < LIST_MS;
    if (wasOpen && navigator.userActivation.isActive) (control as HTMLSelectElement).showPicker?.();
  };
}
