import $ from "jquery";
import { ContextMenu, type ContextMenuEntry } from "../apps/context-menu";
import { closest } from "../apps/dom";
import type { Context } from "../apps/v2/application";
import { HandlebarsApplicationMixin } from "../apps/v2/handlebars-mixin";
import { game } from "../core/game";
import { type Combat, type Combatant, TokenDocument } from "../documents";
import { canvas } from "./canvas";
import { Panel } from "./panel";

/** A button with the class `combat-control` calls the method that its action names. */
type CombatControl =
  "startCombat" | "endCombat" | "rollAll" | "resetAll" | `${"next" | "previous"}${"Turn" | "Round"}`;

/** The sidebar's list of who is fighting. A system may put a subclass in `CONFIG.ui.combat`. */
export class CombatTracker extends HandlebarsApplicationMixin(Panel) {
  static override DEFAULT_OPTIONS = {
    id: "combat",
    classes: ["combat-sidebar"],
    window: { frame: false },
    actions: {
      // Foundry does this from a token's HUD, which the table does not have.
      addTokens: () =>
        TokenDocument.createCombatants(canvas.tokens.controlled.map(({ document }) => document)),
    },
  };

  static override PARTS = {
    header: { template: "templates/combat/header.hbs" },
    tracker: { template: "templates/combat/tracker.hbs", scrollable: [""] },
    footer: { template: "templates/combat/footer.hbs" },
  };

  get viewed(): Combat | null {
    return game.combat;
  }

  override async _prepareContext(): Promise<Context> {
    const { viewed: combat } = this;
    const turns = combat?.turns.filter(({ visible }) => visible);
    return { combat, turns, user: game.user, control: combat?.started && combat.combatant?.isOwner };
  }

  override async _onFirstRender(): Promise<void> {
    game.combats.apps.push(this);
    new ContextMenu(this.element, "[data-combatant-id]", this._getEntryContextOptions(), { jQuery: false });
    this.element.addEventListener("dblclick", (event) => {
      const actor = this.#combatant(closest(event, "[data-combatant-id]"))?.actor;
      if (actor?.testUserPermission(game.user, "OBSERVER")) actor.sheet?.render(true);
    });
  }

  _getEntryContextOptions(): ContextMenuEntry[] {
    const condition = () => game.user.isGM;
    return [
      {
        name: "COMBAT.CombatantClear",
        icon: "fa-solid fa-arrow-rotate-left",
        condition,
        callback: (row) => this.#combatant($(row)[0])?.update({ initiative: null }),
      },
      {
        name: "COMBAT.CombatantRemove",
        icon: "fa-solid fa-trash",
        condition,
        callback: (row) => this.#combatant($(row)[0])?.delete(),
      },
    ];
  }

  override _onClickAction(_event: MouseEvent, target: HTMLElement): void {
    const { action } = target.dataset;
    const combatant = this.#combatant(target);
    if (target.matches(".combat-control")) this.viewed?.[action as CombatControl]();
    else if (action === "toggleHidden") combatant?.update({ hidden: !combatant.hidden });
    else if (action === "toggleDefeated") combatant?.update({ defeated: !combatant.isDefeated });
    else if (action === "rollInitiative" && combatant) this.viewed?.rollInitiative([combatant.id]);
  }

  #combatant(inRow?: HTMLElement | null): Combatant | undefined {
    return this.viewed?.combatants.get(
      inRow?.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId,
    );
  }
}
