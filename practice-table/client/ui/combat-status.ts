import { h, icon } from "../apps/dom";
import { t } from "../apps/localize";
import { game } from "../core/game";
import { TokenDocument } from "../documents";
import { Panel } from "./panel";

async function startCombat(): Promise<void> {
  await TokenDocument.createCombatants(game.scenes.current?.tokens.contents ?? []);
  await game.combat?.startCombat();
}

/** Says whether there is a fight, and lets the GM start one with every token on the scene, or end it. */
export class CombatStatus extends Panel {
  static override DEFAULT_OPTIONS = { id: "combat-status", window: { frame: false } };

  override async _renderHTML(): Promise<HTMLElement[]> {
    const { combat, user } = game;
    const status = combat ? [h("span", { class: "badge" }, t("TABLE.InCombat"))] : [];
    const click = () => (combat ? combat.delete() : startCombat());
    const label = t(combat ? "TABLE.EndCombat" : "TABLE.StartCombat");
    return user.isGM
      ? [...status, h("button", { type: "button", click }, icon("fa-solid fa-hand-fist"), label)]
      : status;
  }

  override async _onFirstRender(): Promise<void> {
    game.combats.apps.push(this);
  }
}
