/** The part of a panel in which users type the facts that a character's or a spell's sheet has no place for. */

import { typed } from "../../adapters/typed-flags";
import { say } from "../../base/words";
import type { SystemAdapter } from "../../contracts/adapter";
import { controls, mayEdit, saveTyped, spellControls, typedFactsOf } from "../../engine/spells/typed-fields";
import { hasFlag } from "../../foundry/flags";
import { installPanel } from "../../ui/mounting";
import { type PanelContent, refreshPanels } from "../../ui/panel";
import { render } from "../../ui/templates";

export function characterFacts(adapter: SystemAdapter, actor: Actor): PanelContent {
  let open = mayEdit(actor) && !hasFlag(actor, typed.name);
  return {
    async draw() {
      const facts = typedFactsOf(adapter, "actor");
      if (facts.length === 0) return "";
      const fields = open && controls(actor, facts);
      return render("typed-facts", { foldable: true, open, fields, locked: !mayEdit(actor) });
    },
    buttons: {
      "fold-facts"() {
        open = !open;
        refreshPanels();
      },
    },
    change: (field, input) => saveTyped(adapter, actor, field, input),
  };
}

function spellFacts(adapter: SystemAdapter, item: Item): PanelContent {
  return {
    async draw() {
      const isSpell = adapter.isSpell(item);
      const facts = typedFactsOf(adapter, "spell");
      const fields = spellControls(item, facts);
      const note = say(isSpell ? "Facts.OfSpell" : "Facts.NotYetSpell");
      return render("typed-facts", { note, fields, locked: !mayEdit(item) });
    },
    buttons: {},
    change: (field, input) => saveTyped(adapter, item, field, input),
  };
}

export function installSpellFacts(adapter: SystemAdapter): void {
  const mayBecomeSpell = (item: Item) =>
    adapter.typed.couldBeSpell(item) &&
    game.user.isGM &&
    typedFactsOf(adapter, "spell").some(({ name }) => name === "spellLevel");
  installPanel("Item", adapter.itemSheet, (item) =>
    typedFactsOf(adapter, "spell").length > 0 &&
    item.testUserPermission(game.user, "OBSERVER") &&
    (adapter.isSpell(item) || mayBecomeSpell(item))
      ? spellFacts(adapter, item)
      : undefined,
  );
}
