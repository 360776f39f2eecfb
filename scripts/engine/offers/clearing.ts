/** Clearing away the originals of what has been taken. Whatever was edited in one meanwhile goes to the copy first. */

import { reporting } from "../../base/refused";
import type { Integration } from "../../contracts/integration";
import { coreLoaded } from "../../core";
import { isCaretaker } from "../../foundry/actors";
import { type Flagged, hasFlag } from "../../foundry/flags";
import { hooks, whenReady } from "../../foundry/hooks";
import { type Plan, writePlan } from "../writing/transaction";
import { flattened, valuesOf, writtenAt } from "../writing/values";
import { edit, editedPaths, removal } from "../writing/writes";
import { allMarks, type Mark, remarking, takenMark } from "./marks";
import { holdsSpells } from "./posting";

const itemAt = (uuid = "") => writtenAt(uuid) as Item | undefined;

/** The paths at which an item is not as the original was when it was copied. */
function changedSince({ copied }: Mark, item: Item): string[] {
  return copied ? editedPaths({ type: "remove", uuid: item.uuid, before: copied }, valuesOf(item) ?? {}) : [];
}

/** On the taker. What they have changed in their copy stays, and so does its place among their gear. */
function catchingUp(mark: Mark, original: Item, { adapter }: Integration): Plan | undefined {
  const [edited, copy, values] = [changedSince(mark, original), itemAt(mark.arrival), valuesOf(original)];
  if (edited.length === 0) return undefined;
  const own = copy ? [...changedSince(mark, copy), ...Object.keys(flattened(adapter.stowed ?? {}))] : edited;
  const changes = edited.filter((path) => !own.includes(path)).map((path) => [path, values?.[path] ?? null]);
  const noted = edit(mark.actor, remarking({ ...mark, copied: removal(original).before }));
  const carried = copy && changes.length > 0 ? [edit(copy, Object.fromEntries(changes))] : [];
  return { action: foundry.utils.randomID(), writes: [...carried, noted] };
}

/** On the giver. */
function removing(mark: Mark, original: Item): Plan | undefined {
  if (changedSince(mark, original).length > 0) return undefined;
  return { action: foundry.utils.randomID(), writes: [{ ...removal(original), movedTo: mark.arrival }] };
}

/** Takes each of the two steps where it falls to this user. */
async function clearAway(integration: Integration): Promise<void> {
  for (const { item: uuid, arrival, actor: taker } of allMarks()) {
    const giver = itemAt(uuid)?.actor;
    if (!arrival || !giver || !(await coreLoaded())) continue;
    for (const [actor, step] of [
      [taker, catchingUp],
      [giver, removing],
    ] as const) {
      const planning = () => {
        const [mark, original] = [takenMark(uuid), itemAt(uuid)];
        return mark && original && step(mark, original, integration);
      };
      if (isCaretaker(actor) && planning()) await writePlan(integration, actor, planning);
    }
  }
}

export function installClearing(integration: Integration): void {
  const sweep = () => reporting(() => clearAway(integration));
  whenReady(sweep);
  hooks.on("userConnected", sweep);
  hooks.on("updateActor", (_: Actor, changes: Flagged) => void (hasFlag(changes, "taken") && sweep()));
  hooks.on("updateItem", (item: Item) => void (holdsSpells(item) && takenMark(item.uuid) && sweep()));
}
