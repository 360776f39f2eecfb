/** What can be done with the scripts and books of any actor, character or not. */

import { refusal, requireGM } from "../../base/refused";
import { say } from "../../base/words";
import type { Integration } from "../../contracts/integration";
import { handOver, placeItems } from "../../engine/handing-over";
import { holdsSpells, postLoot } from "../../engine/offers/posting";
import { requireSpell } from "../../engine/spells/keys";
import { documentAt, droppedItem } from "../../foundry/documents";
import type { Handlers } from "../../ui/buttons";
import { ask } from "../../ui/dialog";
import type { PanelContent } from "../../ui/panel";
import { render } from "../../ui/templates";
import { spellsIn } from "../reading/things";
import { makeTreasure } from "../treasure";

async function itemAt(uuid: string): Promise<Item> {
  const item = await documentAt(uuid);
  if (!(item instanceof Item)) throw refusal("missing-document");
  return item;
}

/** What `templates/icon-button.hbs` draws for giving an item away. */
export function giveButton({ uuid, name }: { uuid: string; name: string }) {
  return { action: "give", value: uuid, icon: "hand-holding", name: say("Offer.GiveNamed", { item: name }) };
}

async function give(integration: Integration, item: Item): Promise<void> {
  const { adapter } = integration;
  const mayHaveIt = (actor: Actor) =>
    actor.isOwner
      ? (adapter.hasInventory?.(actor) ?? true)
      : actor.hasPlayerOwner && adapter.isCharacter(actor);
  const others = game.actors.filter((actor) => actor !== item.actor && mayHaveIt(actor));
  if (others.length === 0) throw refusal("nobody-to-give-to");
  await ask("give", {
    title: say("Offer.GiveNamed", { item: item.name }),
    icon: "fa-solid fa-hand-holding",
    submit: say("Library.Window.Give.Submit"),
    template: "select",
    context: {
      name: "actor",
      label: say("Library.Window.Give.Actor"),
      options: others.map(({ uuid, name }) => ({ value: uuid, label: name })),
    },
    read: ({ actor }: { actor: string }) => others.find(({ uuid }) => uuid === actor) as Actor,
    attempt: (actor) => handOver(integration, item, actor),
  });
}

function tools(integration: Integration, actor: Actor) {
  const loot = { label: say("Offer.Loot"), run: () => postLoot(integration, actor) };
  const treasure = { label: say("Treasure.Name"), run: () => makeTreasure(integration, actor) };
  return [
    ...(game.user.isGM && actor.items.some(holdsSpells) ? [loot] : []),
    ...(game.user.isGM && !actor.hasPlayerOwner ? [treasure] : []),
    ...(integration.actorTools?.(actor) ?? []),
  ];
}

/** The labels for `templates/footer.hbs`. */
export const toolLabels = (integration: Integration, actor: Actor) =>
  tools(integration, actor).map(({ label }) => label);

export function belongingsButtons(integration: Integration, actor: Actor): Handlers {
  return {
    tool: (wanted) =>
      tools(integration, actor)
        .find(({ label }) => label === wanted)
        ?.run(),
    give: async (uuid) => give(integration, await itemAt(uuid)),
    open: async (uuid) => (await itemAt(uuid)).sheet?.render(true),
  };
}

/** The panel of an actor who is no character, such as a monster or a chest. Its sheet may list no items at all. */
export function belongingsPanel(integration: Integration, actor: Actor): PanelContent | undefined {
  const canCarry = !actor.pack && (integration.adapter.hasInventory?.(actor) ?? true);
  if (!canCarry || !actor.isOwner || !(game.user.isGM || actor.items.some(holdsSpells))) return undefined;
  return {
    draw: () =>
      render("belongings", {
        things: actor.items.filter(holdsSpells).map((item) => ({
          ...{ name: item.name, uuid: item.uuid },
          spells: spellsIn(integration, item),
          drag: JSON.stringify({ type: "Item", uuid: item.uuid }),
          give: giveButton(item),
        })),
        tools: toolLabels(integration, actor),
      }),
    buttons: belongingsButtons(integration, actor),
    drops: {
      async Item(data) {
        const item = await droppedItem(data);
        if (holdsSpells(item)) return handOver(integration, item, actor);
        requireGM();
        requireSpell(integration.adapter, item);
        return placeItems(integration, integration.libraryMapping.wrap([item]), actor);
      },
    },
  };
}
