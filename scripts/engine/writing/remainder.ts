/** What is still to be written for a claim, given all that has happened since it was made. No edit is replaced. */

import type { Data } from "../../base/module";
import { ifReadable } from "../../base/refused";
import type { Integration } from "../../contracts/integration";
import type { Creation, Edit, Removal, Write } from "../../contracts/writes";
import { actorAt } from "../../foundry/actors";
import { withUpdates } from "../../foundry/flags";
import { latestClaim } from "./claims";
import { difference, digests, isSame, type Values, writtenAt } from "./values";
import { isAmiss, type Watch } from "./watching";
import { APPLIED, editedPaths, idOf, isCard, isInPlace, parentOf, removalOf } from "./writes";

/** The author of a message can read it, so a player cannot post one that is not for them. */
export function mayWrite(write: Write): boolean {
  if (write.type !== "create") return writtenAt(write.uuid)?.isOwner ?? true;
  if (!isCard(write)) return writtenAt(parentOf(write))?.isOwner ?? false;
  const { whisper = [], author } = write.data as { whisper?: string[]; author?: string };
  return game.user.isGM || author === game.user.id || whisper.length === 0 || whisper.includes(game.user.id);
}

/**
 * The changes that leave each edited value as it is, but for moving an amount by as much as before. One that
 * has been typed too low for that stays too, as if the action had come first.
 */
function around(write: Edit, values: Values, edited: string[]): Data {
  const changes = Object.entries(write.changes).flatMap(([path, after]) => {
    if (!edited.includes(path)) return [[path, after]];
    const isAmount = write.amounts?.includes(path) && !isSame(values[path], after);
    const moved = Number(values[path] ?? 0) + Number(after) - Number(write.before[path]);
    return isAmount && Number.isFinite(moved) && moved >= 0 ? [[path, moved]] : [];
  });
  return Object.fromEntries(changes);
}

function remainingEdit(integration: Integration, watch: Watch, write: Edit): Write[] {
  const { right } = watch.comparison(write.uuid);
  const { otherwise, lastRound, strays: _, ...rest } = write;
  if (otherwise && watch.comparison(otherwise.uuid).right) return [];
  if (!right) return otherwise ? [otherwise] : [];
  if (APPLIED in write.changes && right[APPLIED] === write.changes[APPLIED]) return [];
  const document = writtenAt(write.uuid);
  if (document instanceof Combatant && (document.combat?.round ?? 0) > (lastRound ?? Infinity)) return [];

  const edited = editedPaths(write, right);
  const changes =
    edited.length > 0 && write.intent
      ? integration.mergeEdit?.(withUpdates({}, right), withUpdates({}, write.changes), write.intent)
      : around(write, right, edited);
  if (!changes) return otherwise ? [otherwise] : [];
  const needed = difference(right, { ...right, ...changes });
  const before = digests(right, Object.keys(needed));
  return Object.keys(needed).length > 0 ? [{ ...rest, otherwise, lastRound, changes: needed, before }] : [];
}

function wasHandedOn(arrival: Write): boolean {
  const receiver = actorAt(parentOf(arrival));
  return Boolean(receiver && ifReadable(() => latestClaim(receiver))?.handedOn?.includes(idOf(arrival)));
}

/** An item is removed only once its copy has arrived, and what was edited in it meanwhile goes along. */
function remainingMove(watch: Watch, leaving: Removal, movedTo: string, arrival?: Write): Write[] {
  const source = watch.comparison(leaving.uuid).right;
  if (!source) return [];
  const changes = Object.fromEntries(
    editedPaths(leaving, source).map((path) => [path, source[path] ?? null]),
  );
  const removal = { ...removalOf(leaving.uuid, source), movedTo };
  const copy = watch.comparison(movedTo).right;
  if (arrival?.type === "create" && !copy && !watch.landed.has(movedTo) && !wasHandedOn(arrival))
    return mayWrite(arrival) ? [{ ...arrival, data: withUpdates(arrival.data, changes) }, removal] : [];

  const carried = { ...(arrival?.type === "edit" && arrival.changes), ...changes };
  const needed = copy ? difference(copy, { ...copy, ...carried }) : {};
  const paths = Object.keys(needed);
  if (!copy || paths.length === 0) return [removal];
  return [{ type: "edit", uuid: movedTo, changes: needed, before: digests(copy, paths) }, removal];
}

function remaining(integration: Integration, watch: Watch, write: Write, all: Write[]): Write[] {
  if (all.some((other) => other.type === "remove" && other.movedTo === write.uuid)) return [];
  if (write.type === "remove" && write.movedTo) {
    const arrival = all.find(({ uuid }) => uuid === write.movedTo);
    return remainingMove(watch, write, write.movedTo, arrival);
  }
  const { right } = watch.comparison(write.uuid);
  if (watch.landed.has(write.uuid) || isInPlace(write, right)) return [];
  if (write.type === "edit") return remainingEdit(integration, watch, write);
  return write.type === "remove" && editedPaths(write, right ?? {}).length > 0 ? [] : [write];
}

/** Makes a write, or the lack of one, also undo what a late write has done to its document. */
function mending(uuid: string, watch: Watch, write: Write | undefined): Write[] {
  const { stored, right } = watch.comparison(uuid);
  if (write && write.type !== "edit") return isInPlace(write, stored) ? [] : [write];
  if (!right) return stored ? [removalOf(uuid, stored)] : [];
  const wanted = { ...right, ...write?.changes };
  if (!stored) {
    const again: Creation = { type: "create", uuid, data: withUpdates({}, wanted) };
    return isCard(again) ? [] : [again];
  }
  const changes = difference(stored, wanted);
  const paths = Object.keys(changes);
  const mend = { ...write, changes, before: digests(right, paths), strays: digests(stored, paths) };
  return paths.length > 0 ? [{ ...mend, type: "edit", uuid }] : [];
}

/** The writes that would finish `writes`, and put right whatever has landed late. */
export function remainder(integration: Integration, watch: Watch, writes: Write[]): Write[] {
  const left = writes.flatMap((write) => remaining(integration, watch, write, writes));
  const amiss = [...watch.documents].filter(([, comparison]) => isAmiss(comparison)).map(([uuid]) => uuid);
  return [
    ...left.flatMap((write) => (amiss.includes(write.uuid) ? mending(write.uuid, watch, write) : write)),
    ...amiss
      .filter((uuid) => !left.some((write) => write.uuid === uuid))
      .flatMap((uuid) => mending(uuid, watch, undefined)),
  ];
}
