/** Writing entries to a library file. */

import { onDemand } from "../../../base/on-demand";
import { notify, say } from "../../../base/words";
import { saveText } from "../../../foundry/files";
import { type Group, valuesIn } from "../../../foundry/forms";
import { ask } from "../../../ui/dialog";
import { MOST_JSON_MEGABYTES } from "../lists/limits";
import { picturesIn } from "../pictures/addresses";
import { bringPictures } from "../pictures/bringing";
import type { Held } from "../store/holdings";
import { detailsOf, held as heldAt } from "../store/holdings";
import { pairedWith } from "../sync";
import { makeOwnPortable } from "./portable";

export const FILE_VERSION = 1;

/** A file must not be too large to import. */
const MOST_CHARACTERS = (MOST_JSON_MEGABYTES - 1) * 2 ** 20;

/** What the GM ticks, or nothing if they cancel. */
async function askExtras(helds: Held[]): Promise<string[] | undefined> {
  const count = helds.filter(({ holding }) => holding.onlyHere).length;
  const pictures = picturesIn(helds.map(({ content }) => content)).size;
  if (count + pictures === 0) return [];
  return ask("library-export", {
    title: say("Library.Window.Export"),
    icon: "fa-solid fa-file-export",
    submit: say("Library.Window.Export"),
    template: "checklist",
    context: {
      text: count > 0 ? say("Library.Export.Question", { count }) : say("Library.Export.WithPictures"),
      options: [
        count > 0 && { value: "private", label: say("Library.Export.Private") },
        pictures > 0 && {
          value: "pictures",
          label: say("Library.Export.Pictures", { count: pictures }),
          checked: true,
        },
      ].filter(Boolean),
    },
    read: ({ chosen }: { chosen: Group }) => valuesIn(chosen),
  });
}

/** Open conflicts go with every side. What was changed only here goes only if the GM says so. */
export async function exportLibrary(chosen: Held[]): Promise<void> {
  if (!pairedWith()?.reader) await makeOwnPortable();
  const helds = chosen.map((one) => heldAt(one.id) ?? one);
  const extras = await askExtras(helds);
  if (!extras) return;
  const entries = helds.flatMap((held) => {
    const { id, content, rivals, holding } = held;
    if (rivals.length === 0 && !holding.onlyHere) return content === null ? [] : { id, content };
    return detailsOf(held)[extras.includes("private") ? "filedWhole" : "filed"] ?? [];
  });
  const print = (more = {}) => JSON.stringify({ version: FILE_VERSION, entries, ...more }, null, 1);
  const name = `scriptorium-${game.world.id}.json`;
  if (!extras.includes("pictures")) return saveText(print(), name);
  await bringPictures(helds);
  const { filedPictures } = await onDemand(import("../pictures/filing"));
  const { pictures, leftOut } = await filedPictures(entries, MOST_CHARACTERS - new Blob([print()]).size);
  saveText(print({ pictures }), name);
  if (leftOut > 0)
    notify("warn", say("Library.Export.LeftOut", { count: leftOut, limit: MOST_JSON_MEGABYTES }));
}
