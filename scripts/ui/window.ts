import { MODULE } from "../module";

export interface WindowOptions {
  title: string;
  icon: string;
  width: number;
  /** With a height, the user can resize it. Without, it fits its content. */
  height?: number;
  content: HTMLElement;
  onClose?(): void;
}

/** A window around an element that looks after itself. */
export class ScriptoriumWindow extends foundry.applications.api.ApplicationV2 {
  readonly #content: HTMLElement;
  readonly #onClose: (() => void) | undefined;

  constructor({ title, icon, width, height, content, onClose }: WindowOptions) {
    super({
      id: `${MODULE}-${foundry.utils.randomID()}`,
      classes: [`${MODULE}-window`, ...(height ? [`${MODULE}-resizable`] : [])],
      window: { title, icon, resizable: height !== undefined },
      position: { width, height: height ?? "auto" },
    });
    this.#content = content;
    this.#onClose = onClose;
  }

  /** Titles hold actors' names, which are not keys to localise. */
  override get title(): string {
    return this.options.window.title;
  }

  protected override async _renderHTML(): Promise<HTMLElement> {
    return this.#content;
  }

  protected override _replaceHTML(result: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(result);
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.#onClose?.();
  }
}
