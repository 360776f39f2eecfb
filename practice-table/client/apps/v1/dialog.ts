import $ from "jquery";
import { closest, h, parseHTML } from "../dom";
import { t } from "../localize";
import { Application, type ApplicationOptions } from "./application";

type Html = JQuery | HTMLElement | undefined;
type Callback = (html: Html, event?: Event) => unknown;

interface DialogButton {
  label?: string;
  icon?: string;
  condition?: boolean;
  disabled?: boolean;
  callback?: Callback;
}

interface DialogData {
  title?: string;
  content?: string;
  buttons?: Record<string, DialogButton>;
  default?: string;
  render?: Callback;
  close?: Callback;
}

interface Shortcut extends DialogData {
  rejectClose?: boolean;
  options?: Partial<ApplicationOptions>;
}

const CHECK = '<i class="fas fa-check"></i>';

export class Dialog extends Application {
  static override get defaultOptions(): ApplicationOptions {
    return { ...Application.defaultOptions, classes: ["dialog"], width: 400, jQuery: true };
  }

  /** Resolves to what the chosen button's callback returns, or else to its id. */
  static wait(data: DialogData, options?: Partial<ApplicationOptions>): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const buttons = Object.entries(data.buttons ?? {}).map(([id, button]) => {
        const callback: Callback = (html, event) =>
          resolve(button.callback ? button.callback(html, event) : id);
        return [id, { ...button, callback }];
      });
      const close: Callback = (html) =>
        data.close ? resolve(data.close(html)) : reject(new Error("The dialog was closed without a choice."));
      new Dialog({ ...data, buttons: Object.fromEntries(buttons), close }, options).render(true);
    });
  }

  static confirm(
    config: Shortcut & { yes?: Callback; no?: Callback; defaultYes?: boolean },
  ): Promise<unknown> {
    const { yes = () => true, no = () => false, defaultYes = true, rejectClose = false } = config;
    const buttons = {
      yes: { icon: CHECK, label: t("Yes"), callback: yes },
      no: { icon: '<i class="fas fa-times"></i>', label: t("No"), callback: no },
    };
    const close = rejectClose ? undefined : () => null;
    return Dialog.wait({ ...config, buttons, default: defaultYes ? "yes" : "no", close }, config.options);
  }

  static prompt(config: Shortcut & { label?: string; callback?: Callback }): Promise<unknown> {
    const buttons = { ok: { icon: CHECK, label: config.label, callback: config.callback } };
    const close = config.rejectClose === false ? () => null : undefined;
    return Dialog.wait({ ...config, buttons, default: "ok", close }, config.options);
  }

  data: DialogData;

  constructor(data: DialogData, options?: Partial<ApplicationOptions>) {
    super(options);
    this.data = data;
  }

  override get title(): string {
    return this.data.title ?? "";
  }

  override async _renderInner(): Promise<JQuery> {
    const buttons = Object.entries(this.data.buttons ?? {})
      .filter(([, button]) => button.condition !== false)
      .map(([id, button]) =>
        h(
          "button",
          {
            type: "button",
            class: `dialog-button ${id}${id === this.data.default ? " default bright" : ""}`,
            "data-button": id,
            disabled: button.disabled,
            click: (event: Event) => this.submit(button, event),
          },
          parseHTML(`${button.icon ?? ""} ${button.label ?? ""}`),
        ),
      );
    return $([
      h("div", { class: "dialog-content" }, parseHTML(this.data.content ?? "")),
      h("div", { class: "dialog-buttons" }, ...buttons),
    ] as HTMLElement[]);
  }

  override activateListeners(html: JQuery): void {
    html.on("submit", (event) => event.preventDefault());
    html.on("keydown", ({ originalEvent: event }) => {
      if (event?.key !== "Enter" || closest(event, "textarea, button")) return;
      event.preventDefault();
      html.find(".dialog-button.default").trigger("click");
    });
    html.find(".dialog-button.default").trigger("focus");
    this.data.render?.(this.#shape(html));
  }

  submit(button: DialogButton, event?: Event): void {
    button.callback?.(this.#shape(this.element), event);
    this.close();
  }

  override async close(options?: object): Promise<void> {
    this.data.close?.(this.#shape(this.element));
    await super.close(options);
  }

  #shape(html: JQuery): Html {
    return this.options.jQuery ? html : html[0];
  }
}
