/** The one picker: a choice of source, and of spells in it. */

import { refusal, reporting } from "../../base/refused";
import { fold } from "../../base/text";
import { say } from "../../base/words";
import type { Integration } from "../../contracts/integration";
import { rulesetOf } from "../../contracts/ruleset";
import type { OfferedSpell, SpellSource } from "../../engine/spells/sources";
import { spellSources, spellsIn } from "../../engine/spells/sources";
import type { Group } from "../../foundry/forms";
import { entered, valuesIn } from "../../foundry/forms";
import { ask } from "../../ui/dialog";
import { render } from "../../ui/templates";

/** More rows than this are found by typing. */
const MOST_ROWS = 200;

async function sourcesFor(integration: Integration): Promise<SpellSource[]> {
  const sources = await spellSources(integration);
  if (sources.length === 0) throw refusal("no-sources");
  return sources;
}

/** The context of `templates/select.hbs` for the field `source`. */
export async function sourceField(integration: Integration) {
  const options = (await sourcesFor(integration)).map(({ id, label }) => ({ value: id, label }));
  return { name: "source", label: say("Source.Field"), options };
}

/** Loads each source once, for as long as a dialog is open. */
export function sourceLoader(integration: Integration): (id: string) => Promise<OfferedSpell[]> {
  const loaded = new Map<string, Promise<OfferedSpell[]>>();
  return (id) =>
    loaded.get(id) ?? (loaded.set(id, spellsIn(integration, id)).get(id) as Promise<OfferedSpell[]>);
}

/** Asks for any number of sources. One that was chosen and is empty for now stays chosen. */
export async function askSources(
  integration: Integration,
  { title, text, chosen }: { title: string; text: string; chosen: string[] },
): Promise<string[] | undefined> {
  const sources = await sourcesFor(integration);
  const unlisted = chosen.filter((id) => sources.every((source) => source.id !== id));
  return ask("sources", {
    title,
    icon: "fa-solid fa-list-check",
    submit: say("Save"),
    template: "checklist",
    context: {
      text,
      options: sources.map(({ id, label }) => ({ value: id, label, checked: chosen.includes(id) })),
    },
    read: (form: { chosen: Group }) => [...unlisted, ...valuesIn(form.chosen)],
  });
}

/** Brings `templates/picker.hbs` to life. The ticked spells' references are the form's `chosen`, from whatever source. */
export function wirePicker(integration: Integration, form: HTMLFormElement): void {
  const part = <T>(selector: string) => form.querySelector(selector) as T;
  const [source, filter] = [
    part<HTMLSelectElement>("[name=source]"),
    part<HTMLInputElement>("[type=search]"),
  ];
  const list = part<HTMLElement>("[data-spells]");
  const load = sourceLoader(integration);
  const { labels } = rulesetOf(integration);
  let [shown, draws] = [[] as OfferedSpell[], 0];

  const draw = async () => {
    const mine = ++draws;
    const found = (await load(source.value)).filter(({ name }) =>
      fold(name).includes(fold(filter.value.trim())),
    );
    const chosen = valuesIn(entered(form).chosen as Group);
    const ticked = shown.filter(({ reference }) => chosen.includes(reference));
    const rest = found.filter(({ key }) => ticked.every((one) => one.key !== key));
    const spells = [...ticked, ...rest.slice(0, MOST_ROWS)];
    const rows = spells.map((spell) => ({
      ...spell,
      holder: spell.reference,
      level: labels(spell.facts).level,
      ticked: ticked.includes(spell),
    }));
    const html = await render("picker-rows", { rows, more: Math.max(0, rest.length - MOST_ROWS) });
    if (mine === draws) [shown, list.innerHTML] = [spells, html];
  };
  for (const field of [source, filter]) field.addEventListener("input", () => reporting(draw));
  void reporting(draw);
}
