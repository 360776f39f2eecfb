import { closest } from "./dom";

export interface Position {
  left?: number | null;
  top?: number | null;
  width?: number | "auto" | null;
  height?: number | "auto" | null;
}

interface Movable {
  position: Position;
  setPosition(position: Position): unknown;
}

const MARGIN = 8;
let topLayer = 100;
let lastAppId = 0;

export function nextAppId(): number {
  return ++lastAppId;
}

export function raise(frame: HTMLElement): void {
  if (frame.style.zIndex !== String(topLayer)) frame.style.zIndex = String(++topLayer);
}

const clamp = (value: number, most: number) => Math.max(0, Math.min(value, most));
const length = (size: Position["width"], most: number) =>
  typeof size === "number" ? `${Math.min(size, most)}px` : "";

/** Sizes a window and keeps it on screen. A new one opens over the scene, clear of the sidebar and the chat. */
export function place(frame: HTMLElement, wanted: Position): Position {
  const document = frame.ownerDocument;
  const { innerWidth, innerHeight } = document.defaultView ?? window;
  const stage =
    document.getElementById("board")?.getBoundingClientRect() ?? new DOMRect(0, 0, innerWidth, innerHeight);
  frame.style.width = length(wanted.width, innerWidth);
  frame.style.maxHeight = `${innerHeight}px`;
  frame.style.height = length(wanted.height, innerHeight - stage.top - 2 * MARGIN);
  const { offsetWidth: width, offsetHeight: height } = frame;
  const left = clamp(wanted.left ?? stage.left + (stage.width - width) / 2, innerWidth - width);
  const top = clamp(wanted.top ?? stage.top + (stage.height - height) / 2, innerHeight - height);
  frame.style.left = `${Math.round(left)}px`;
  frame.style.top = `${Math.round(top)}px`;
  // A window that grows with its content must scroll rather than run off the screen.
  frame.style.maxHeight = `${innerHeight - Math.round(top)}px`;
  return { ...wanted, left, top };
}

/** Reports how far the pointer has moved since `start`, until it is released. */
export function followPointer(start: PointerEvent, onMove: (dx: number, dy: number) => void): Promise<void> {
  const drag = new AbortController();
  const { signal } = drag;
  addEventListener("pointermove", (to) => onMove(to.clientX - start.clientX, to.clientY - start.clientY), {
    signal,
  });
  for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => drag.abort(), { signal });
  return new Promise((resolve) => signal.addEventListener("abort", () => resolve()));
}

/** Lets the user raise a window, move it by its header and resize it by its handle. */
export function makeMovable(app: Movable, frame: HTMLElement, handle?: HTMLElement | false): void {
  frame.addEventListener("pointerdown", () => raise(frame), { capture: true });
  frame.querySelector<HTMLElement>(".window-header")?.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || closest(event, "a, button")) return;
    const { offsetLeft, offsetTop } = frame;
    followPointer(event, (dx, dy) => app.setPosition({ left: offsetLeft + dx, top: offsetTop + dy }));
  });
  if (!handle) return;
  handle.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    const { offsetWidth, offsetHeight } = frame;
    followPointer(event, (dx, dy) => app.setPosition({ width: offsetWidth + dx, height: offsetHeight + dy }));
  });
}
