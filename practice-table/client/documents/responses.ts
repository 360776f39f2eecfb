/** The second half of a write, on every client: apply it, rebuild, call the hooks, redraw. */
import { uuidSteps } from "../../common/ids";
import { applyPackChange, applyWrite } from "../../common/store";
import type { PackChange, WorldDocumentName, Write } from "../../protocol";
import { game } from "../core/game";
import { Hooks } from "../core/hooks";
import { withOperators } from "../data/operators";
import { ui } from "../ui";
import { CompendiumCollection } from "./compendium";
import type { Document } from "./document";
import { childOf, fromUuidSync } from "./uuid";

export function receiveWrite(write: Write, userId: string): Document[] {
  const { action, documentName, parentUuid, entries } = write;
  const parent = fromUuidSync(parentUuid) as Document | null;
  const pack = game.packs.get(write.pack);
  const options = { ...write.options, parent, ...(pack && { pack: pack.collection }) };
  const ids = entries.map(({ _id }) => _id);
  const find = () => pack?.load(ids) ?? ids.map((id) => childOf(parent, documentName, id) as Document);

  const before = find();
  applyWrite(game.data.store, write);
  pack?.followWrite(ids);
  const dependants = pack ? [] : rebuild(write);
  const documents = action === "delete" ? before : find();

  for (const [index, document] of documents.entries()) {
    const entry = withOperators(entries[index] ?? {});
    if (action === "create") document._onCreate(entry, options, userId);
    else if (action === "update") document._onUpdate(entry, options, userId);
    else document._onDelete(options, userId);
    Hooks.callAll(
      `${action}${documentName}`,
      document,
      ...(action === "update" ? [entry] : []),
      options,
      userId,
    );
  }

  if (pack && game.release.generation >= 13)
    Hooks.callAll("updateCompendium", pack, documents, options, userId);

  if (write.options.render !== false) {
    const context = { renderContext: `${action}${documentName}`, renderData: entries };
    const changed = action === "update" ? documents : [];
    for (const document of [...changed, ...lineage(parent), ...dependants]) document.render(false, context);
    if (!parent) (pack ?? game.collections.get(documentName))?.render(false, context);
  }
  if (action === "create" && write.options.renderSheet && userId === game.userId) {
    for (const document of documents) document.sheet?.render(true);
  }
  return documents;
}

export function receivePackChange(change: PackChange): CompendiumCollection | undefined {
  applyPackChange(game.data.store, change);
  const pack = "create" in change ? new CompendiumCollection(change.create) : game.packs.get(change.delete);
  if ("delete" in change) game.packs.delete(change.delete);
  else if (pack) game.packs.set(pack.collection, pack);
  void ui.compendium?.render();
  return pack;
}

/** Rebuilds the top-level documents that a write touched. Returns the token actors based on them. */
function rebuild({ parentUuid, documentName, entries }: Write): Document[] {
  const [root] = uuidSteps(parentUuid ?? "");
  const name = (root?.[0] ?? documentName) as WorldDocumentName;
  const ids = root ? [root[1]] : entries.map(({ _id }) => _id);
  game.collections.get(name)?.follow(game.data.store[name], (id) => ids.includes(id));
  if (name !== "Actor") return [];

  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  const unlinked = tokens.filter((token) => !token.actorLink && ids.includes(token.actorId));
  for (const token of unlinked) token.reset();
  return unlinked.flatMap((token) => token.builtActor ?? []);
}

function lineage(document: Document | null): Document[] {
  return document ? [document, ...lineage(document.parent)] : [];
}
