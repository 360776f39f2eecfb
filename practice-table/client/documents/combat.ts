import type { Data } from "../../protocol";
import { CONST } from "../core/constants";
import { game } from "../core/game";
import { Hooks } from "../core/hooks";
import { BooleanField, NumberField, type Schema } from "../data/fields";
import type { Actor } from "./actor";
import type { DocumentCollection } from "./collection";
import { Document } from "./document";
import { DocumentIdField, EmbeddedCollectionField, ForeignDocumentField } from "./fields";
import type { TokenDocument } from "./scene";
import type { User } from "./user";

export class Combat extends Document {
  static override documentName = "Combat" as const;

  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare combatants: DocumentCollection<Combatant>;
  declare current: Data;
  declare previous?: Data;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      scene: new ForeignDocumentField("Scene"),
      active: new BooleanField(),
      round: new NumberField({ integer: true, min: 0, initial: 0 }),
      turn: new NumberField({ integer: true, min: 0, initial: null }),
      combatants: new EmbeddedCollectionField("Combatant"),
    };
  }

  get started(): boolean {
    return this.round > 0;
  }

  get turns(): Combatant[] {
    return this.combatants.contents.sort((a, b) => (b.initiative ?? 0) - (a.initiative ?? 0));
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  override prepareDerivedData(): void {
    const { round, turn, combatant } = this;
    this.previous = this.current;
    this.current = { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }

  getCombatantsByActor(actor: Actor): Combatant[] {
    return this.combatants.filter((combatant) => combatant.actor === actor);
  }

  startCombat() {
    return this.#advance("combatStart", { round: 1, turn: 0 });
  }

  nextRound() {
    return this.#advance("combatRound", { round: this.round + 1, turn: 0 });
  }

  nextTurn() {
    const turn = (this.turn ?? -1) + 1;
    return turn < this.turns.length
      ? this.#advance("combatTurn", { round: this.round, turn })
      : this.nextRound();
  }

  override _onUpdate(changes: Data): void {
    if ("round" in changes || "turn" in changes)
      Hooks.callAll("combatTurnChange", this, this.previous, this.current);
  }

  #advance(hook: string, changes: Data) {
    Hooks.callAll(hook, this, changes);
    return this.update(changes);
  }
}

export class Combatant extends Document {
  static override documentName = "Combatant" as const;

  declare actorId: string | null;
  declare sceneId: string | null;
  declare tokenId: string | null;
  declare initiative: number | null;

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

  override prepareDerivedData(): void {
    this.name = this.token?.name ?? this.actor?.name ?? "";
  }

  override getUserLevel(user: User): number {
    return this.actor?.getUserLevel(user) ?? CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE;
  }
}
