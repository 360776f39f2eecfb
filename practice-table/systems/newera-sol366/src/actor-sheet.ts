import { actionsOf } from "./actions.ts";
import { BACKPACK, type NewEraActor } from "./actor.ts";
import { FORMS, resource, template } from "./config.ts";
import { promptToCast, promptToRest } from "./dialogs.ts";
import { api } from "./foundry.ts";
import { bindInventoryDrag } from "./inventory-drag.ts";
import type { NewEraItem } from "./item.ts";

const HANDS = { leftHand: "Left hand", rightHand: "Right hand" };

/** A spell has a row under each of these sub-tabs that it belongs to. */
const SPELL_TABS: { id: string; icon?: string; lists: (item: NewEraItem) => boolean }[] = [
  { id: "all", lists: (item) => item.isMagic },
  ...FORMS.map((id) => ({ id, icon: resource(id), lists: (item: NewEraItem) => item.system.form === id })),
  { id: "enchantments", icon: resource("metamagic"), lists: (item) => item.type === "Enchantment" },
  { id: "recipes", icon: resource("potion"), lists: (item) => item.system.isRecipe === true },
];

/** Handlebars reads only own properties, and a document's id is a getter. */
const row = ({ id, name, img, system }: NewEraItem) => ({ id, name, img, system });

export class NewEraActorSheet extends api.ActorSheet {
  declare readonly actor: NewEraActor;

  static override get defaultOptions(): Data {
    return foundry.utils.mergeObject(api.ActorSheet.defaultOptions, {
      classes: ["newera", "sheet", "actor"],
      width: 785,
      height: 875,
      scrollY: [".newera-actorsheet-scroll"],
      tabs: [
        { navSelector: ".sheet-tabs", contentSelector: ".sheet-body", initial: "profile" },
        { navSelector: ".spell-tabs", contentSelector: ".spell-table", initial: "all" },
      ],
    });
  }

  get template(): string {
    return template(this.#showsOnlyLoot ? "container-sheet" : "character-sheet");
  }

  get #showsOnlyLoot(): boolean {
    return !this.actor.isAnimate || this.actor.system.defeated;
  }

  override getData(): Data {
    const { actor } = this;
    const rows = (test: (item: NewEraItem) => boolean) => actor.items.filter(test).map(row);
    const gearIn = (slot: string) => rows((item) => item.isGear && actor.findItemLocation(item) === slot);
    const context = { ...super.getData(), system: actor.system };
    if (this.#showsOnlyLoot) return { ...context, backpack: rows((item) => item.isGear) };
    return {
      ...context,
      isPlayerCharacter: actor.type === "Player Character",
      showsMagic: actor.isCharacter || actor.system.hasMagic,
      classes: rows((item) => item.type === "Class"),
      actions: actionsOf(actor),
      backpack: gearIn(BACKPACK),
      hands: Object.entries(HANDS).map(([slot, label]) => ({ slot, label, item: gearIn(slot)[0] })),
      spellTabs: SPELL_TABS.map(({ id, icon, lists }) => ({ id, icon, spells: rows(lists) })),
    };
  }

  override activateListeners(html: JQuery): void {
    super.activateListeners(html);
    const { actor } = this;
    const onClick = (selector: string, act: (data: DOMStringMap) => unknown) =>
      html.find(selector).on("click", ({ currentTarget }) => act(currentTarget.dataset));
    const onItemClick = (selector: string, act: (item: NewEraItem) => unknown) =>
      html.find(selector).on("click", ({ currentTarget }) => {
        const item = actor.items.get(
          currentTarget.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "",
        );
        if (item) act(item);
      });

    onItemClick(".item-edit", (item) => item.sheet.render(true));
    if (!this.isEditable) return;

    onItemClick(".item-delete", (item) => actor.deleteItem(item.id));
    onItemClick(".item-storage", (item) => item.update({ "system.stored": !item.system.stored }));
    onItemClick(".spell-cast", (item) =>
      item.isMagic ? promptToCast(actor, item) : item.sheet.render(true),
    );
    onClick(".rollable, .newera-roll-button", ({ roll = "", caption = "" }) =>
      actor.rollToChat(roll, caption),
    );
    onClick(".newera-action-button", () => promptToRest(actor));
    onClick(".action-icon", ({ actionCategory, actionId }) =>
      actor.update({ "system.lastAction": { category: actionCategory, index: Number(actionId) } }),
    );
    bindInventoryDrag(html, actor);

    // The payload is meant for the hotbar, and has neither a type nor a UUID.
    html.find(".spell-macro").on("dragstart", ({ currentTarget, originalEvent }) => {
      const { id, name, img } = actor.items.get(currentTarget.dataset.itemId ?? "") ?? {};
      originalEvent?.dataTransfer?.setData(
        "text/plain",
        JSON.stringify({ macroType: "spell", id, name, img }),
      );
    });
  }
}
