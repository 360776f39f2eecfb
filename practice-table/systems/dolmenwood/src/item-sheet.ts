import { type DolmenItem, isGear } from "./item.ts";
import { activateTabs, partsOf } from "./tabs.ts";

const { api, sheets, ux } = foundry.applications;

const TABS = { body: "fa-list", description: "fa-scroll" };

/** An item shows those of these fields that its type has. */
const LABELS = {
  rank: "Rank",
  range: "Range",
  duration: "Duration",
  cost: "Cost",
  quantity: "Quantity",
  weightCoins: "Weight",
  weightSlots: "Slots",
  target: "Target",
  value: "Value",
};

export class DolmenItemSheet extends api.HandlebarsApplicationMixin(sheets.ItemSheetV2) {
  static DEFAULT_OPTIONS = {
    classes: ["dolmen", "sheet", "item"],
    form: { submitOnChange: true },
    position: { width: 450, height: 325 },
    window: { resizable: true },
  };
  static PARTS = partsOf(TABS, "item");

  declare readonly item: DolmenItem;
  override tabGroups = { primary: "body" };

  override async _prepareContext(options: Data): Promise<Data> {
    const { item } = this;
    const { system } = item.toObject();
    const key = isGear(item) ? "notes" : "description";
    const value = item.system[key] ?? "";
    return {
      ...(await super._prepareContext(options)),
      item,
      tabIcons: TABS,
      fields: Object.entries(LABELS)
        .filter(([key]) => key in system)
        .map(([key, label]) => ({
          key,
          label,
          value: system[key],
          isNumber: typeof system[key] === "number",
        })),
      text: key in system && { key, value, html: await ux.TextEditor.implementation.enrichHTML(value) },
    };
  }

  override async _onRender(context: Data, options: Data): Promise<void> {
    await super._onRender(context, options);
    activateTabs(this);
  }
}
