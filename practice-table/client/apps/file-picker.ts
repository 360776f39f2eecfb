import { h } from "./dom";
import { t } from "./localize";
import { DialogV2 } from "./v2/dialog";

/** The table has no files to browse, so it asks for a path. */
export class FilePicker {
  static readonly implementation = FilePicker;

  constructor(readonly options: { current?: string; callback?(path: string): unknown } = {}) {}

  async browse(): Promise<void> {
    const input = h("input", { type: "text", name: "path", value: this.options.current });
    await DialogV2.prompt({
      window: { title: "TABLE.ChooseFile" },
      content: h("label", {}, t("TABLE.FilePath"), input).outerHTML,
      ok: { callback: (_, { form }) => this.options.callback?.(form?.querySelector("input")?.value ?? "") },
      rejectClose: false,
    });
  }

  render(): Promise<void> {
    return this.browse();
  }
}
