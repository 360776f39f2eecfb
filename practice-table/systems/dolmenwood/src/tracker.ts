import { type DolmenCombat, GROUP_NAMES } from "./combat.ts";
import { template } from "./config.ts";
import { openMenu } from "./menu.ts";

const { CombatTracker } = foundry.applications.sidebar.tabs;

const DECLARATIONS = { magic: "Magic", flee: "Flee", charge: "Charge", parry: "Parry", clear: "Nothing" };
const NEEDS_INITIATIVE = ["startCombat", "nextTurn", "previousTurn", "nextRound", "previousRound"];

function rollPlayerInitiative(this: DolmenCombatTracker, _event: Event, { dataset }: HTMLElement): void {
  this.viewed?.rollGroupInitiative([Number(dataset.groupId)]);
}

function clearGroupInitiative(this: DolmenCombatTracker, _event: Event, { dataset }: HTMLElement): void {
  this.viewed?.setGroupInitiative(Number(dataset.groupId), null);
}

function cycleDeclaration(this: DolmenCombatTracker, _event: Event, button: HTMLElement): void {
  const id = button.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId ?? "";
  openMenu(document.body, button, {
    menuClass: "dolmen-tracker-menu",
    itemClass: "tracker-menu-item",
    key: "declaration",
    labels: DECLARATIONS,
    choose: (choice) => this.viewed?.combatants.get(id)?.setDeclaration(choice === "clear" ? null : choice),
  });
}

export class DolmenCombatTracker extends CombatTracker {
  static DEFAULT_OPTIONS = {
    classes: ["dolmen", "dolmen-tracker-app"],
    actions: { rollPlayerInitiative, clearGroupInitiative, cycleDeclaration },
  };
  static override PARTS = {
    ...CombatTracker.PARTS,
    tracker: { template: template("tracker"), scrollable: [""] },
  };

  declare readonly viewed: DolmenCombat | null;

  override async _preparePartContext(partId: string, context: Data, options: Data): Promise<Data> {
    const combat = this.viewed;
    const groups = combat?.groupIds.map((id) => {
      const members = combat.membersOf(id);
      const name = GROUP_NAMES[id] ?? "Others";
      return {
        id,
        name,
        members,
        initiative: members[0]?.initiative,
        canRoll: members.some(({ isOwner }) => isOwner),
      };
    });
    groups?.sort((a, b) => (b.initiative ?? 0) - (a.initiative ?? 0));
    return { ...(await super._preparePartContext(partId, context, options)), groups, isGM: game.user.isGM };
  }

  override async _onRender(): Promise<void> {
    const waiting = this.viewed?.combatants.contents.some(({ initiative }) => initiative === null) ?? false;
    for (const button of this.element.querySelectorAll<HTMLButtonElement>(".combat-control")) {
      if (NEEDS_INITIATIVE.includes(button.dataset.action ?? "")) button.disabled = waiting;
    }
  }
}
