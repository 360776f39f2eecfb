import { LEVEL_THRESHOLDS, NEWERA } from "./config.ts";
import type { NewEraItem } from "./item.ts";

interface Modified {
  bonus: number;
  baseMod: number;
  mod: number;
}

/** The fields of characters and creatures. Containers and vehicles have none of them. */
interface ActorSystem {
  abilities: Record<string, Modified & { score: number }>;
  magic: Record<string, Modified & { level: number; grandMaster: boolean; parentAbility: string }>;
  casterLevel: number;
  isMagicUser: boolean;
  hasMagic?: boolean;
  level: number;
  characterPoints: { cpt: number };
  energy: { value: number; max: number };
  /** Item ids by slot. */
  equipment: Record<string, string>;
  lastAction: { category: string; index: number };
  defeated: boolean;
}

export const BACKPACK = "backpack";
const LONG_REST_HOURS = 8;

/** Leaves a value in range untouched, so a number stored as a string spoils sums as it does in the real system. */
function clamp(value: number, min: number, max: number): number {
  if (value < min) return min;
  if (value > max) return max;
  return value;
}

export class NewEraActor extends Actor {
  declare system: ActorSystem;
  declare readonly items: DocumentCollection<NewEraItem>;

  get isCharacter(): boolean {
    return this.type === "Player Character" || this.type === "Non-Player Character";
  }

  get isAnimate(): boolean {
    return this.isCharacter || this.type === "Creature";
  }

  override prepareDerivedData(): void {
    if (!this.isAnimate) return;
    const { system } = this;
    if (this.type === "Player Character") {
      system.level = LEVEL_THRESHOLDS.filter((points) => system.characterPoints.cpt >= points).length;
    }
    for (const ability of Object.values(system.abilities)) {
      ability.score = clamp(ability.score, 1, 30);
      ability.baseMod = NEWERA.abilityScoreModifiers[ability.score] ?? 0;
      ability.mod = ability.baseMod + ability.bonus;
    }

    if (!this.isCharacter) return;
    system.casterLevel = clamp(system.casterLevel, 0, 10);
    system.isMagicUser = system.casterLevel > 0;
    for (const skill of Object.values(system.magic)) {
      // A skill's level sets the difficulty of casting. It is no part of the modifier.
      skill.level = clamp(skill.level, 0, 10);
      skill.baseMod = system.casterLevel + (system.abilities[skill.parentAbility]?.mod ?? 0);
      skill.mod = skill.baseMod + skill.bonus + (skill.grandMaster ? system.level : 0);
    }
  }

  getClassLevel(classId: string): number {
    return this.items.find((item) => item.system.classId === classId.toLowerCase())?.system.level ?? 0;
  }

  /** Adds the difference in energy each time that it is called. */
  async setCasterLevel(from: number, to: number, setMaxEnergy = true): Promise<void> {
    const energyAt = (level: number) => NEWERA.baseEnergyMaximums[level] ?? 0;
    const gain = setMaxEnergy ? energyAt(to) - energyAt(from) : 0;
    const { value, max } = this.system.energy;
    await this.update({ system: { casterLevel: to, energy: { value: value + gain, max: max + gain } } });
  }

  /** Moves no clock and fires no hook. The sheet's dialog passes the hours as a string. */
  async rest(hours: number | string, extraRestful = false): Promise<void> {
    const slept = Number(hours);
    if (!(slept >= 1)) return;
    const { energy, casterLevel } = this.system;
    const isLong = slept >= (extraRestful ? LONG_REST_HOURS / 2 : LONG_REST_HOURS);
    const value = isLong ? energy.max : Math.min(energy.max, energy.value + casterLevel * slept);
    await this.#say(`${this.name} sleeps for ${slept} h and wakes with ${value} energy.`);
    await this.update({ "system.energy.value": value });
  }

  /** Zero means that the spell needs no roll. */
  castingDifficulty({ system }: NewEraItem): number {
    const gap = system.level - (this.system.magic[system.form ?? ""]?.level ?? this.system.casterLevel);
    return gap > 0 ? 5 + 5 * gap : 0;
  }

  async cast(spell: NewEraItem): Promise<void> {
    const { magic, casterLevel, energy } = this.system;
    const difficulty = this.castingDifficulty(spell);
    if (difficulty === 0) {
      await this.#say(`${this.name} casts ${spell.name}.`);
    } else {
      const modifier = magic[spell.system.form ?? ""]?.mod ?? casterLevel;
      await this.rollToChat(`1d20 + ${modifier}`, `Casting ${spell.name} against difficulty ${difficulty}`);
    }
    await this.update({ "system.energy.value": Math.max(0, energy.value - spell.system.energyCost) });
  }

  async rollToChat(formula: string, caption: string): Promise<void> {
    const roll = await new Roll(formula, this.getRollData()).evaluate();
    const speaker = ChatMessage.getSpeaker({ actor: this });
    await roll.toMessage({ speaker, flavor: Handlebars.escapeExpression(caption) });
  }

  findItemLocation(item: NewEraItem): string {
    const slots = this.isAnimate ? Object.entries(this.system.equipment) : [];
    return slots.find(([, id]) => id === item.id)?.[0] ?? BACKPACK;
  }

  async moveItem(id: string, from: string, to: string): Promise<void> {
    const equipment = Object.entries({ [from]: "", [to]: id }).filter(([slot]) => slot !== BACKPACK);
    if (equipment.length > 0) await this.update({ "system.equipment": Object.fromEntries(equipment) });
  }

  /** The recipient gets a larger stack or a new item, so an item's id does not survive the move. */
  async transferItem(recipient: NewEraActor, item: NewEraItem, slot: string, quantity = 1): Promise<void> {
    const stack = recipient.items.find(
      (held) => held.canStackWith(item) && recipient.findItemLocation(held) === slot,
    );
    if (stack) {
      await stack.update({ "system.quantity": (stack.system.quantity ?? 1) + quantity });
    } else {
      const data = item.toObject();
      if ("quantity" in data.system) data.system.quantity = quantity;
      const [created] = await recipient.createEmbeddedDocuments("Item", [data]);
      if (!created) return;
      await recipient.moveItem(created.id, BACKPACK, slot);
    }

    const left = (item.system.quantity ?? 1) - quantity;
    await (left > 0 ? item.update({ "system.quantity": left }) : this.deleteItem(item.id));
  }

  async deleteItem(id: string): Promise<void> {
    const item = this.items.get(id);
    if (!item) return;
    await this.moveItem(id, this.findItemLocation(item), BACKPACK);
    await item.delete();
  }

  async #say(text: string): Promise<void> {
    const speaker = ChatMessage.getSpeaker({ actor: this });
    await ChatMessage.create({ speaker, content: `<p>${Handlebars.escapeExpression(text)}</p>` });
  }
}
