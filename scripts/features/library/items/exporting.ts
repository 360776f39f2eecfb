/** Writing entries to a library file. */

import { say } from "../../../base/words";
import type { LibraryFile } from "../../../core";
import { saveText } from "../../../foundry/files";
import { ask } from "../../../ui/dialog";
import type { Held } from "../store/holdings";
import { detailsOf } from "../store/holdings";

export const FILE_VERSION = 1;

/** Nothing, if the GM cancels. */
async function wantsPrivate(count: number): Promise<boolean | undefined> {
  if (count === 0) return false;
  return ask("library-export", {
    title: say("Library.Window.Export"),
    icon: "fa-solid fa-file-export",
    submit: say("Library.Window.Export"),
    template: "checklist",
    context: {
      text: say("Library.Export.Question", { count }),
      options: [{ value: "private", label: say("Library.Export.Private") }],
    },
    read: ({ chosen }) => chosen !== null,
  });
}

/** Open conflicts go with every side. What was changed only here goes only if the GM says so. */
export async function exportLibrary(helds: Held[]): Promise<void> {
  const whole = await wantsPrivate(helds.filter(({ holding }) => holding.onlyHere).length);
  if (whole === undefined) return;
  const entries = helds.flatMap((held) => {
    const { id, content, rivals, holding } = held;
    if (rivals.length === 0 && !holding.onlyHere) return content === null ? [] : { id, content };
    return detailsOf(held)[whole ? "filedWhole" : "filed"] ?? [];
  });
  const text = JSON.stringify({ version: FILE_VERSION, entries } as LibraryFile, null, 1);
  saveText(text, `scriptorium-${game.world.id}.json`);
}
