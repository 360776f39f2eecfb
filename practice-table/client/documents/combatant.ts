import { CONFIG } from "../core/config";
import { CONST } from "../core/constants";
import { game } from "../core/game";
import { BooleanField, NumberField, type Schema } from "../data/fields";
import { Roll } from "../dice/roll";
import type { Actor } from "./actor";
import type { Combat } from "./combat";
import { Document } from "./document";
import { DocumentIdField } from "./fields";
import type { TokenDocument } from "./scene";
import type { User } from "./user";

export class Combatant extends Document {
  static override documentName = "Combatant" as const;

  declare actorId: string | null;
  declare sceneId: string | null;
  declare tokenId: string | null;
  declare initiative: number | null;
  declare defeated: boolean;
  declare hidden: boolean;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      actorId: new DocumentIdField(),
      sceneId: new DocumentIdField(),
      tokenId: new DocumentIdField(),
      initiative: new NumberField({ initial: null }),
      defeated: new BooleanField(),
      hidden: new BooleanField(),
    };
  }

  get combat(): Combat | null {
    return this.parent as Combat | null;
  }

  get token(): TokenDocument | null {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get isDefeated(): boolean {
    return this.defeated;
  }

  get isNPC(): boolean {
    return !this.actor || !this.hasPlayerOwner;
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override prepareDerivedData(): void {
    this.name = this.token?.name ?? this.actor?.name ?? "";
    this.img = this.token?.texture.src ?? this.actor?.img ?? CONST.DEFAULT_TOKEN;
  }

  override getUserLevel(user: User): number {
    return this.actor?.getUserLevel(user) ?? CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE;
  }

  getInitiativeRoll(): Roll {
    const formula = CONFIG.Combat.initiative?.formula ?? game.system.initiative ?? "1d20";
    return Roll.create(formula, this.actor?.getRollData());
  }
}
