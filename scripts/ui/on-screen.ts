/** Foundry places a window as it renders, and our content may grow after that. */

export interface Placed {
  position: { top?: number | null };
  setPosition(position: object): unknown;
}

/** Whenever `content` grows past the bottom of the screen, Foundry is asked to place its window again. */
export function keepOnScreen(window: Placed, content: HTMLElement): void {
  new ResizeObserver(() => {
    const { bottom } = content.getBoundingClientRect();
    if (bottom > (content.ownerDocument.defaultView?.innerHeight ?? Infinity))
      requestAnimationFrame(() => content.isConnected && window.setPosition({ top: window.position.top }));
  }).observe(content);
}
