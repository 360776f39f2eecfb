import type { Data } from "../../protocol";
import { CONFIG } from "../core/config";
import { CONST } from "../core/constants";
import { game } from "../core/game";
import { ObjectField, type Schema } from "../data/fields";
import type { ActiveEffect } from "./active-effect";
import type { DocumentCollection } from "./collection";
import { Document } from "./document";
import { directoryFields, EmbeddedCollectionField, imageField, typedFields } from "./fields";
import type { Item } from "./item";
import type { TokenDocument } from "./scene";

export class Actor extends Document {
  static override documentName = "Actor" as const;

  declare img: string;
  declare type: string;
  declare system: Data;
  declare items: DocumentCollection<Item>;
  declare effects: DocumentCollection<ActiveEffect>;
  declare prototypeToken: Data;
  declare statuses: Set<string>;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...directoryFields(),
      ...typedFields("Actor"),
      img: imageField(CONST.DEFAULT_TOKEN),
      prototypeToken: new ObjectField({ initial: { actorLink: false, texture: {} } }),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  /** The unlinked token whose own actor this is. */
  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  get isToken(): boolean {
    return this.token !== null;
  }

  get inCombat(): boolean {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }

  get itemTypes(): Record<string, Item[]> {
    const types = Object.keys(game.model.Item ?? {});
    return Object.fromEntries(types.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }

  get appliedEffects(): ActiveEffect[] {
    return this.allApplicableEffects().filter((effect) => effect.active);
  }

  allApplicableEffects(): ActiveEffect[] {
    const transferred = this.items.contents.flatMap((item) =>
      item.effects.filter((effect) => effect.transfer),
    );
    return [...this.effects, ...transferred];
  }

  override getUserLevel(user: { id: string }): number {
    if (this.pack) return CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
    return this.ownership?.[user.id] ?? this.ownership?.default ?? CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE;
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects();
  }

  applyActiveEffects(): void {
    this.statuses = new Set(this.appliedEffects.flatMap((effect) => [...effect.statuses]));
    for (const effect of this.appliedEffects) {
      for (const change of effect.changes) effect.apply(this, change);
    }
  }

  getRollData(): Data {
    return this.system;
  }

  async toggleStatusEffect(statusId: string, { active }: { active?: boolean } = {}) {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to Actor#toggleStatusEffect`);
    const present = this.effects.filter((effect) => effect.statuses.has(statusId)).map(({ id }) => id);
    if (present.length > 0) {
      if (!active) await this.deleteEmbeddedDocuments("ActiveEffect", present);
      return active === true;
    }
    if (active === false) return undefined;
    const data = { ...status, name: game.i18n.localize(status.name as string), statuses: [statusId] };
    return (await this.createEmbeddedDocuments("ActiveEffect", [data]))[0];
  }
}
