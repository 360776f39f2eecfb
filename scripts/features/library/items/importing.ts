/** Taking in a file or pasted text: a list of spells, a library's own file, or Foundry's exports of items. */

import * as v from "valibot";
import type { Data } from "../../../base/module";
import { onDemand } from "../../../base/on-demand";
import { asRefusal, refusal, requireGM } from "../../../base/refused";
import type { Progress } from "../../../base/slices";
import { say } from "../../../base/words";
import type { Integration } from "../../../contracts/integration";
import { core } from "../../../core";
import { requireIntegration } from "../../../engine/current";
import { exportedFrom } from "../../../foundry/documents";
import { ask } from "../../../ui/dialog";
import { held } from "../store/holdings";
import { setTrust } from "../trust";
import { sortItems } from "./adding";
import { decide, report } from "./asking";
import type { Candidate } from "./entries";
import { FILE_VERSION } from "./exporting";
import type { Sorted, Taken } from "./intake";
import { sort, takeIn } from "./intake";
import { usualReach } from "./reach";

const libraryFile = v.looseObject({ version: v.number(), entries: v.array(v.unknown()) });
const withPictures = v.object({ pictures: v.record(v.string(), v.string()) });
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

function itemOf(data: Data & { name: string; type: string }): Item {
  const system = exportedFrom(data) ?? game.system.id;
  if (system !== game.system.id) throw refusal("other-system", { system: String(system) });
  if (!(Item.TYPES as string[]).includes(data.type)) throw refusal("not-an-item");
  // Before Foundry 10, an item's own fields were under `data`.
  const {
    _id,
    folder: _folder,
    ownership: _ownership,
    _stats,
    data: old,
    permission: _permission,
    ...own
  } = data;
  return new Item.implementation({ system: old, ...own } as never);
}

async function sortDocuments(
  integration: Integration | undefined,
  name: string,
  json: unknown,
  progress?: Progress,
): Promise<Sorted> {
  if (v.is(libraryFile, json)) {
    if (json.version > FILE_VERSION)
      throw refusal("newer-data", { version: json.version, supported: FILE_VERSION });
    return sort(
      json.entries.map((entry) => v.parse(filedEntry, entry) as Candidate),
      [],
      progress,
    );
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
  return sortItems(requireIntegration(integration), items, { refused, progress });
}

/** The readers and their parsers are loaded when they are first needed. */
async function read(integration: Integration | undefined, given: File | string) {
  requireGM();
  const lists = await onDemand(import("../lists"));
  const vocabulary = lists.vocabularyFor(integration?.adapter.spellLayout());
  const file = typeof given === "string" ? say("Library.List.Pasted") : given.name;
  const reading =
    typeof given === "string"
      ? lists.readPasted(given, vocabulary)
      : (lists.sizeFault(given) ??
        (await lists.readBytes(new Uint8Array(await given.arrayBuffer()), vocabulary, file)));
  if (reading.type === "fault") throw refusal(reading.code, { file, ...reading.facts });
  if (reading.type === "list" && reading.rows.length === 0 && !reading.unclosed)
    throw refusal("file-no-spells", { file });
  return { lists, reading, file };
}

async function savePicturesOf(json: unknown, { refused: _refused, ...entries }: Sorted): Promise<void> {
  if (!v.is(withPictures, json)) return;
  const { unpackPictures } = await onDemand(import("../pictures/filing"));
  await unpackPictures(entries, json.pictures);
}

/** Only documents can carry effects, so only their file is a source that may need trust. */
const sourceOf = (text: string, name: string) => ({ id: `file-${core.derivedId(text, "file")}`, name });

export async function importAsking(
  integration: Integration | undefined,
  given: File | string,
  progress: Progress,
): Promise<void> {
  const { lists, reading, file } = await read(integration, given);
  if (reading.type === "documents") {
    const sorted = await sortDocuments(integration, file, reading.json, progress);
    const decision = await decide(sorted, file);
    if (!decision) return;
    const source = sourceOf(reading.text, file);
    if (decision.trusted) await setTrust(source, true);
    await savePicturesOf(reading.json, sorted);
    return report(await takeIn(sorted, decision, [source], progress));
  }
  progress(0, 0);
  const matching = await lists.askMatching(requireIntegration(integration), reading, file);
  if (!matching) return;
  const sorted = await lists.sortList(requireIntegration(integration), reading, matching, progress);
  const asks = sorted.different.length + sorted.removed.length > 0;
  const decision = asks ? await decide(sorted) : { choices: [], revived: [] };
  if (decision) report(await takeIn(sorted, decision, [], progress));
}

/** `api.library.import`. What the GM has removed stays removed, and counts as different. */
export async function importFile(
  integration: Integration | undefined,
  given: File,
  update: boolean,
): Promise<Taken> {
  if (!(given instanceof Blob)) throw refusal("not-a-file");
  const { lists, reading, file } = await read(integration, given);
  const sorted =
    reading.type === "list"
      ? await lists.sortList(requireIntegration(integration), reading, undefined)
      : await sortDocuments(integration, file, reading.json);
  if (reading.type === "documents") await savePicturesOf(reading.json, sorted);
  const choices = sorted.different.map(({ id }) => (update ? usualReach(held(id)) : "skip"));
  const taken = await takeIn(
    sorted,
    { choices, revived: [] },
    reading.type === "list" ? [] : [sourceOf(reading.text, file)],
  );
  return { ...taken, different: taken.different + sorted.removed.length };
}

export async function askPasted(integration: Integration | undefined): Promise<string | undefined> {
  let box: HTMLTextAreaElement;
  return ask("intake", {
    title: say("Library.List.Paste"),
    icon: "fa-solid fa-paste",
    submit: say("Next"),
    template: "library/paste",
    width: 560,
    context: {},
    wire(form) {
      box = form.querySelector("textarea") as HTMLTextAreaElement;
    },
    // As it was pasted, since a row may begin with an empty cell.
    read: () => box.value,
    attempt: async (text) => void (await read(integration, text)),
  });
}
