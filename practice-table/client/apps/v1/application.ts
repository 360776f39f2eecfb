import $ from "jquery";
import { mergeObject } from "../../core/utils";
import { clickOnEnter, h, icon, rememberFocus, rememberScroll } from "../dom";
import { DragDrop, type DragDropOptions } from "../drag-drop";
import { callClassHooks } from "../lineage";
import { t } from "../localize";
import { Tabs, type TabsOptions } from "../tabs";
import { renderTemplate } from "../templates";
import { makeMovable, nextAppId, type Position, place, raise } from "../window-frame";

export interface ApplicationOptions extends Position {
  id: string;
  title: string;
  template: string | null;
  classes: string[];
  resizable: boolean;
  scrollY: string[];
  tabs: TabsOptions[];
  dragDrop: DragDropOptions[];
  [option: string]: unknown;
}

export interface HeaderButton {
  label: string;
  class: string;
  icon: string;
  onclick(event: Event): unknown;
}

export interface RenderOptions extends Position {
  focus?: boolean;
}

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };

/** The open V1 windows by `appId`: `ui.windows`. */
export const windows: Record<number, Application> = {};

export class Application {
  static readonly RENDER_STATES = STATES;

  static get defaultOptions(): ApplicationOptions {
    return {
      id: "",
      title: "",
      template: null,
      classes: [],
      resizable: false,
      scrollY: [],
      tabs: [],
      dragDrop: [],
    };
  }

  readonly appId = nextAppId();
  options: ApplicationOptions;
  position: Position;
  _state = STATES.NONE;
  _tabs: Tabs[];
  _dragDrop: DragDrop[];
  #frame: HTMLElement | undefined;
  #renders: Promise<unknown> = Promise.resolve();

  constructor(options: Partial<ApplicationOptions> = {}) {
    this.options = mergeObject((this.constructor as typeof Application).defaultOptions, options);
    const { left, top, width, height } = this.options;
    this.position = { left, top, width, height };
    this._tabs = this.options.tabs.map(
      (tabs) => new Tabs({ ...tabs, callback: this._onChangeTab.bind(this) }),
    );
    this._dragDrop = this.options.dragDrop.map(
      (selectors) =>
        new DragDrop({
          ...selectors,
          permissions: { dragstart: () => this._canDragStart(), drop: () => this._canDragDrop() },
          callbacks: {
            dragstart: (event) => this._onDragStart?.(event),
            dragover: (event) => this._onDragOver?.(event),
            drop: (event) => this._onDrop?.(event),
          },
        }),
    );
  }

  _onDragStart?(event: DragEvent): unknown;
  _onDragOver?(event: DragEvent): unknown;
  _onDrop?(event: DragEvent): unknown;

  get id(): string {
    return this.options.id || `app-${this.appId}`;
  }

  get element(): JQuery {
    return this.#frame ? $(this.#frame) : $();
  }

  get template(): string | null {
    return this.options.template;
  }

  get title(): string {
    return t(this.options.title);
  }

  get rendered(): boolean {
    return this._state === STATES.RENDERED;
  }

  getData(_options?: object): object | Promise<object> {
    return {};
  }

  /** Returns at once, as in Foundry. Renders run one after another, so the last always shows the latest data. */
  render(force = false, options: RenderOptions = {}): this {
    this.#renders = this.#renders
      .then(() => this._render(force, options))
      .catch((error) => {
        this._state = STATES.ERROR;
        reportError(error);
      });
    return this;
  }

  async _render(force = false, options: RenderOptions = {}): Promise<void> {
    if (this._state === STATES.CLOSING || (!force && this._state <= STATES.NONE)) return;
    this._state = STATES.RENDERING;
    const data = await this.getData(this.options);
    const inner = await this._renderInner(data);
    if (this._state !== STATES.RENDERING) return;

    const first = !this.#frame;
    this.#frame ??= this.#openFrame();
    const frame = this.#frame;
    const restoreScroll = rememberScroll(frame, this.options.scrollY);
    const restoreFocus = rememberFocus(frame, ["name"]);
    this.element.find(".window-title").text(this.title);
    this.element.children(".window-content").empty().append(inner);
    this._activateCoreListeners(inner);
    this.activateListeners(inner);
    this.setPosition(options);
    if (options.focus ?? force) this.bringToTop();
    restoreScroll(frame);
    restoreFocus(frame);
    // Hooks get the whole window the first time, and only the template's roots afterwards.
    callClassHooks(this, Application, "render{}", first ? this.element : inner, data);
    this._state = STATES.RENDERED;
  }

  async _renderInner(data: object): Promise<JQuery> {
    if (!this.template) throw new Error(`${this.constructor.name} has no template.`);
    return $((await renderTemplate(this.template, data)).trim());
  }

  #openFrame(): HTMLElement {
    const buttons = this._getHeaderButtons();
    callClassHooks(this, Application, "get{}HeaderButtons", buttons);
    const links = buttons.map((button) =>
      h(
        "a",
        {
          class: `header-button control ${button.class}`,
          role: "button",
          tabindex: 0,
          click: (event: Event) => button.onclick(event),
          keydown: clickOnEnter,
        },
        icon(button.icon),
        t(button.label ?? ""),
      ),
    );
    const titleId = `app-${this.appId}-title`;
    const handle = this.options.resizable && h("div", { class: "window-resizable-handle" });
    const frame = h(
      "div",
      {
        id: this.id,
        class: ["app", "window-app", ...this.options.classes].join(" "),
        "data-appid": this.appId,
        role: "dialog",
        "aria-labelledby": titleId,
      },
      h(
        "header",
        { class: "window-header flexrow" },
        h("h4", { id: titleId, class: "window-title" }),
        ...links,
      ),
      h("section", { class: "window-content" }),
      handle,
    );
    document.body.append(frame);
    makeMovable(this, frame, handle);
    windows[this.appId] = this;
    return frame;
  }

  _getHeaderButtons(): HeaderButton[] {
    return [{ label: "Close", class: "close", icon: "fas fa-times", onclick: () => this.close() }];
  }

  /** A template may have several roots, so these bind to the window's content rather than to the first. */
  _activateCoreListeners(html: JQuery): void {
    const content = html.parent()[0];
    if (!content) return;
    for (const handler of [...this._tabs, ...this._dragDrop]) handler.bind(content);
  }

  activateListeners(_html: JQuery): void {}

  activateTab(
    name: string,
    { group, triggerCallback = true }: { group?: string; triggerCallback?: boolean } = {},
  ): void {
    this._tabs.find((tabs) => !group || tabs.group === group)?.activate(name, { triggerCallback });
  }

  _onChangeTab(): void {
    this.setPosition();
  }

  _canDragStart(): boolean {
    return true;
  }

  _canDragDrop(): boolean {
    return true;
  }

  setPosition(position: Position = {}): Position {
    const { left, top, width, height } = { ...this.position, ...position };
    if (this.#frame) this.position = place(this.#frame, { left, top, width, height });
    return this.position;
  }

  bringToTop(): void {
    if (this.#frame) raise(this.#frame);
  }

  async close(_options?: object): Promise<void> {
    const { element } = this;
    this._state = STATES.CLOSING;
    if (this.#frame) callClassHooks(this, Application, "close{}", element);
    element.remove();
    this.#frame = undefined;
    delete windows[this.appId];
    this._state = STATES.CLOSED;
  }
}
