import { type AdventurerDataModel, modifierOf } from "./actor-models.ts";
import { ABILITIES, recordOf, render, SAVES } from "./config.ts";
import { bonus, endEffects } from "./effects.ts";
import type { DolmenItem } from "./item.ts";

export class DolmenActor extends Actor {
  /** Creatures and horses have only a part of this. */
  declare system: AdventurerDataModel;
  declare readonly items: DocumentCollection<DolmenItem>;

  getClassItem(): DolmenItem | null {
    return this.items.find(({ type }) => type === "Class") ?? null;
  }

  getKindredItem(): DolmenItem | null {
    return this.items.find(({ type }) => type === "Kindred") ?? null;
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    if (this.type !== "Adventurer") return;
    const { system } = this;
    const abilities = recordOf(ABILITIES, (name) => {
      const score = (system.abilities[name]?.score ?? 0) + bonus(this, `abilities.${name}.score`);
      return { score, mod: modifierOf(score) + bonus(this, `abilities.${name}.mod`) };
    });
    system.final = {
      abilities,
      hp: { max: system.hp.max + bonus(this, "hp.max") },
      ac: system.ac + (abilities.dexterity?.mod ?? 0) + bonus(this, "ac"),
      attack: system.attack + system.exhaustion + bonus(this, "attack"),
      // A save is a number to reach, so a negative bonus is the benefit.
      saves: recordOf(SAVES, (name) => (system.saves[name] ?? 0) + bonus(this, "saves.all", `saves.${name}`)),
    };
  }

  /** Fires no hook, and leaves spells and the clock alone. For an unhurt actor the update is empty. */
  async rest(type: "overnight" | "fullDay"): Promise<void> {
    const { hp, final, arcaneMagic, holyMagic } = this.system;
    const healing = type === "overnight" ? 1 : (await new Roll("1d3").evaluate()).total;
    const healed = Math.max(0, Math.min(healing, final.hp.max - hp.value));
    await this.update(healed > 0 ? { "system.hp.value": hp.value + healed } : {});
    await endEffects(this, ({ duration }) => duration === "untilRest");
    const title = type === "overnight" ? "DOLMEN.Rest.Overnight" : "DOLMEN.Rest.FullDay";
    await this.say("rest-card", { title, healed, isCaster: arcaneMagic.enabled || holyMagic.enabled });
  }

  async say(card: string, context: object): Promise<void> {
    const content = await render(card, context);
    await ChatMessage.create({ speaker: ChatMessage.getSpeaker({ actor: this }), content });
  }
}
