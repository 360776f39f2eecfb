import type { DolmenActor } from "./actor.ts";
import { type DolmenItem, isGear } from "./item.ts";

/** Reads a name such as "Candle (6)" as six candles that share its weight and cost. */
function unbundled(item: DolmenItem, equipped: boolean): Data {
  const data = item.toObject();
  const [, name = item.name, count] = /^(.+?)\s*\((\d+)\)\s*$/.exec(item.name) ?? [];
  if (!isGear(item)) return { ...data, name };
  const quantity = Number(count) || 0;
  const { cost, weightCoins } = item.system;
  const share = quantity > 0 && { quantity, cost: cost / quantity, weightCoins: weightCoins / quantity };
  return { ...data, name, system: { ...data.system, ...share, equipped, containerId: "" } };
}

/** What lies in a pile is taken through Item Piles, if the pile lets it go. Tells whether it was a pile. */
async function takeFromPile(actor: DolmenActor, item: DolmenItem): Promise<boolean> {
  const piles = game.itempiles?.API;
  if (!piles?.isValidItemPile(item.parent)) return false;
  if (piles.isItemPileLocked(item.parent)) ui.notifications.warn("That pile is locked.");
  else await piles.transferItems(item.parent, actor, [{ _id: item.id }]);
  return true;
}

/** Nothing is merged. Gear from another of the user's actors is moved, and so gets a new id; the rest is copied. */
export async function receive(actor: DolmenActor, item: DolmenItem, equipped: boolean): Promise<void> {
  const source = item.parent as DolmenActor | null;
  if (source === actor) {
    if (isGear(item)) await item.update({ "system.equipped": equipped, "system.containerId": "" });
    return;
  }
  if (await takeFromPile(actor, item)) return;
  const [created] = await actor.createEmbeddedDocuments("Item", [unbundled(item, equipped)]);
  if (!created || !isGear(item) || !source?.isOwner) return;

  const contents = source.items.filter(({ system }) => system.containerId === item.id);
  const repacked = contents
    .map((content) => content.toObject())
    .map((data) => ({ ...data, system: { ...data.system, containerId: created.id } }));
  if (repacked.length > 0) await actor.createEmbeddedDocuments("Item", repacked);
  await source.deleteEmbeddedDocuments(
    "Item",
    [item, ...contents].map(({ id }) => id),
  );
}
