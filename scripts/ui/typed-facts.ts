/** The part of a panel in which users type the facts that a character's or a spell's sheet has no place for. */

import type { SystemAdapter, TypedFact } from "../adapters/adapter";
import { typed } from "../adapters/generic/kept";
import { isEmpty } from "../adapters/generic/values";
import { hasFlag } from "../flags";
import { isLocked, update } from "../foundry/documents";
import type { Data } from "../module";
import { naming, refusal } from "../refused";
import { say } from "../words";
import { installPanel } from "./mounting";
import { type PanelContent, refreshPanels } from "./panel";
import { render } from "./templates";

function factsOf(adapter: SystemAdapter, bearer: TypedFact["on"]): TypedFact[] {
  return adapter.typed.facts.filter(({ on }) => on === bearer);
}

function mayEdit(document: Actor | Item): boolean {
  return document.isOwner && !isLocked(document);
}

function control({ name, label, values }: TypedFact, stored: Data) {
  const raw = stored[name];
  const value = isEmpty(raw) ? undefined : values.parse(raw);
  const chosen = value ?? values.initial;
  return {
    name,
    label: label(),
    // What cannot be read is shown as it is, to be put right.
    text: value === undefined ? String(raw ?? "") : values.print(value),
    placeholder: values.print(values.initial),
    wide: Array.isArray(values.initial),
    checkbox: values.control === "checkbox" && { checked: chosen === true },
    options: values.options?.map((option) => ({
      value: option,
      label: values.print(option),
      selected: option === chosen,
    })),
  };
}

function controls(document: Actor | Item, facts: TypedFact[]) {
  const stored = naming(document, () => typed.read(document));
  return facts.map((fact) => control(fact, stored));
}

async function save(document: Actor | Item, fact: TypedFact | undefined, input: HTMLInputElement) {
  if (!fact) return;
  // Data that we cannot read is not written over.
  naming(document, () => typed.read(document));
  const entry = input.type === "checkbox" ? input.checked : input.value;
  const value = isEmpty(entry) ? null : fact.values.parse(entry);
  if (value === undefined) {
    const detail = say("Facts.Unusable", {
      fact: fact.label(),
      wanted: fact.values.wanted(),
      value: input.value,
    });
    throw refusal("bad-entry", { detail });
  }
  await update(document, typed.update(fact.name, value));
}

function saving(adapter: SystemAdapter, document: Actor | Item): PanelContent["change"] {
  return (field, input) =>
    save(
      document,
      adapter.typed.facts.find(({ name }) => name === field),
      input,
    );
}

export function characterFacts(adapter: SystemAdapter, actor: Actor): PanelContent {
  let open = mayEdit(actor) && !hasFlag(actor, typed.name);
  return {
    async draw() {
      const facts = factsOf(adapter, "actor");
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
    change: saving(adapter, actor),
  };
}

function spellFacts(adapter: SystemAdapter, item: Item): PanelContent {
  return {
    async draw() {
      const isSpell = adapter.isSpell(item);
      const facts = factsOf(adapter, "spell");
      const fields = controls(item, facts).map((field) => (isSpell ? field : { ...field, placeholder: "" }));
      const note = say(isSpell ? "Facts.OfSpell" : "Facts.NotYetSpell");
      return render("typed-facts", { note, fields, locked: !mayEdit(item) });
    },
    buttons: {},
    change: saving(adapter, item),
  };
}

export function installSpellFacts(adapter: SystemAdapter): void {
  const mayBecomeSpell = (item: Item) =>
    adapter.typed.couldBeSpell(item) &&
    game.user.isGM &&
    factsOf(adapter, "spell").some(({ name }) => name === "spellLevel");
  installPanel("Item", adapter.itemSheet, (item) =>
    factsOf(adapter, "spell").length > 0 &&
    item.testUserPermission(game.user, "OBSERVER") &&
    (adapter.isSpell(item) || mayBecomeSpell(item))
      ? spellFacts(adapter, item)
      : undefined,
  );
}
