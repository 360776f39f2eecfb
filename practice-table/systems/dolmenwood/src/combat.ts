/** Sides roll initiative together, and what each fighter declares lasts for one round. */

import { SYSTEM_ID } from "./config.ts";

const PARTY = 0;
const FOES = -2;
const NEUTRAL = -1;
const GROUP_BY_DISPOSITION: Record<number, number> = { 1: PARTY, 0: NEUTRAL };
export const GROUP_NAMES: Record<number, string> = {
  [PARTY]: "Party",
  [FOES]: "Foes",
  [NEUTRAL]: "Bystanders",
};

export class DolmenCombatant extends Combatant {
  get dispositionGroup(): number {
    const assigned = this.parent?.getFlag(SYSTEM_ID, `groupAssignments.${this.id}`) as number | undefined;
    return assigned ?? GROUP_BY_DISPOSITION[this.token?.disposition ?? -1] ?? FOES;
  }

  get declaration(): string | null {
    return (this.getFlag(SYSTEM_ID, "declaration") as string | undefined) ?? null;
  }

  get isCasting(): boolean {
    return this.declaration === "magic";
  }

  setDeclaration(value: string | null): Promise<unknown> {
    return this.setFlag(SYSTEM_ID, "declaration", value);
  }
}

export class DolmenCombat extends Combat {
  declare readonly combatants: DocumentCollection<DolmenCombatant>;

  get groupIds(): number[] {
    return [...new Set(this.combatants.contents.map(({ dispositionGroup }) => dispositionGroup))];
  }

  membersOf(groupId: number): DolmenCombatant[] {
    return this.combatants.filter(({ dispositionGroup }) => dispositionGroup === groupId);
  }

  setGroupInitiative(groupId: number, initiative: number | null): Promise<unknown> {
    const changes = this.membersOf(groupId).map(({ id }) => ({ _id: id, initiative }));
    return this.updateEmbeddedDocuments("Combatant", changes);
  }

  async rollGroupInitiative(groupIds = this.groupIds): Promise<void> {
    for (const id of groupIds) await this.setGroupInitiative(id, (await new Roll("1d6").evaluate()).total);
    if (this.started) await this.update({ turn: 0 });
  }

  rollInitiative(ids: string[]): Promise<void> {
    const asked = (groupId: number) => this.membersOf(groupId).some(({ id }) => ids.includes(id));
    return this.rollGroupInitiative(this.groupIds.filter(asked));
  }

  _sortCombatants(a: DolmenCombatant, b: DolmenCombatant): number {
    return (b.initiative ?? 0) - (a.initiative ?? 0) || a.dispositionGroup - b.dispositionGroup;
  }

  /** Declarations are cleared after the round has risen, by the active GM, and not as the fight starts. */
  override _onUpdate(changes: Data, ...rest: unknown[]): void {
    super._onUpdate(changes, ...rest);
    const rose = "round" in changes && this.round > Math.max(1, this.previous?.round ?? 0);
    if (rose && game.users.activeGM?.isSelf) this.#beginRound();
  }

  async #beginRound(): Promise<void> {
    const mode = game.settings.get(SYSTEM_ID, "rerollInitiative");
    const changes = this.combatants.contents.map(({ id }) => ({
      _id: id,
      [`flags.${SYSTEM_ID}.declaration`]: null,
      ...(mode !== "keep" && { initiative: null }),
    }));
    await this.updateEmbeddedDocuments("Combatant", changes);
    if (mode === "reroll") await this.rollGroupInitiative();
  }
}
