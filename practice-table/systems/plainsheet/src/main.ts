/** An invented system that no adapter knows. Its names are like no other's, and it has few of the rules' numbers. */

const SYSTEM_ID = "plainsheet";

/** Foundry 13 moved these from the global scope into namespaces. */
const sheets = foundry.appv1?.sheets ?? { ActorSheet, ItemSheet };
const collections = foundry.documents.collections ?? { Actors, Items };

const options = (name: string): Data => ({
  classes: [SYSTEM_ID, "sheet", name],
  template: `systems/${SYSTEM_ID}/templates/${name}.hbs`,
  width: 420,
  height: "auto",
});

class PlainActor extends Actor {
  declare system: { abilities?: Record<string, { score: number; mod?: number }> };

  override prepareDerivedData(): void {
    for (const ability of Object.values(this.system.abilities ?? {})) {
      ability.mod = Math.floor((ability.score - 10) / 2);
    }
  }
}

class PlainActorSheet extends sheets.ActorSheet {
  static override get defaultOptions(): Data {
    return foundry.utils.mergeObject(sheets.ActorSheet.defaultOptions, options("actor"));
  }

  /** As dnd5e's sheets do, it says what a drop would do while it hovers, and ignores one that would do nothing. */
  override _onDragOver({ dataTransfer }: DragEvent): void {
    if (dataTransfer) dataTransfer.dropEffect = "copy";
  }

  override async _onDrop(event: DragEvent): Promise<void> {
    if (event.dataTransfer?.dropEffect !== "none") await super._onDrop(event);
  }

  override activateListeners(html: JQuery): void {
    super.activateListeners(html);
    html.find("[data-item-id] button").on("click", ({ currentTarget }) => {
      const item = this.actor.items.get(currentTarget.parentElement?.dataset.itemId ?? "");
      if (currentTarget.matches(".item-delete")) item?.delete();
      else item?.sheet.render(true);
    });
  }
}

class PlainItemSheet extends sheets.ItemSheet {
  static override get defaultOptions(): Data {
    return foundry.utils.mergeObject(sheets.ItemSheet.defaultOptions, options("item"));
  }
}

Hooks.once("init", () => {
  CONFIG.Actor.documentClass = PlainActor;
  collections.Actors.registerSheet(SYSTEM_ID, PlainActorSheet, { makeDefault: true });
  collections.Items.registerSheet(SYSTEM_ID, PlainItemSheet, { makeDefault: true });
});

export {};
