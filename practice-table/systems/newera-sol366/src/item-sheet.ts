import { CAST_TYPES, NEWERA, template } from "./config.ts";
import { api } from "./foundry.ts";
import type { NewEraItem } from "./item.ts";

export class NewEraItemSheet extends api.ItemSheet {
  declare readonly item: NewEraItem;

  static override get defaultOptions(): Data {
    return foundry.utils.mergeObject(api.ItemSheet.defaultOptions, {
      classes: ["newera", "sheet", "item"],
      template: template("item-sheet"),
      width: 680,
      height: 520,
      scrollY: [".sheet-body"],
      tabs: [{ navSelector: ".sheet-tabs", contentSelector: ".sheet-body", initial: "properties" }],
    });
  }

  override getData(): Data {
    const { system, isMagic, isGear } = this.item;
    const choices = {
      castTypes: CAST_TYPES,
      schools: NEWERA.schoolOfMagicNames,
      rarities: { ...NEWERA.spellRarity },
    };
    return { ...super.getData(), system, isMagic, isGear, choices };
  }
}
