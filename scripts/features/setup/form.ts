/** The set-up's form, as a definition for each ruleset. A path's field is named `<ruleset>.<fact>`. */

import { FactStore } from "../../adapters/fact-store";
import { tidyPath } from "../../adapters/paths";
import { say } from "../../base/words";
import type { Bearer, Fact } from "../../contracts/adapter";
import type { Definition } from "../../contracts/definition";
import { allRulesets, rulesetOf } from "../../contracts/ruleset";
import type { Ruleset } from "../../core";
import { entered, type Group, valuesIn } from "../../foundry/forms";

const rulesetIds = () => allRulesets().map(({ id }) => id);

export const BEARERS: Bearer[] = ["actor", "spell", "gear"];

export function factsOf(ruleset: Ruleset): Record<string, Fact> {
  return rulesetOf({ ruleset }).facts;
}

export function storeOf(definition: Definition): FactStore {
  return new FactStore(factsOf(definition.ruleset), definition);
}

const NO_TYPES: Definition["types"] = { actor: [], spell: [], gear: "" };

export function blank(ruleset: Ruleset): Definition {
  return { apiVersion: 1, id: game.system.id, ruleset, types: NO_TYPES };
}

function typeOptions(kind: "Actor" | "Item") {
  const types: string[] = (kind === "Actor" ? Actor : Item).TYPES;
  const labels: Record<string, string | undefined> = CONFIG[kind].typeLabels;
  return types
    .filter((type) => type !== "base")
    .map((value) => {
      const key = labels[value] ?? "";
      return { value, label: game.i18n.has(key) ? game.i18n.localize(key) : value };
    });
}

/** What `templates/setup/form.hbs` draws. */
export function formContext() {
  const fields = (ruleset: Ruleset, bearer: Bearer) =>
    Object.entries(factsOf(ruleset))
      .filter(([, { on }]) => on === bearer)
      .map(([name, { member }]) => ({
        ruleset,
        name: `${ruleset}.${name}`,
        label: storeOf(blank(ruleset)).label(name),
        placeholder: say(member ? "Setup.TypedIn" : "Setup.Unused"),
      }));
  return {
    id: foundry.utils.randomID(),
    system: game.system.title,
    rulesets: rulesetIds().map((value) => ({ value, label: say(`Setup.Rules.${value}`) })),
    actorTypes: typeOptions("Actor"),
    itemTypes: typeOptions("Item"),
    groups: BEARERS.map((bearer) => ({
      bearer,
      heading: say(`Setup.Group.${bearer}`),
      sample: say(`Setup.Sample.${bearer}`),
      fields: rulesetIds().flatMap((ruleset) => fields(ruleset, bearer)),
    })),
  };
}

export function control(form: HTMLFormElement, name: string): HTMLInputElement {
  return form.elements.namedItem(name) as HTMLInputElement;
}

/** Shows these definitions. The types are the first one's. */
export function fill(form: HTMLFormElement, definitions: Definition[]): void {
  const types = definitions[0]?.types ?? NO_TYPES;
  for (const bearer of ["actor", "spell"] as const) {
    const boxes = form.querySelectorAll<HTMLInputElement>(`[name=${bearer}]`);
    for (const box of boxes) box.checked = boxes.length === 1 || types[bearer].includes(box.value);
  }
  const gear = form.elements.namedItem("gear") as HTMLSelectElement;
  if (gear.length > 1) gear.value = types.gear;
  for (const ruleset of rulesetIds()) {
    const store = storeOf(definitions.find((one) => one.ruleset === ruleset) ?? blank(ruleset));
    for (const name of Object.keys(factsOf(ruleset)))
      control(form, `${ruleset}.${name}`).value = store.pathOf(name) ?? "";
  }
}

/** A path that was typed in another case is spelled as the sample spells it. */
function pathIn(input: HTMLInputElement): string {
  const path = tidyPath(input.value);
  const known = [...(input.list?.options ?? [])].map(({ value }) => value);
  return known.includes(path)
    ? path
    : (known.find((one) => one.toLowerCase() === path.toLowerCase()) ?? path);
}

/** The chosen ruleset's comes first. The form has no fields for `words`, so those of `origin` are kept. */
export function read(form: HTMLFormElement, origin: Definition[]): [Definition, ...Definition[]] {
  const { actor, spell, gear = "" } = entered(form) as { actor: Group; spell: Group; gear?: string };
  const types = { actor: valuesIn(actor), spell: valuesIn(spell), gear };
  const definition = (ruleset: Ruleset) => {
    const paths = Object.keys(factsOf(ruleset))
      .map((name) => [name, pathIn(control(form, `${ruleset}.${name}`))])
      .filter(([, path]) => path);
    const { words } = origin.find((one) => one.ruleset === ruleset) ?? {};
    return { ...blank(ruleset), types, paths: Object.fromEntries(paths), ...(words && { words }) };
  };
  const chosen = control(form, "ruleset").value as Ruleset;
  return [
    definition(chosen),
    ...rulesetIds()
      .filter((ruleset) => ruleset !== chosen)
      .map(definition),
  ];
}
