/** Our own imitation of as much of Item Piles as meets Scriptorium. A pile is an actor with its flag. */

const pileOf = (actor) => actor?.flags["item-piles"]?.data;

/** A GM's client does the writing, since players do not own piles. */
async function transfer({ source, target, ids }) {
  if (!game.user.isGM) return;
  const holder = fromUuidSync(source);
  const items = ids.map((id) => holder.items.get(id).toObject());
  await fromUuidSync(target).createEmbeddedDocuments("Item", items);
  await holder.deleteEmbeddedDocuments("Item", ids);
}

const API = {
  isValidItemPile: (actor) => Boolean(pileOf(actor)?.enabled),
  isItemPileLocked: (actor) => Boolean(pileOf(actor)?.locked),
  transferItems(source, target, items) {
    const request = { source: source.uuid, target: target.uuid, ids: items.map(({ _id }) => _id) };
    return game.user.isGM ? transfer(request) : game.socket.emit("module.item-piles", request);
  },
};

Hooks.once("ready", () => {
  game.itempiles = { API };
  game.socket.on("module.item-piles", transfer);
});

// It takes every item that is dropped on a token, and lets the other listeners run as well.
Hooks.on("dropCanvasData", async ({ tokens }, data) => {
  const target = tokens.placeables.find(({ bounds }) => bounds.contains(data.x, data.y))?.actor;
  if (data.type !== "Item" || !target) return;
  const item = await Item.fromDropData(data);
  if (item.actor) await API.transferItems(item.actor, target, [item]);
  else await target.createEmbeddedDocuments("Item", [item.toObject()]);
  ui.notifications.info(`Item Piles gave ${item.name}.`);
});
