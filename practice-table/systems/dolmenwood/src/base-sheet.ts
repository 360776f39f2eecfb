import type { DolmenActor } from "./actor.ts";
import { receive } from "./drop.ts";
import { type DolmenItem, isGear } from "./item.ts";
import { forgetEverywhere } from "./slots.ts";
import { activateTabs, type Tabs } from "./tabs.ts";

const { api, sheets, ux } = foundry.applications;

/** An action on the item whose row was clicked. */
const onItem = (act: (item: DolmenItem, actor: DolmenActor) => unknown) =>
  function (this: BaseSheet, _event: Event, target: HTMLElement) {
    const item = this.actor.items.get(target.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
    if (item) act(item, this.actor);
  };

async function deleteItem(item: DolmenItem, actor: DolmenActor): Promise<void> {
  const content = `<p>Delete ${Handlebars.escapeExpression(item.name)}?</p>`;
  if (!(await api.DialogV2.confirm({ window: { title: "Delete" }, content, modal: true }))) return;
  if (actor.type === "Adventurer") await forgetEverywhere(actor, item);
  await item.delete();
}

/** What the sheets of adventurers, creatures and horses share. */
export abstract class BaseSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS: Data = {
    classes: ["dolmen", "sheet", "actor"],
    form: { submitOnChange: true },
    position: { width: 640, height: 460 },
    window: { resizable: true },
    actions: {
      openItem: onItem((item) => item.sheet.render(true)),
      deleteItem: onItem(deleteItem),
      equipItem: onItem((item) => item.update({ "system.equipped": true, "system.containerId": "" })),
      stowItem: onItem((item) => item.update({ "system.equipped": false })),
      increaseQty: onItem((item) => item.update({ "system.quantity": item.system.quantity + 1 })),
      decreaseQty: onItem((item) =>
        item.update({ "system.quantity": Math.max(1, item.system.quantity - 1) }),
      ),
      toggleEffect: onItem((item) => item.update({ "system.enabled": !item.system.enabled })),
    },
  };

  declare readonly actor: DolmenActor;
  abstract readonly tabIcons: Tabs;
  override tabGroups = { primary: "stats", magic: "arcane" };

  override async _prepareContext(options: Data): Promise<Data> {
    const { actor, tabIcons } = this;
    const gear = actor.items.filter(isGear);
    return {
      ...(await super._prepareContext(options)),
      ...{ actor, tabIcons, system: actor.system },
      lists: {
        equipped: gear.filter(({ system }) => system.equipped),
        stowed: gear.filter(({ system }) => !system.equipped),
      },
    };
  }

  override async _onRender(context: Data, options: Data): Promise<void> {
    await super._onRender(context, options);
    activateTabs(this);
  }

  /** The parent's handler is never called, so `dropActorSheetData` does not fire. */
  async _onDrop(event: DragEvent): Promise<void> {
    const data = ux.TextEditor.implementation.getDragEventData(event);
    if (data.type !== "Item") return;
    const list = (event.target as HTMLElement).closest<HTMLElement>("[data-item-list]")?.dataset.itemList;
    const item = (await Item.fromDropData(data)) as DolmenItem;
    if (isGear(item) || this.actor.type !== "Horse") await receive(this.actor, item, list === "equipped");
  }
}
