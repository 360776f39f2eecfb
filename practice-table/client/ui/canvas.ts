import { h } from "../apps/dom";
import { DragDrop, getDragEventData } from "../apps/drag-drop";
import { game } from "../core/game";
import { Hooks } from "../core/hooks";
import type { Scene } from "../documents";
import { Token } from "./token";

class TokenLayer {
  placeables: Token[] = [];

  get controlled(): Token[] {
    return this.placeables.filter((token) => token.controlled);
  }

  get(id: string): Token | undefined {
    return this.placeables.find((token) => token.id === id);
  }

  releaseAll(): void {
    for (const token of this.controlled) token.release();
  }
}

/** The current scene, drawn with elements and scaled to fit. */
class Canvas {
  readonly tokens = new TokenLayer();
  readonly element = h("div", { id: "scene" });
  scene: Scene | null = null;
  ready = false;

  draw(): void {
    const scene = game.scenes.current;
    if (!scene) return;
    this.scene = scene;
    this.element.style.setProperty("--columns", String(scene.width / scene.grid.size));
    this.element.style.setProperty("--rows", String(scene.height / scene.grid.size));
    this.element.addEventListener(
      "click",
      ({ target }) => target === this.element && this.tokens.releaseAll(),
    );
    new DragDrop({ callbacks: { drop: (event) => this.#onDrop(event, scene) } }).bind(this.element);
    for (const action of ["create", "update", "delete"])
      Hooks.on(`${action}Token`, () => this.#drawTokens(scene));
    this.#drawTokens(scene);
    this.ready = true;
    Hooks.callAll("canvasReady", this);
  }

  #drawTokens(scene: Scene): void {
    const { tokens } = this;
    for (const token of tokens.placeables.filter(({ id }) => !scene.tokens.has(id))) {
      game.user.targets.delete(token);
      token.element.remove();
    }
    tokens.placeables = scene.tokens.map(
      (document) => tokens.get(document.id) ?? new Token(document, scene, tokens),
    );
    for (const token of tokens.placeables) {
      token.refresh();
      if (!token.element.isConnected) this.element.append(token.element);
    }
  }

  #onDrop(event: DragEvent, scene: Scene): void {
    const data = getDragEventData(event);
    if (!data.type) return;
    const { left, top, width } = this.element.getBoundingClientRect();
    const scale = scene.width / width;
    const point = { x: (event.clientX - left) * scale, y: (event.clientY - top) * scale };
    Hooks.call(
      "dropCanvasData",
      this,
      { ...data, ...point },
      ...(game.release.generation >= 13 ? [event] : []),
    );
  }
}

export const canvas = new Canvas();
