import { h } from "../apps/dom";
import { followPointer } from "../apps/window-frame";
import { game } from "../core/game";
import { Hooks } from "../core/hooks";
import type { Scene, TokenDocument } from "../documents";

const percent = (part: number, whole: number) => `${(100 * part) / whole}%`;

/** A token on the canvas: click selects, right-click or T targets, double-click or Enter opens its sheet. */
export class Token {
  controlled = false;
  readonly element = h("button", {
    type: "button",
    class: "token",
    click: ({ shiftKey }: MouseEvent) => this.control({ releaseOthers: !shiftKey }),
    dblclick: () => this.actor?.sheet?.render(true),
    contextmenu: (event: Event) => this.#toggleTarget(event),
    pointerdown: (event: PointerEvent) => this.#drag(event),
    keydown: (event: KeyboardEvent) => {
      if (event.key === "Enter") this.actor?.sheet?.render(true);
      if (event.key === "t") this.#toggleTarget(event);
    },
  });

  constructor(
    readonly document: TokenDocument,
    readonly scene: Scene,
    readonly layer: { releaseAll(): void },
  ) {}

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor() {
    return this.document.actor;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get visible(): boolean {
    return !this.document.hidden || game.user.isGM;
  }

  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  /** In the scene's pixels. */
  get bounds() {
    const { x, y } = this.document;
    const width = this.document.width * this.scene.grid.size;
    const height = this.document.height * this.scene.grid.size;
    const contains = (px: number, py: number) => px >= x && px < x + width && py >= y && py < y + height;
    return { x, y, width, height, contains };
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) this.layer.releaseAll();
    if (this.isOwner) this.#setControlled(true);
    return this.controlled;
  }

  release(): void {
    this.#setControlled(false);
  }

  setTarget(targeted = true): void {
    if (targeted) game.user.targets.add(this);
    else game.user.targets.delete(this);
    this.element.classList.toggle("targeted", targeted);
    Hooks.callAll("targetToken", game.user, this, targeted);
  }

  refresh(): void {
    const { element, scene } = this;
    const { x, y, width, height } = this.bounds;
    element.dataset.tokenId = this.id;
    element.hidden = !this.visible;
    Object.assign(element.style, {
      left: percent(x, scene.width),
      top: percent(y, scene.height),
      width: percent(width, scene.width),
      height: percent(height, scene.height),
      translate: "",
    });
    element.replaceChildren(
      h("img", { src: this.document.texture.src, alt: "", draggable: "false" }),
      h("span", {}, this.name),
    );
  }

  #setControlled(controlled: boolean): void {
    if (controlled === this.controlled) return;
    this.controlled = controlled;
    this.element.ariaPressed = String(controlled);
    Hooks.callAll("controlToken", this, controlled);
  }

  #toggleTarget(event: Event): void {
    event.preventDefault();
    this.setTarget(!this.isTargeted);
  }

  async #drag(start: PointerEvent): Promise<void> {
    if (start.button !== 0 || !this.isOwner) return;
    const cell = this.element.offsetWidth / this.document.width;
    let [columns, rows] = [0, 0];
    await followPointer(start, (dx, dy) => {
      [columns, rows] = [Math.round(dx / cell), Math.round(dy / cell)];
      this.element.style.translate = `${columns * cell}px ${rows * cell}px`;
    });
    if (columns === 0 && rows === 0) return;
    const { grid, width, height } = this.scene;
    const from = this.bounds;
    const [x, y] = [from.x + columns * grid.size, from.y + rows * grid.size];
    const onScene = x >= 0 && y >= 0 && x + from.width <= width && y + from.height <= height;
    if (onScene) await this.document.update({ x, y });
    this.refresh();
  }
}

/** The table measures no movement. This is here for game systems to extend. */
export class TokenRuler {}
