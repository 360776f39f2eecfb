import { flattenObject, getProperty } from "../../core/utils";
import { disableFields, FormDataExtended } from "../form-data";
import { editInPlace } from "../rich-text";
import { Application, type ApplicationOptions } from "./application";

interface SubmitOptions {
  updateData?: Record<string, unknown> | null;
  preventClose?: boolean;
}

export abstract class FormApplication<Subject extends object = object> extends Application {
  static override get defaultOptions(): ApplicationOptions {
    const form = { closeOnSubmit: true, submitOnChange: false, submitOnClose: false, editable: true };
    return { ...Application.defaultOptions, classes: ["form"], ...form };
  }

  object: Subject;
  form: HTMLFormElement | null = null;
  #submitting = false;

  constructor(object: Subject, options: Partial<ApplicationOptions> = {}) {
    super(options);
    this.object = object;
  }

  abstract _updateObject(event: Event, formData: Record<string, unknown>): Promise<unknown>;

  get isEditable(): boolean {
    return Boolean(this.options.editable);
  }

  override getData(_options?: object): object {
    return { object: this.object, options: this.options, title: this.title };
  }

  override _activateCoreListeners(html: JQuery): void {
    super._activateCoreListeners(html);
    this.form = html.parent().find("form")[0] ?? null;
    if (!this.form) return;
    this.form.onsubmit = (event) => this._onSubmit(event);
    if (!this.isEditable) disableFields(this.form);
  }

  override activateListeners(html: JQuery): void {
    if (!this.isEditable) return;
    html.on("change", "input, select, textarea", (event) =>
      this._onChangeInput(event.originalEvent ?? new Event("change")),
    );
    html.find(".editor-edit").on("click", ({ currentTarget }) => {
      const content = currentTarget.parentElement?.querySelector<HTMLElement>("[data-edit]");
      const path = content?.dataset.edit;
      if (!content || !path) return;
      const source = String(getProperty(this.object, path) ?? "");
      editInPlace(content, source, (text) =>
        this.submit({ updateData: { [path]: text }, preventClose: true }),
      );
    });
  }

  async _onChangeInput(event: Event): Promise<void> {
    if (this.options.submitOnChange) await this._onSubmit(event);
  }

  _getSubmitData(updateData?: Record<string, unknown> | null): Record<string, unknown> {
    return { ...(this.form && new FormDataExtended(this.form).object), ...flattenObject(updateData ?? {}) };
  }

  async _onSubmit(event: Event, { updateData, preventClose }: SubmitOptions = {}): Promise<void> {
    event.preventDefault();
    if (!this.form?.isConnected || !this.isEditable || this.#submitting) return;
    this.#submitting = true;
    try {
      await this._updateObject(event, this._getSubmitData(updateData));
    } finally {
      this.#submitting = false;
    }
    if (this.options.closeOnSubmit && !preventClose) await this.close({ submit: false });
  }

  async submit(options: SubmitOptions = {}): Promise<this> {
    await this._onSubmit(new Event("submit"), options);
    return this;
  }

  override async close(options: { submit?: boolean } = {}): Promise<void> {
    if (options.submit ?? this.options.submitOnClose) await this.submit({ preventClose: true });
    await super.close(options);
  }
}
