import { MODULE } from "../base/module";
import { whereUserIs } from "../foundry/detached";
import { keepOnScreen } from "./on-screen";

type RenderOptions = { force?: boolean; window?: object };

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
  #title: string;
  readonly #content: HTMLElement;
  readonly #onClose: (() => void) | undefined;

  constructor({ title, icon, width, height, content, onClose }: WindowOptions) {
    super({
      id: `${MODULE}-${foundry.utils.randomID()}`,
      classes: [`${MODULE}-window`, ...(height ? [`${MODULE}-resizable`] : [])],
      window: { title, icon, resizable: height !== undefined },
      position: { width, height: height ?? "auto" },
    });
    this.#title = title;
    this.#content = content;
    this.#onClose = onClose;
    keepOnScreen(this, content);
  }

  /** Titles hold actors' names, which are not keys to localise. */
  override get title(): string {
    return this.#title;
  }

  retitle(title: string): void {
    if (title === this.#title) return;
    this.#title = title;
    this.window.title?.replaceChildren(title);
  }

  /** It opens in the browser window that the user is in, where whatever they clicked is too. */
  override render(given: boolean | RenderOptions = {}, more: RenderOptions = {}): Promise<this> {
    const options = typeof given === "boolean" ? { ...more, force: given } : given;
    return super.render(this.rendered ? options : { window: whereUserIs(), ...options });
  }

  /** Foundry's own Escape does nothing while one of our controls has the focus. In a field, the key is the field's. */
  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || (event.target as Element).matches("input, select, textarea")) return;
      event.stopPropagation();
      void this.close();
    });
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
