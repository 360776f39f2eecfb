/** Dragging scripts and books onto tokens and between actors. */

import type { Data } from "../base/module";
import { inTurn } from "../base/queue";
import { refusal, reporting } from "../base/refused";
import { notify, say } from "../base/words";
import type { Integration } from "../contracts/integration";
import type { Write } from "../contracts/writes";
import { core } from "../core";
import { actorUnder } from "../foundry/actors";
import { createItem, droppedItem, portableData, writeItems } from "../foundry/documents";
import { withUpdates } from "../foundry/flags";
import { hooks } from "../foundry/hooks";
import { isItemPile, itemPilesActive } from "../foundry/item-piles";
import { onOpenSheet } from "../foundry/sheets";
import { requireOwner } from "./actions/situation";
import { postGift } from "./offers/posting";
import { latestClaim } from "./writing/claims";
import { giveUp, transact, writePlan } from "./writing/transaction";
import { itemCreation, removal } from "./writing/writes";

/** How many of the items that an actor has handed on it remembers. */
const REMEMBERED = 5;

/** The actor of this world that holds an item. What a compendium's actor holds is there to be copied. */
function holderOf(item: Item): Actor | null {
  return item.pack ? null : item.actor;
}

/**
 * Whether a sheet must decide what becomes of an item that is dropped on it. The game system may have
 * ways to take from a pile, or from another user's actor, and we have none.
 */
export function isLeftToSheet(item: Item): boolean {
  const holder = holderOf(item);
  return holder !== null && (!holder.isOwner || isItemPile(holder));
}

/**
 * The claim is on the holder, so that of two hand-overs of one item the second finds it gone. `also` gives more writes
 * for the same plan, from the UUID that the item is to have.
 */
export function move(
  integration: Integration,
  item: Item,
  holder: Actor,
  receiver: Actor,
  placing: Data,
  also: (arrival: string) => Write[] = () => [],
): Promise<void> {
  const action = foundry.utils.randomID();
  const isHeld = () => holder.items.has(item.id ?? "");
  const planning = () => {
    if (!isHeld()) throw refusal("already-moved", { name: holder.name, item: item.name });
    const arrival = itemCreation(receiver, action, withUpdates(portableData(item), placing));
    const handedOn = [item.id ?? "", ...(latestClaim(holder)?.handedOn ?? [])].slice(0, REMEMBERED);
    return {
      action,
      handedOn,
      writes: [...also(arrival.uuid), arrival, { ...removal(item), movedTo: arrival.uuid }],
    };
  };
  return inTurn(holder, async () => {
    const unwritten = await transact(integration, holder, planning);
    // A move must not leave two, so one that cannot be finished is taken back.
    if (unwritten) await giveUp(integration, holder).catch(() => Promise.reject(unwritten));
    if (isHeld()) throw refusal("not-moved", { name: item.name });
  });
}

/**
 * An item that another of the user's actors holds is moved. One that no actor holds is copied.
 * One for another player's character is offered to them. `placing` is the update that says where in the inventory it goes.
 */
export async function handOver(
  integration: Integration,
  item: Item,
  actor: Actor,
  placing = integration.adapter.stowed ?? {},
): Promise<void> {
  const { adapter } = integration;
  const holder = holderOf(item);
  const isGift = holder !== null && !actor.isOwner && actor.hasPlayerOwner && adapter.isCharacter(actor);
  if (!isGift) requireOwner(actor);
  if (item.actor?.uuid === actor.uuid) return;
  if (holder) requireOwner(holder);
  if (item.actor && adapter.isStored(item)) throw refusal("in-storage", { name: item.name });
  if (adapter.hasInventory?.(actor) === false) {
    throw refusal("no-inventory", { name: actor.name, item: item.name });
  }
  if (isGift) return postGift(item, holder, actor);
  if (holder) await move(integration, item, holder, actor, placing);
  else await createItem(withUpdates(portableData(item), placing), actor);
  notify("info", say("HandedOver", { name: actor.name, item: item.name }));
}

/** Makes new items on an actor, exactly once, or in the sidebar or one of its folders. It says so, and gives their UUIDs. */
export async function placeItems(
  integration: Integration,
  list: Data[],
  place: Actor | Folder | null,
): Promise<string[]> {
  const item = list.length === 1 ? String(list[0]?.name) : say("ItemCount", { count: list.length });
  const actor = place instanceof Actor ? place : null;
  let uuids: string[];
  if (actor) {
    const action = foundry.utils.randomID();
    const writes = list.map((data, at) => itemCreation(actor, core.derivedId(action, String(at)), data));
    await writePlan(integration, actor, () => ({ action, writes }));
    uuids = writes.map(({ uuid }) => uuid);
  } else {
    const made = await writeItems(
      null,
      "create",
      list.map((data) => ({ ...data, folder: place?.id ?? null })),
    );
    if (made.length < list.length) throw refusal("vetoed", { name: item });
    uuids = made.map(({ uuid }) => uuid);
  }
  notify(
    "info",
    actor
      ? say("HandedOver", { name: actor.name, item })
      : say(list.length === 1 ? "MadeInSidebar" : "AllInSidebar", { item }),
  );
  return uuids;
}

export function installHandingOver(integration: Integration, isOurs: (item: Item) => boolean): void {
  const { adapter } = integration;
  hooks.on("dropCanvasData", (_: unknown, data: Data & { x: number; y: number }) => {
    const actor = data.type === "Item" && !itemPilesActive() && actorUnder(data.x, data.y);
    if (!actor) return;
    // Telling whether it is ours can take a compendium's time, so other modules' handlers always run too.
    void droppedItem(data).then(
      (item) => (isOurs(item) ? reporting(() => handOver(integration, item, actor)) : undefined),
      console.warn,
    );
  });

  hooks.on("dropActorSheetData", (actor: Actor, _: unknown, data: Data) => {
    const item: unknown =
      data.type === "Item" && data.uuid && fromUuidSync(String(data.uuid), { strict: false });
    if (!(item instanceof Item) || !item.actor || !isOurs(item) || isLeftToSheet(item)) return true;
    void reporting(() => handOver(integration, item, actor));
    return false;
  });

  if (!adapter.actorSheet) return;
  // A system's own inventory drag may carry nothing that the canvas understands.
  onOpenSheet<Actor>([adapter.actorSheet.hook], (sheet, root) => {
    root.addEventListener("dragstart", ({ target, dataTransfer }) => {
      const row = (target as Element).closest?.<HTMLElement>("[data-item-id]");
      const item = sheet.document.items.get(row?.dataset.itemId ?? "");
      if (item && isOurs(item) && !dataTransfer?.getData("text/plain")) {
        dataTransfer?.setData("text/plain", JSON.stringify(item.toDragData()));
      }
    });
  });
}
