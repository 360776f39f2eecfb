/** Library files, and Foundry's own exports of items. */

import * as v from "valibot";
import type { Data } from "../../../base/module";
import { asRefusal, refusal } from "../../../base/refused";
import { say } from "../../../base/words";
import type { Integration } from "../../../contracts/integration";
import { core, type LibraryFile } from "../../../core";
import { requireIntegration } from "../../../engine/current";
import { exportedFrom } from "../../../foundry/documents";
import { readText, saveText } from "../../../foundry/files";
import { ask } from "../../../ui/dialog";
import { detailsOf, type Held } from "../store";
import { setTrust } from "../trust";
import { sortItems } from "./adding";
import { decide, report } from "./asking";
import type { Candidate } from "./entries";
import { type Progress, type Sorted, sort, takeIn } from "./intake";

const VERSION = 1;
const MOST_MEGABYTES = 200;
/** What a decoder leaves in place of bytes that are not in its encoding. */
const UNDECODED = "\ufffd";

const libraryFile = v.looseObject({ version: v.number(), entries: v.array(v.unknown()) });
const rival = v.object({
  world: v.string(),
  content: v.unknown(),
  fields: v.optional(v.array(v.array(v.string()))),
  against: v.optional(v.string()),
});
const filedEntry = v.fallback(
  v.object({ id: v.string(), content: v.unknown(), rivals: v.optional(v.array(rival)) }),
  { id: "?", content: null },
);
const exportedItem = v.looseObject({ name: v.string(), type: v.string(), items: v.optional(v.never()) });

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
  const text = JSON.stringify({ version: VERSION, entries } as LibraryFile, null, 1);
  saveText(text.replaceAll(UNDECODED, "\\ufffd"), `scriptorium-${game.world.id}.json`);
}

async function parse(file: File): Promise<{ text: string; json: unknown }> {
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    throw refusal("file-too-large", { file: file.name, limit: MOST_MEGABYTES });
  const text = await readText(file);
  if (!text.trim()) throw refusal("file-empty", { file: file.name });
  if (text.includes(UNDECODED) || text.includes("\0")) throw refusal("file-encoding", { file: file.name });
  try {
    return { text, json: JSON.parse(text) };
  } catch (error) {
    throw refusal("file-not-json", { file: file.name, detail: (error as Error).message });
  }
}

function itemOf(data: Data & { name: string; type: string }): Item {
  const system = exportedFrom(data) ?? game.system.id;
  if (system !== game.system.id) throw refusal("other-system", { system: String(system) });
  if (!(Item.TYPES as string[]).includes(data.type)) throw refusal("not-an-item");
  const { _id, folder: _folder, ownership: _ownership, _stats, ...own } = data;
  return new Item.implementation(own as never);
}

async function sortFile(integration: Integration | undefined, name: string, json: unknown): Promise<Sorted> {
  if (v.is(libraryFile, json)) {
    if (json.version > VERSION) throw refusal("newer-data", { version: json.version, supported: VERSION });
    return sort(json.entries.map((entry) => v.parse(filedEntry, entry) as Candidate));
  }
  const exported = [json].flat();
  if (exported.length === 0 || !v.is(v.array(exportedItem), exported))
    throw refusal("file-not-library", { file: name });
  const refused: string[] = [];
  const items = exported.flatMap((data) => {
    try {
      return itemOf(data);
    } catch (error) {
      refused.push(asRefusal(error).about(data.name).message);
      return [];
    }
  });
  return sortItems(requireIntegration(integration), items, refused);
}

export async function importFile(
  integration: Integration | undefined,
  file: File,
  progress: Progress,
): Promise<void> {
  const { text, json } = await parse(file);
  const sorted = await sortFile(integration, file.name, json);
  const decision = await decide(sorted, file.name);
  if (!decision) return;
  const source = { id: `file-${core.derivedId(text, "file")}`, name: file.name };
  if (decision.trusted) await setTrust(source, true);
  report(await takeIn(sorted, decision, [source], progress));
}
