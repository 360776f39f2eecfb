import { game } from "../core/game";
import { ui } from "../ui/registry";
import { h } from "./dom";
import { t } from "./localize";
import { DialogV2 } from "./v2/dialog";

async function post(route: string, query: { target: string }, body?: File) {
  const parameters = new URLSearchParams({ ...query, allowed: String(game.user.can("FILES_UPLOAD")) });
  return (
    await fetch(`${game.data.prefix}/user-data/${route}?${parameters}`, { method: "POST", body })
  ).json();
}

/** The table has no files to browse, so it asks for a path. */
export class FilePicker {
  static readonly implementation = FilePicker;

  /** Rejects if the folder is there already, or its parent is not. */
  static async createDirectory(_source: string, target: string): Promise<string> {
    const reply = await post("directory", { target });
    if (reply.error) throw new Error(reply.error);
    return target;
  }

  /** Gives false, after an error notice, if the server refuses the file. */
  static async upload(_source: string, path: string, file: File, _body = {}, { notify = true } = {}) {
    const reply = await post("upload", { target: `${path}/${file.name}` }, file);
    if (reply.error) ui.notifications.error(reply.error);
    else if (notify) ui.notifications.info(reply.message);
    return reply.error ? false : reply;
  }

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
