/** The fields in which users type the facts that a sheet has no place for, and asking for a spell's. */

import { typed, typedForSpell } from "../../adapters/typed-flags";
import { isEmpty } from "../../adapters/values";
import type { Data } from "../../base/module";
import { ifReadable, naming, refusal } from "../../base/refused";
import { say } from "../../base/words";
import type { SystemAdapter, TypedFact } from "../../contracts/adapter";
import { isLocked, update, worldItems } from "../../foundry/documents";
import { hasFlag } from "../../foundry/flags";
import { ask } from "../../ui/dialog";
import { spellKey } from "./keys";

export function typedFactsOf(adapter: SystemAdapter, bearer: TypedFact["on"]): TypedFact[] {
  return adapter.typed.facts.filter(({ on }) => on === bearer);
}

export function mayEdit(document: Actor | Item): boolean {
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

export function controls(document: Actor | Item, facts: TypedFact[]) {
  const stored = naming(document, () =>
    document instanceof Item ? typedForSpell(document) : typed.read(document),
  );
  return facts.map((fact) => control(fact, stored));
}

/** The update that stores what a field holds. */
export function typedIn(fact: TypedFact, input: HTMLInputElement): Data {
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
export function typedCopies(adapter: SystemAdapter, spell: Item): Item[] {
  const keyOf = (item: Item) => ifReadable(() => spellKey(adapter, item));
  const key = keyOf(spell);
  return worldItems().filter(
    (item) => key && item !== spell && hasFlag(item, typed.name) && mayEdit(item) && keyOf(item) === key,
  );
}

export async function saveTyped(
  adapter: SystemAdapter,
  document: Actor | Item,
  field: string,
  input: HTMLInputElement,
) {
  const fact = adapter.typed.facts.find(({ name }) => name === field);
  if (!fact) return;
  // Data that we cannot read is not written over.
  naming(document, () => typed.read(document));
  const changes = typedIn(fact, input);
  const documents = [document, ...(document instanceof Item ? typedCopies(adapter, document) : [])];
  await Promise.all(documents.map((one) => update(one, { ...changes })));
}

/** Asks for all of a spell's facts, and gives the update that stores them. */
export function askFacts(adapter: SystemAdapter, spell: Item): Promise<Data | undefined> {
  const facts = typedFactsOf(adapter, "spell");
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
      return Object.assign({}, ...facts.map((fact) => typedIn(fact, input(fact.name))));
    },
    preview: async () => "",
  });
}

/** A level is never assumed, so its field suggests none. */
export function spellControls(spell: Item, facts: TypedFact[]) {
  return controls(spell, facts).map((field) =>
    field.name === "spellLevel" ? { ...field, placeholder: "" } : field,
  );
}
