/** The part of a panel in which users type the facts that a character's or a spell's sheet has no place for. */

import type { SystemAdapter, TypedFact } from "../adapters/adapter";
import { typed, typedForSpell } from "../adapters/generic/kept";
import { isEmpty } from "../adapters/generic/values";

import { hasFlag } from "../flags";
import { isLocked, update, worldItems } from "../foundry/documents";
import type { Data } from "../module";
import { ifReadable, naming, refusal } from "../refused";
import { spellKey } from "../spells/keys";
import { say } from "../words";
import { ask } from "./dialog";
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
  const stored = naming(document, () =>
    document instanceof Item ? typedForSpell(document) : typed.read(document),
  );
  return facts.map((fact) => control(fact, stored));
}

/** The update that stores what a field holds. */
function entered(fact: TypedFact, input: HTMLInputElement): Data {
  const entry = input.type === "checkbox" ? input.checked : input.value;
  const value = isEmpty(entry) ? null : fact.values.parse(entry);
  if (value !== undefined) return typed.update(fact.name, value);
  const detail = say("Facts.Unusable", {
    fact: fact.label(),
    wanted: fact.values.wanted(),
    value: input.value,
  });
  throw refusal("bad-entry", { detail });
}

/** The copies of a spell that have facts of their own, which must not come to differ. */
function typedCopies(adapter: SystemAdapter, spell: Item): Item[] {
  const keyOf = (item: Item) => ifReadable(() => spellKey(adapter, item));
  const key = keyOf(spell);
  return worldItems().filter(
    (item) => key && item !== spell && hasFlag(item, typed.name) && mayEdit(item) && keyOf(item) === key,
  );
}

async function save(adapter: SystemAdapter, document: Actor | Item, field: string, input: HTMLInputElement) {
  const fact = adapter.typed.facts.find(({ name }) => name === field);
  if (!fact) return;
  // Data that we cannot read is not written over.
  naming(document, () => typed.read(document));
  const changes = entered(fact, input);
  const documents = [document, ...(document instanceof Item ? typedCopies(adapter, document) : [])];
  await Promise.all(documents.map((one) => update(one, { ...changes })));
}

/** Asks for all of a spell's facts, and gives the update that stores them. */
export function askFacts(adapter: SystemAdapter, spell: Item): Promise<Data | undefined> {
  const facts = factsOf(adapter, "spell");
  let form: HTMLFormElement;
  const input = (name: string) => form.querySelector(`[data-field=${name}]`) as HTMLInputElement;
  return ask("facts", {
    title: say("Facts.Title", { name: spell.name }),
    icon: "fa-solid fa-pen",
    submit: say("Save"),
    width: 480,
    template: "typed-facts",
    context: { note: say("Facts.OfSpell"), fields: spellControls(spell, facts) },
    wire(element) {
      form = element;
      input("spellLevel").autofocus = true;
    },
    read() {
      if (isEmpty(input("spellLevel").value)) throw refusal("no-level", { name: spell.name });
      return Object.assign({}, ...facts.map((fact) => entered(fact, input(fact.name))));
    },
    preview: async () => "",
  });
}

/** A level is never assumed, so its field suggests none. */
function spellControls(spell: Item, facts: TypedFact[]) {
  return controls(spell, facts).map((field) =>
    field.name === "spellLevel" ? { ...field, placeholder: "" } : field,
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
    change: (field, input) => save(adapter, actor, field, input),
  };
}

function spellFacts(adapter: SystemAdapter, item: Item): PanelContent {
  return {
    async draw() {
      const isSpell = adapter.isSpell(item);
      const facts = factsOf(adapter, "spell");
      const fields = spellControls(item, facts);
      const note = say(isSpell ? "Facts.OfSpell" : "Facts.NotYetSpell");
      return render("typed-facts", { note, fields, locked: !mayEdit(item) });
    },
    buttons: {},
    change: (field, input) => save(adapter, item, field, input),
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
