/** Making scripts: from a spell alone, or on one of the system's blanks. */

import type { Data } from "../../base/module";
import { refusal, reporting } from "../../base/refused";
import { notify, say } from "../../base/words";
import type { Script } from "../../core";
import { copiesOf } from "../../engine/spells/copies";
import { identify } from "../../engine/spells/identifying";
import { requireSpell, spellKey, stampOriginal } from "../../engine/spells/keys";
import { onDuplicate } from "../../engine/spells/separating";
import { createItem, documentAt, portableData, update, written } from "../../foundry/documents";
import { type Flagged, hasFlag, withUpdates } from "../../foundry/flags";
import { addItemMenuEntry } from "../../foundry/menus";
import type { NeweraAdapter } from "./adapter";
import { neweraCore } from "./core";
import { script } from "./flags";
import { fittingName } from "./sight";

export function isScript(item: Flagged): boolean {
  return hasFlag(item, script.name);
}

/** The update that makes an item the script of a spell. */
export function inscription(adapter: NeweraAdapter, spell: Item, edits: Partial<Script> = {}): Data {
  const key = spellKey(adapter, spell);
  const { name } = spell;
  const facts = {
    key,
    name,
    level: adapter.spellLevel(spell),
    form: adapter.spellForm(spell),
    ...adapter.spellFacts(spell),
  };
  const written = {
    ...neweraCore.newScript(foundry.utils.randomID(), facts),
    secrecy: adapter.spellSecrecy(spell),
    ...edits,
  };
  return {
    name: fittingName(say("NewEra.Script.Name", { spell: name }), written),
    ...script.update(written),
    ...copiesOf(adapter, [spell]),
  };
}

/** An unsaved plain item with `contents` applied. */
export function scriptItem(adapter: NeweraAdapter, contents: Data): Data {
  const description = `<p>${Handlebars.escapeExpression(say("NewEra.Script.Description"))}</p>`;
  return withUpdates(adapter.scriptItem(description), contents);
}

export function scriptData(adapter: NeweraAdapter, spell: Item): Data {
  return scriptItem(adapter, inscription(adapter, spell));
}

/** Gives nothing if the GM, asked about the spell, would rather not go on. */
async function prepare(adapter: NeweraAdapter, spell: Item): Promise<Data | undefined> {
  requireSpell(adapter, spell);
  if (!game.user.isGM) throw refusal("gm-inscribes");
  if (!(await identify(adapter, spell))) return undefined;
  const contents = inscription(adapter, spell);
  await stampOriginal(adapter, spell);
  return contents;
}

/** Makes a script on an actor or, with none, in the sidebar. */
export async function makeScript(adapter: NeweraAdapter, spell: Item, actor: Actor | null): Promise<void> {
  const contents = await prepare(adapter, spell);
  if (!contents) return;
  const item = await createItem(scriptItem(adapter, contents), actor);
  notify(
    "info",
    actor
      ? say("HandedOver", { name: actor.name, item: item.name })
      : say("MadeInSidebar", { item: item.name }),
  );
}

/** One blank of a stack is inscribed, and the others stay blank. */
export async function inscribeBlank(adapter: NeweraAdapter, blank: Item, spell: Item): Promise<void> {
  const contents = await prepare(adapter, spell);
  if (!contents) return;
  const { one, rest } = adapter.takeBlank(blank);
  if (!rest) return void written(await update(blank, { ...one, ...contents }), blank.name);
  const item = await createItem(withUpdates(portableData(blank), one, contents), blank.actor);
  await update(blank, rest);
  notify("info", say("NewEra.Script.TakenFromStack", { item: item.name }));
}

export function installInscribing(adapter: NeweraAdapter): void {
  addItemMenuEntry({
    label: "SCRIPTORIUM.NewEra.Script.Make",
    icon: "fa-solid fa-scroll",
    shown: (item) => game.user.isGM && adapter.isSpell(item),
    click: ({ uuid }) => reporting(async () => makeScript(adapter, (await documentAt(uuid)) as Item, null)),
  });
  onDuplicate(script.name, (item) => {
    const original = script.read(item);
    return original && script.update({ ...original, id: foundry.utils.randomID() });
  });
}
