export interface DragDropOptions {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Partial<Record<"dragstart" | "drop", (selector?: string | null) => boolean>>;
  callbacks?: Partial<Record<"dragstart" | "dragover" | "drop", (event: DragEvent) => unknown>>;
}

export interface DropData {
  type?: string;
  uuid?: string;
  [key: string]: unknown;
}

export function setDragEventData(event: DragEvent, data: object): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

/** What a drag carries. Anything but JSON reads as nothing. */
export function getDragEventData(event: DragEvent): DropData {
  try {
    return JSON.parse(event.dataTransfer?.getData("text/plain") ?? "") ?? {};
  } catch {
    return {};
  }
}

export class DragDrop {
  static readonly implementation = DragDrop;
  readonly #options: DragDropOptions;

  constructor(options: DragDropOptions = {}) {
    this.#options = options;
  }

  /** Handlers are assigned rather than added, so binding the same element again does not double them. */
  bind(root: HTMLElement): this {
    const { dragSelector, dropSelector, permissions, callbacks } = this.#options;
    if (dragSelector && (permissions?.dragstart?.(dragSelector) ?? true)) {
      for (const source of root.querySelectorAll<HTMLElement>(dragSelector)) {
        source.draggable = true;
        source.ondragstart = (event) => {
          callbacks?.dragstart?.(event);
          if (event.dataTransfer?.items.length) event.stopPropagation();
        };
      }
    }
    const canDrop = permissions?.drop?.(dropSelector) ?? true;
    const accept = (callback?: (event: DragEvent) => unknown) => (event: DragEvent) => {
      event.preventDefault();
      callback?.(event);
    };
    const targets =
      !dropSelector || root.matches(dropSelector) ? [root] : root.querySelectorAll<HTMLElement>(dropSelector);
    for (const target of targets) {
      target.ondragover = canDrop ? accept(callbacks?.dragover) : null;
      target.ondrop = canDrop ? accept(callbacks?.drop) : null;
    }
    return this;
  }
}
