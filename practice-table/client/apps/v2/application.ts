import { game } from "../../core/game";
import { closest, h, icon } from "../dom";
import { FormDataExtended } from "../form-data";
import { callClassHooks, lineage } from "../lineage";
import { t } from "../localize";
import { makeMovable, nextAppId, type Position, place, raise } from "../window-frame";
import { detached } from "./detached";
import {
  type Configuration,
  type FormOptions,
  type HeaderControl,
  mergeOptions,
  type Options,
} from "./options";

export type Context = Record<string, unknown>;

export interface RenderOptions {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  window?: { title?: string; detached?: boolean; windowId?: string };
}

interface TabGroup {
  tabs: { id: string; label?: string }[];
  initial?: string;
  labelPrefix?: string;
}

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };

/** The open V2 applications by id: `foundry.applications.instances`. */
export const instances = new Map<string, ApplicationV2>();

export class ApplicationV2 extends EventTarget {
  static readonly RENDER_STATES = STATES;
  static TABS: Record<string, TabGroup> = {};
  static DEFAULT_OPTIONS: Options = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      resizable: false,
      contentClasses: [],
    },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  // An own field, as in Foundry, where it hides any getter of this name that a subclass defines.
  options: Configuration;
  position: Position;
  tabGroups: Record<string, string | null> = {};
  #element: HTMLElement | null = null;
  #state = STATES.NONE;
  #turn: Promise<unknown> = Promise.resolve();

  constructor(options: Options = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  _initializeApplicationOptions(options: Options): Configuration {
    const defaults = lineage(this, ApplicationV2)
      .filter((ancestor) => Object.hasOwn(ancestor, "DEFAULT_OPTIONS"))
      .map((ancestor) => ancestor.DEFAULT_OPTIONS)
      .reverse();
    return mergeOptions([{ uniqueId: String(nextAppId()) }, ...defaults, options]);
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return t(this.options.window.title);
  }

  /** Null while closed, as in Foundry, whose types do not say so either. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  /** What render hooks are given. */
  get _hookElement(): HTMLElement | JQuery {
    return this.element;
  }

  get form(): HTMLFormElement | null {
    return this.#element instanceof HTMLFormElement ? this.#element : null;
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get state(): number {
    return this.#state;
  }

  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  get window() {
    const find = (selector: string) => this.#element?.querySelector<HTMLElement>(selector) ?? undefined;
    return {
      header: find(".window-header"),
      title: find(".window-title"),
      close: find("[data-action=close]"),
      controlsDropdown: find(".controls-dropdown"),
      content: find(".window-content"),
    };
  }

  render(options: boolean | RenderOptions = {}, legacyOptions: RenderOptions = {}): Promise<this> {
    return this.#inTurn(() =>
      this.#render(typeof options === "boolean" ? { ...legacyOptions, force: options } : { ...options }),
    );
  }

  close(options: object = {}): Promise<this> {
    return this.#inTurn(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this.#element.remove();
      this.#element = null;
      this.#state = STATES.CLOSED;
      instances.delete(this.id);
      this._onClose(options);
      this.dispatchEvent(new Event("close"));
      callClassHooks(this, ApplicationV2, "close{}");
    });
  }

  /** Renders and closes never overlap, and one that fails does not hold up the next. */
  #inTurn(step: () => Promise<void>): Promise<this> {
    const result = this.#turn.then(step).then(() => this);
    this.#turn = result.catch(() => undefined);
    // A promise of the caller's own, so that a failure that nobody awaits is still reported.
    return result.then();
  }

  async #render(options: RenderOptions): Promise<void> {
    options.isFirstRender = !this.#element;
    if (options.isFirstRender && !options.force) return;
    if (this._canRender(options) === false) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    const result = await this._renderHTML(context, options);

    if (options.isFirstRender) {
      this.#element = await this._renderFrame(options);
      this._attachFrameListeners();
    }
    this._replaceHTML(result, this.window.content ?? this.element, options);
    if (options.isFirstRender) this._insertElement(this.element, options);
    else this.#placeAskedFor(options)?.append(this.element);
    if (options.isFirstRender || options.window?.title) {
      this.window.title?.replaceChildren(options.window?.title ?? this.title);
    }
    instances.set(this.id, this);
    this.#state = STATES.RENDERED;
    this.setPosition(options.position);
    if (options.force) this.bringToFront();

    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.dispatchEvent(new Event("render"));
    callClassHooks(this, ApplicationV2, "render{}", this._hookElement, context, options);
    if (options.isFirstRender) this.element.querySelector<HTMLElement>("[autofocus]")?.focus();
  }

  // The steps of the life cycle, for subclasses to extend.
  _canRender(_options: RenderOptions): boolean {
    return true;
  }
  _configureRenderOptions(_options: RenderOptions): void {}
  async _preFirstRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: object): Promise<void> {}
  _onClose(_options: object): void {}
  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}

  async _prepareContext(_options: RenderOptions): Promise<Context> {
    const [group, ...others] = Object.keys((this.constructor as typeof ApplicationV2).TABS);
    return group && others.length === 0 && game.release.generation >= 13
      ? { tabs: this._prepareTabs(group) }
      : {};
  }

  async _renderHTML(_context: Context, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} cannot render: it does not implement _renderHTML.`);
  }

  _replaceHTML(result: unknown, content: HTMLElement, _options: RenderOptions): void {
    content.replaceChildren(...([result].flat() as Node[]));
  }

  /** The body of the detached window that the options name, or of a new one. */
  #placeAskedFor({ window }: RenderOptions): HTMLElement | undefined {
    if (!window?.detached || game.release.generation < 14) return undefined;
    const view = detached.windows.get(window.windowId ?? "")?.window ?? detached.openWindow();
    return view.document.body;
  }

  _insertElement(element: HTMLElement, options: RenderOptions): void {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else (this.#placeAskedFor(options) ?? document.body).append(element);
  }

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const { tag, classes, window } = this.options;
    const frame = h(tag, { id: this.id, class: classes.join(" ") });
    if (!this.hasFrame) return frame;

    const controls = this.#headerControls();
    const headerButton = (action: string, label: string, picture: string) =>
      h("button", {
        type: "button",
        class: `header-control icon fa-solid ${picture}`,
        "data-action": action,
        "aria-label": t(label),
      });
    const titleId = `${this.id}-title`;
    const handle = window.resizable && h("div", { class: "window-resize-handle" });
    frame.classList.add("application");
    if (tag === "div") frame.role = "dialog";
    frame.setAttribute("aria-labelledby", titleId);
    frame.append(
      h(
        "header",
        { class: "window-header" },
        window.icon && icon(`window-icon fa-fw ${window.icon}`),
        h("h1", { id: titleId, class: "window-title" }),
        controls.length > 0 && headerButton("toggleControls", "TABLE.MoreControls", "fa-ellipsis-vertical"),
        headerButton("close", "Close", "fa-xmark"),
      ),
      h("menu", { class: "controls-dropdown" }, ...controls),
      h("section", { class: ["window-content", ...window.contentClasses].join(" ") }),
      handle || "",
    );
    makeMovable(this, frame, handle);
    return frame;
  }

  _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }

  #headerControls(): HTMLElement[] {
    const controls = this._getHeaderControls();
    if (game.release.generation >= 13) callClassHooks(this, ApplicationV2, "getHeaderControls{}", controls);
    return controls
      .filter(({ visible = true }) => (typeof visible === "function" ? visible.call(this) : visible))
      .map(({ action, label, icon: picture, onClick }) =>
        h(
          "li",
          { class: "header-control", "data-action": action, click: onClick },
          h("button", { type: "button", class: "control" }, icon(`fa-fw ${picture}`), t(label)),
        ),
      );
  }

  _attachFrameListeners(): void {
    this.element.addEventListener("click", (event) => this.#onClick(event));
    this.form?.addEventListener("submit", (event) => this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event: MouseEvent): void {
    const target = closest(event, "[data-action]");
    const { action, tab, group } = target?.dataset ?? {};
    this.window.controlsDropdown?.classList.toggle(
      "expanded",
      action === "toggleControls" ? undefined : false,
    );
    if (!target || !action) return;
    const entry = this.options.actions[action];
    if (action === "close") this.close();
    else if (action === "tab" && tab && group) this.changeTab(tab, group);
    else if (entry) (typeof entry === "function" ? entry : entry.handler).call(this, event, target);
    else this._onClickAction(event, target);
  }

  async _onSubmitForm({ handler, closeOnSubmit }: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    if (this.form) await handler?.call(this, event, this.form, new FormDataExtended(this.form));
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(form: FormOptions, event: Event): void {
    if (form.submitOnChange) this._onSubmitForm(form, event);
  }

  submit(): Promise<void> {
    return this._onSubmitForm({ ...this.options.form, closeOnSubmit: false }, new Event("submit"));
  }

  _prepareTabs(group: string): Record<string, object> {
    const {
      tabs = [],
      initial = null,
      labelPrefix,
    } = (this.constructor as typeof ApplicationV2).TABS[group] ?? {};
    this.tabGroups[group] ??= initial;
    const prepared = tabs.map((tab) => {
      const active = this.tabGroups[group] === tab.id;
      return [
        tab.id,
        { label: `${labelPrefix}.${tab.id}`, ...tab, group, active, cssClass: active ? "active" : "" },
      ];
    });
    return Object.fromEntries(prepared);
  }

  changeTab(tab: string, group: string): void {
    for (const element of this.element.querySelectorAll<HTMLElement>(`[data-group="${group}"][data-tab]`)) {
      element.classList.toggle("active", element.dataset.tab === tab);
    }
    this.tabGroups[group] = tab;
  }

  setPosition(position: Position = {}): Position {
    Object.assign(this.position, position);
    if (this.#element && this.hasFrame && this.options.window.positioned) {
      this.position = place(this.#element, this.position);
    }
    return this.position;
  }

  bringToFront(): void {
    if (this.#element && this.hasFrame) raise(this.#element);
  }
}
