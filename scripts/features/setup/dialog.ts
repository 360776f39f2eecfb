/** The set-up, in which a GM says where a system keeps what the rules need. */

import { isPath } from "../../adapters/paths";
import { asRefusal, naming, refusal } from "../../base/refused";
import { notify, say } from "../../base/words";
import type { Definition } from "../../contracts/definition";
import { allRulesets } from "../../contracts/ruleset";
import { ask } from "../../ui/dialog";
import { ICON } from "../../ui/mounting";
import { render } from "../../ui/templates";
import { BEARERS, control, fill, formContext, read, storeOf } from "./form";
import { movesLevels, storedSetup, storeSetup } from "./stored";
import { tryPaths } from "./trying";

/** Refuses what could work for no character at all. */
function requireSound(definition: Definition): void {
  const missing = BEARERS.find((bearer) => definition.types[bearer].length === 0);
  if (missing) throw refusal("no-type", { what: say(`Setup.Missing.${missing}`) });

  const store = storeOf(definition);
  const about = (name: string) => ({ fact: store.label(name), path: store.pathOf(name) ?? "" });
  const [malformed] = Object.entries(definition.paths ?? {}).find(([, path]) => !isPath(path)) ?? [];
  if (malformed) throw refusal("not-a-path", about(malformed));
  for (const name of Object.keys(definition.paths ?? {})) store.requireOwnPlace(name);
}

/** What a change will do to a campaign that is under way. */
function consequences(old: Definition | undefined, fresh: Definition): string[] {
  if (!old) return [];
  return [
    old.ruleset !== fresh.ruleset && say("Setup.WillReload"),
    movesLevels(old, fresh) && say("Setup.WillMoveLevels"),
    old.types.spell.some((type) => !fresh.types.spell.includes(type)) && say("Setup.WillDropSpells"),
  ].filter((text) => text !== false);
}

/** A damaged set-up is replaced by saving a new one. One from a newer release is left alone. */
function repairable(): Definition[] {
  try {
    return storedSetup();
  } catch (error) {
    if (asRefusal(error).code !== "damaged-data") throw error;
    notify("warn", say("Setup.Damaged"));
    return [];
  }
}

export async function askSetup(): Promise<void> {
  const stored = repairable();
  const preset = allRulesets()
    .flatMap(({ presets }) => presets)
    .filter(({ id }) => id === game.system.id);
  const origins = [
    ...(stored.length > 0 ? [{ label: say("Setup.From.stored"), definitions: stored }] : []),
    ...(preset.length > 0
      ? [{ label: say("Setup.From.preset", { system: game.system.title }), definitions: preset }]
      : []),
    { label: say("Setup.From.blank"), definitions: [] },
  ];

  let form: HTMLFormElement;
  const origin = () => origins[Number(control(form, "origin")?.value ?? 0)]?.definitions ?? [];
  const saved = await ask("setup", {
    title: say("Setup.Title"),
    icon: ICON,
    submit: say("Save"),
    width: 640,
    template: "setup/form",
    context: { ...formContext(), origins: preset.length > 0 && origins },
    wire(element) {
      form = element;
      if (stored[0]) control(form, "ruleset").value = stored[0].ruleset;
      fill(form, origin());
      control(form, "origin")?.addEventListener("input", () => fill(form, origin()));
    },
    read: () => read(form, origin()),
    async preview([chosen]) {
      const bad = tryPaths(form, chosen);
      requireSound(chosen);
      // The sample may be the odd one out, so a path that fails on it can be saved, but never unasked.
      (control(form, "anyway").closest("label") as HTMLElement).hidden = bad.length === 0;
      if (bad.length > 0 && !control(form, "anyway").checked)
        throw refusal("bad-paths", { facts: bad.join(say("Comma")) });
      const drawn = consequences(stored[0], chosen).map((reason) => render("reason", { reason }));
      return (await Promise.all(drawn)).join("");
    },
    async attempt(definitions) {
      // The other ruleset's fields are hidden, so its fault must say whose it is.
      for (const one of definitions)
        naming({ name: say(`Setup.Rules.${one.ruleset}`) }, () => requireSound(one));
      await storeSetup(definitions);
    },
  });
  if (saved && stored.length === 0) notify("info", say("Setup.Done"));
}
