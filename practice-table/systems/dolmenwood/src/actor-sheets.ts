import type { DolmenActor } from "./actor.ts";
import { BaseSheet } from "./base-sheet.ts";
import { MAGIC, recordOf, type SpellType } from "./config.ts";
import { openMenu } from "./menu.ts";
import { castSpell, forgetSpell, memorizeSpell, memorizeToSlot, ranksOf } from "./slots.ts";
import { partsOf } from "./tabs.ts";

const STATS = { stats: "fa-user" };
const HORSE_TABS = { ...STATS, inventory: "fa-suitcase" };
const ADVENTURER_TABS = { ...HORSE_TABS, magic: "fa-wand-sparkles", effects: "fa-bolt" };

const onActor = (act: (actor: DolmenActor, button: DOMStringMap) => unknown) =>
  function (this: BaseSheet, _event: Event, target: HTMLElement) {
    act(this.actor, { ...target.dataset });
  };

async function addSpell(actor: DolmenActor, { spellType }: DOMStringMap): Promise<void> {
  const type = MAGIC[spellType as SpellType].itemType;
  const [spell] = await actor.createEmbeddedDocuments("Item", [{ name: "New Spell", type }]);
  spell?.sheet.render(true);
}

function languageName(id: string): string {
  const key = `DOLMEN.Languages.${id}`;
  return game.i18n.has(key) ? game.i18n.localize(key) : id;
}

export class DolmenSheet extends BaseSheet {
  static override DEFAULT_OPTIONS: Data = {
    position: { width: 900, height: 650 },
    actions: {
      addSpell: onActor(addSpell),
      castSpell: onActor(castSpell),
      forgetSpell: onActor(forgetSpell),
      memorizeSpell: onActor(memorizeSpell),
      memorizeToSlot: onActor(memorizeToSlot),
    },
  };
  static PARTS = partsOf(ADVENTURER_TABS, "actor");

  readonly tabIcons = ADVENTURER_TABS;

  override async _prepareContext(options: Data): Promise<Data> {
    const { actor } = this;
    return {
      ...(await super._prepareContext(options)),
      calling: [actor.getKindredItem()?.name, actor.getClassItem()?.name].join(" "),
      languages: actor.system.languages.map(languageName).join(", "),
      effects: actor.items.filter(({ type }) => type === "Effect"),
      magic: recordOf(Object.keys(MAGIC), (type) => ({
        enabled: actor.system[MAGIC[type as SpellType].path].enabled,
        ranks: ranksOf(actor, type as SpellType),
      })),
    };
  }

  override async _onRender(context: Data, options: Data): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) return;
    const { actor } = this;
    const on = (
      type: string,
      selector: string,
      act: (element: HTMLInputElement, event: Event) => unknown,
    ) => {
      for (const element of this.element.querySelectorAll<HTMLInputElement>(selector))
        element.addEventListener(type, (event) => act(element, event));
    };
    on("click", ".level-up", () => actor.update({ "system.level": actor.system.level + 1 }));
    on("click", ".level-down", () => actor.update({ "system.level": actor.system.level - 1 }));
    on("click", ".long-rest-btn", (button) => this.#offerRest(button));
    // Such a field shows the final value, and an edit moves the stored one by as much.
    on("change", ".adjustable", ({ dataset: { target = "", base, adjusted }, value }, event) => {
      event.stopPropagation();
      actor.update({ [target]: Number(base) + Number(value) - Number(adjusted) });
    });
  }

  #offerRest(button: HTMLElement): void {
    openMenu(this.element, button, {
      menuClass: "dolmen-weapon-context-menu",
      itemClass: "weapon-menu-item",
      key: "restType",
      labels: {
        overnight: game.i18n.localize("DOLMEN.Rest.Overnight"),
        fullDay: game.i18n.localize("DOLMEN.Rest.FullDay"),
      },
      choose: (type) => this.actor.rest(type),
    });
  }
}

export class DolmenCreatureSheet extends BaseSheet {
  static PARTS = partsOf(STATS, "actor");

  readonly tabIcons = STATS;
}

export class DolmenHorseSheet extends BaseSheet {
  static PARTS = partsOf(HORSE_TABS, "actor");

  readonly tabIcons = HORSE_TABS;
}
