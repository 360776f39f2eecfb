import { syntheticActor } from "../../common/store";
import { CONFIG } from "../core/config";
import { CONST } from "../core/constants";
import { game } from "../core/game";
import { BooleanField, NumberField, ObjectField, type Schema, StringField } from "../data/fields";
import type { Actor } from "./actor";
import type { DocumentCollection } from "./collection";
import type { Combatant } from "./combatant";
import { Document } from "./document";
import { DocumentIdField, directoryFields, EmbeddedCollectionField } from "./fields";
import type { User } from "./user";

export class Scene extends Document {
  static override documentName = "Scene" as const;

  declare active: boolean;
  declare width: number;
  declare height: number;
  declare grid: { size: number };
  declare background: { src?: string };
  declare tokens: DocumentCollection<TokenDocument>;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...directoryFields(),
      active: new BooleanField(),
      width: new NumberField({ initial: 4000 }),
      height: new NumberField({ initial: 3000 }),
      grid: new ObjectField({ initial: { size: 100 } }),
      background: new ObjectField(),
      tokens: new EmbeddedCollectionField("Token"),
    };
  }
}

export class TokenDocument extends Document {
  static override documentName = "Token" as const;

  declare actorId: string;
  declare actorLink: boolean;
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare hidden: boolean;
  declare texture: { src?: string };
  declare private synthetic?: Actor;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      name: new StringField({ required: true }),
      actorId: new DocumentIdField(),
      actorLink: new BooleanField(),
      delta: new ObjectField(),
      x: new NumberField({ initial: 0 }),
      y: new NumberField({ initial: 0 }),
      width: new NumberField({ initial: 1 }),
      height: new NumberField({ initial: 1 }),
      hidden: new BooleanField(),
      disposition: new NumberField({ initial: CONST.TOKEN_DISPOSITIONS.HOSTILE }),
      texture: new ObjectField({ initial: { src: CONST.DEFAULT_TOKEN } }),
    };
  }

  /** Adds tokens to the fight, which a GM's call creates if there is none. */
  static async createCombatants(tokens: TokenDocument[]): Promise<Document[]> {
    if (!game.combat && !game.user.isGM) throw new Error(game.i18n.localize("COMBAT.NoneActive"));
    if (!game.combat)
      await CONFIG.Combat.documentClass.create({ scene: game.scenes.current?.id, active: true });
    const combatants = tokens
      .filter((token) => !token.inCombat)
      .map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent?.id, actorId, hidden }));
    return game.combat?.createEmbeddedDocuments("Combatant", combatants) ?? [];
  }

  get combatant(): Combatant | null {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  async toggleCombatant({ active = !this.inCombat } = {}): Promise<boolean> {
    await (active ? TokenDocument.createCombatants([this]) : this.combatant?.delete());
    return this.inCombat;
  }

  get baseActor(): Actor | undefined {
    return game.actors.get(this.actorId);
  }

  /** The table's own: an unlinked token's actor, if anyone has asked for it yet. */
  get builtActor(): Actor | undefined {
    return this.synthetic;
  }

  /**
   * An unlinked token has an actor of its own, with the base actor's id and a different UUID. Building it is
   * slow, so that waits for its first use.
   */
  get actor(): Actor | null {
    if (this.actorLink || !this.baseActor) return this.baseActor ?? null;
    this.synthetic ??= new CONFIG.Actor.documentClass(syntheticActor(game.data.store, this._source), {
      parent: this,
      stored: true,
    }) as Actor;
    return this.synthetic;
  }

  override prepareBaseData(): void {
    const source = this.synthetic && syntheticActor(game.data.store, this._source);
    if (source) this.synthetic?.follow(source);
  }

  override getUserLevel(user: User): number {
    return this.actor?.getUserLevel(user) ?? CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE;
  }
}
