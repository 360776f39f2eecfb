import { applyWrite } from "../../common/store";
import type { Data, Source, Write } from "../../protocol";
import { t } from "../apps/localize";
import { DialogV2 } from "../apps/v2/dialog";
import { game } from "../core/game";
import { Hooks } from "../core/hooks";
import { BooleanField, NumberField, type Schema } from "../data/fields";
import type { Actor } from "./actor";
import type { DocumentCollection } from "./collection";
import type { Combatant } from "./combatant";
import { Document } from "./document";
import { EmbeddedCollectionField, ForeignDocumentField } from "./fields";
import type { TokenDocument } from "./scene";

export class Combat extends Document {
  static override documentName = "Combat" as const;

  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare combatants: DocumentCollection<Combatant>;
  declare turns: Combatant[];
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

  get isActive(): boolean {
    return this.active;
  }

  override get visible(): boolean {
    return true;
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  override prepareDerivedData(): void {
    // Foundry passes the comparison unbound, so a system's own cannot use `this`.
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    const { round, turn, combatant } = this;
    this.previous = this.current;
    this.current = { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  getCombatantsByActor(actor: Actor | string): Combatant[] {
    return this.combatants.filter((combatant) =>
      typeof actor === "string" ? combatant.actorId === actor : combatant.actor === actor,
    );
  }

  getCombatantsByToken(token: TokenDocument | string): Combatant[] {
    return this.combatants.filter(
      ({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id),
    );
  }

  async rollInitiative(ids: string | string[]): Promise<this> {
    const updates: Data[] = [];
    for (const combatant of [ids].flat().map((id) => this.combatants.get(id))) {
      if (!combatant?.isOwner) continue;
      const { total } = await combatant.getInitiativeRoll().evaluate();
      updates.push({ _id: combatant.id, initiative: total });
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    return this;
  }

  rollAll(): Promise<this> {
    return this.rollInitiative(this.#unrolled().map(({ id }) => id));
  }

  rollNPC(): Promise<this> {
    return this.rollInitiative(this.#unrolled().flatMap(({ id, isNPC }) => (isNPC ? id : [])));
  }

  async setInitiative(id: string, initiative: number): Promise<void> {
    await this.combatants.get(id, { strict: true })?.update({ initiative });
  }

  async resetAll(): Promise<this> {
    const updates = this.combatants.map(({ id }) => ({ _id: id, initiative: null }));
    await this.updateEmbeddedDocuments("Combatant", updates);
    await this.update({ turn: this.started ? 0 : null });
    return this;
  }

  startCombat(): Promise<this> {
    return this.#move("combatStart", { round: 1, turn: 0 });
  }

  nextRound(): Promise<this> {
    const turn = this.turn === null ? null : 0;
    return this.#move("combatRound", { round: this.round + 1, turn }, { direction: 1 });
  }

  async previousRound(): Promise<this> {
    if (!this.started) return this;
    const turn = this.round === 1 || this.turn === null ? null : Math.max(this.turns.length - 1, 0);
    return this.#move("combatRound", { round: this.round - 1, turn }, { direction: -1 });
  }

  nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    if (!this.started || turn >= this.turns.length) return this.nextRound();
    return this.#move("combatTurn", { round: this.round, turn }, { direction: 1 });
  }

  previousTurn(): Promise<this> {
    if (!this.turn) return this.previousRound();
    return this.#move("combatTurn", { round: this.round, turn: this.turn - 1 }, { direction: -1 });
  }

  async endCombat(): Promise<this> {
    await DialogV2.confirm({
      window: { title: "COMBAT.EndTitle" },
      content: `<p>${t("COMBAT.EndConfirmation")}</p>`,
      yes: { callback: () => this.delete() },
      modal: true,
      rejectClose: false,
    });
    return this;
  }

  /** Whoever is acting keeps the turn when the order changes. If they leave, it passes to the next. */
  override _preEmbeddedWrite(write: Write): void {
    const { combatant, turn } = this;
    if (!combatant || turn === null) return;
    const source = this.toObject() as Source;
    applyWrite({ ...game.data.store, Combat: [source] }, write);
    const { turns } = new Combat.implementation(source, { stored: true }) as Combat;
    const kept = turns.findIndex(({ id }) => id === combatant.id);
    const combatTurn = kept >= 0 ? kept : turn < turns.length ? turn : 0;
    if (combatTurn !== turn) write.options.combatTurn = combatTurn;
  }

  override _onUpdate(changes: Data): void {
    if ("round" in changes || "turn" in changes)
      Hooks.callAll("combatTurnChange", this, this.previous, this.current);
  }

  /** The tracker shows the combatants too, and the world's collection hears nothing of a change to those. */
  override render(force?: boolean, options?: Data): void {
    super.render(force, options);
    game.combats.render(force, options);
  }

  #unrolled(): Combatant[] {
    return this.combatants.filter(({ isOwner, initiative }) => isOwner && initiative === null);
  }

  async #move(hook: string, changes: Data, options?: Data): Promise<this> {
    Hooks.callAll(hook, this, changes, ...(options ? [options] : []));
    await this.update(changes, options);
    return this;
  }
}
