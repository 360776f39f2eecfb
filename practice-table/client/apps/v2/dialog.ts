import DOMPurify from "dompurify";
import { game } from "../../core/game";
import { h, icon, parseHTML } from "../dom";
import { t } from "../localize";
import { ApplicationV2, type RenderOptions } from "./application";
import { mergeOptions, type Options } from "./options";

/** Callbacks get the `<dialog>` element in generation 12 and the application from 13. */
type Subject = DialogV2 | HTMLElement;

interface Button {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: "submit" | "button";
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: Subject) => unknown;
}

type DialogOptions = Options & {
  content?: string | HTMLElement;
  buttons?: Button[];
  modal?: boolean;
  rejectClose?: boolean;
  submit?: (result: unknown, dialog: Subject) => unknown;
  render?: (event: Event, dialog: Subject) => unknown;
  close?: (event: Event, dialog: Subject) => unknown;
};

const narrow = (options: DialogOptions) => mergeOptions([{ position: { width: 400 } }, options]);

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Options = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
  };

  /** Resolves to what the chosen button's callback returns, or else to its action. */
  static wait(options: DialogOptions): Promise<unknown> {
    const { rejectClose = game.release.generation < 13, render, close } = options;
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown, subject: Subject) => {
        await options.submit?.(result, subject);
        resolve(result);
      };
      const dialog = new DialogV2({ ...options, submit });
      dialog.addEventListener("render", (event) => render?.(event, dialog.#subject));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed without pressing a button."));
        else resolve(result ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, ...options }: DialogOptions & { yes?: Partial<Button>; no?: Partial<Button> }) {
    const buttons: Button[] = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      {
        action: "no",
        label: "No",
        icon: "fa-solid fa-xmark",
        default: !yes?.default,
        callback: () => false,
        ...no,
      },
    ];
    return DialogV2.wait({ ...narrow(options), buttons: [...buttons, ...(options.buttons ?? [])] });
  }

  static prompt({ ok, ...options }: DialogOptions & { ok?: Partial<Button> }) {
    const button: Button = {
      action: "ok",
      label: "Confirm",
      icon: "fa-solid fa-check",
      default: true,
      ...ok,
    };
    return DialogV2.wait({ ...narrow(options), buttons: [button, ...(options.buttons ?? [])] });
  }

  get #config(): DialogOptions {
    return this.options;
  }

  get #subject(): Subject {
    return game.release.generation < 13 ? this.element : this;
  }

  override async _renderHTML(): Promise<HTMLFormElement> {
    const { content = "", buttons = [] } = this.#config;
    if (buttons.length === 0) throw new Error("A dialog needs at least one button.");
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const controls = buttons.map((button) =>
      h(
        "button",
        {
          type: button.type ?? "submit",
          class: button.class,
          "data-action": button.action,
          disabled: button.disabled,
          autofocus: button === preferred,
          click: (event: Event) => this.#choose(button, event),
        },
        button.icon && icon(button.icon),
        h("span", {}, t(button.label)),
      ),
    );
    return h(
      "form",
      {
        class: "dialog-form standard-form",
        autocomplete: "off",
        submit: (event: Event) => event.preventDefault(),
      },
      h("div", { class: "dialog-content standard-form" }, parseHTML(DialogV2.#markup(content))),
      h("footer", { class: "form-footer" }, ...controls),
    );
  }

  /** Only an element's markup is used, so listeners on it are lost, as in Foundry. */
  static #markup(content: string | HTMLElement): string {
    if (game.release.generation < 13) return String(content);
    return typeof content === "string" ? DOMPurify.sanitize(content) : content.innerHTML;
  }

  override _insertElement(element: HTMLDialogElement, options: RenderOptions): void {
    super._insertElement(element, options);
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      void this.close();
    });
    element.addEventListener("cancel", () => this.close());
    if (this.#config.modal) element.showModal();
    else element.show();
  }

  async #choose(button: Button, event: Event): Promise<void> {
    event.preventDefault();
    const control = event.currentTarget as HTMLButtonElement;
    const result = (await button.callback?.(event, control, this.#subject)) ?? button.action;
    await this.#config.submit?.(result, this.#subject);
    if (this.options.form.closeOnSubmit) await this.close({ submitted: true });
  }
}
