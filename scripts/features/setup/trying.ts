/** Trying each path on a sample, as it is typed. */

import { blankItem } from "../../adapters/fact-store";
import { isPath } from "../../adapters/paths";
import { asRefusal } from "../../base/refused";
import { say } from "../../base/words";
import type { Bearer, Fact } from "../../contracts/adapter";
import type { Definition } from "../../contracts/definition";
import { BEARERS, control, factsOf, storeOf } from "./form";
import { pathsIn, type Sample, samplesOf } from "./samples";

export interface Trial {
  text: string;
  bad?: boolean;
}

function tried(
  definition: Definition,
  name: string,
  { values, on, written }: Fact,
  given: Sample | undefined,
): Trial {
  // We write into new items, so a new one is what must have the field.
  const [type] = [definition.types[on]].flat();
  const sample = given ?? (written && on !== "actor" && type ? blankItem(type) : undefined);
  const store = storeOf(definition);
  const path = store.pathOf(name);
  if (!path) return { text: "" };
  if (!isPath(path)) return { text: say("Refusal.not-a-path", { fact: store.label(name), path }), bad: true };
  if (!sample) return { text: say("Setup.Untried") };
  try {
    return { text: values.print(store.read(sample, name)) || say("Setup.Empty") };
  } catch (error) {
    return { text: asRefusal(error).message, bad: true };
  }
}

/** Offers the documents of the chosen types, and gives the one that is selected. */
function chooseSample(form: HTMLFormElement, bearer: Bearer, { types }: Definition): Sample | undefined {
  const select = control(form, `sample.${bearer}`);
  const samples = samplesOf(bearer, types);
  const sample = samples.find(({ uuid }) => uuid === select.value) ?? samples[0];
  const options = samples.map((one) => new Option(one.name, one.uuid, false, one === sample));
  select.replaceChildren(...(sample ? options : [new Option(say("Setup.NoSample"), "")]));
  return sample;
}

function suggest(form: HTMLFormElement, bearer: Bearer, sample: Sample | undefined): void {
  const list = form.querySelector(`datalist[data-bearer=${bearer}]`) as HTMLElement;
  // Replacing the suggestions would close them under the user's hands.
  if (list.dataset.sample === sample?.uuid) return;
  list.dataset.sample = sample?.uuid;
  list.replaceChildren(...(sample ? pathsIn(sample) : []).map((path) => new Option(path)));
}

/** Shows the chosen ruleset's fields, each with what its path leads to. Gives the names of the bad ones. */
export function tryPaths(form: HTMLFormElement, definition: Definition): string[] {
  const { ruleset } = definition;
  for (const row of form.querySelectorAll<HTMLElement>("[data-ruleset]"))
    row.hidden = row.dataset.ruleset !== ruleset;
  return BEARERS.flatMap((bearer) => {
    const sample = chooseSample(form, bearer, definition);
    suggest(form, bearer, sample);
    const facts = Object.entries(factsOf(ruleset)).filter(([, { on }]) => on === bearer);
    return facts.flatMap(([name, fact]) => {
      const { text, bad = false } = tried(definition, name, fact, sample);
      const input = control(form, `${ruleset}.${name}`);
      input.ariaInvalid = String(bad);
      input.nextElementSibling?.replaceChildren(text);
      return bad ? storeOf(definition).label(name) : [];
    });
  });
}
