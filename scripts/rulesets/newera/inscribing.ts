/** Making scripts: from a spell alone, or on one of the system's blanks. */

import type { Data } from "../../base/module";
import { refusal, reporting } from "../../base/refused";
import { escaped } from "../../base/text";
import { notify, say } from "../../base/words";
import type { Script } from "../../core";
import { fillBlank } from "../../engine/blanks";
import { copiesOf, copyIn } from "../../engine/spells/copies";
import { identify } from "../../engine/spells/identifying";
import { requireSpell, spellKey, stampOriginal } from "../../engine/spells/keys";
import { onDuplicate } from "../../engine/spells/separating";
import { isSameAsTyped } from "../../engine/writing/values";
import { createItem, documentAt } from "../../foundry/documents";
import { type Flagged, hasFlag, withUpdates } from "../../foundry/flags";
import { NEVER_STACKS } from "../../foundry/item-piles";
import { addItemMenuEntry } from "../../foundry/menus";
import type { NeweraAdapter, NeweraIntegration } from "./adapter";
import { neweraCore } from "./core";
import { script, scriptBook } from "./flags";
import { fittingName, playersSight } from "./sight";

export function isScript(item: Flagged): boolean {
  return hasFlag(item, script.name);
}

export const isBook = (item: Flagged) => hasFlag(item, scriptBook.name);

/** A complete and legible script of a spell, unless `edits` say otherwise. */
export function scriptOf(adapter: NeweraAdapter, spell: Item, edits: Partial<Script> = {}): Script {
  const facts = {
    key: spellKey(adapter, spell),
    name: spell.name,
    level: adapter.spellLevel(spell),
    form: adapter.spellForm(spell),
    ...adapter.spellFacts(spell),
  };
  return {
    ...neweraCore.newScript(foundry.utils.randomID(), facts),
    secrecy: adapter.spellSecrecy(spell),
    ...edits,
  };
}

/** A script's picture and rarity tell of its spell only if its name may. */
function look(adapter: NeweraAdapter, written: Script, spell: () => Item): Data {
  return adapter.scriptLook(playersSight("", written).spell.key ? spell() : undefined);
}

/** The update that makes an item the script of a spell. */
export function inscription(adapter: NeweraAdapter, spell: Item, edits: Partial<Script> = {}): Data {
  const written = scriptOf(adapter, spell, edits);
  return {
    name: fittingName(say("NewEra.Script.Name", { spell: spell.name }), written),
    ...look(adapter, written, () => spell),
    ...(written.guise && NEVER_STACKS),
    ...script.update(written),
    ...copiesOf(adapter, [spell]),
  };
}

/** The update for a change to a script. A picture or a rarity that the GM has chosen stays. */
export function rewriting(adapter: NeweraAdapter, item: Item, before: Script, after: Script): Data {
  const spell = () => copyIn(item, after.spell.key) as unknown as Item;
  const [old, plain] = [look(adapter, before, spell), adapter.scriptLook()];
  const isUsual = (path: string) =>
    [old[path], plain[path]].some((usual) => isSameAsTyped(usual, foundry.utils.getProperty(item, path)));
  return {
    name: fittingName(item.name, after, before.guise),
    ...Object.fromEntries(Object.entries(look(adapter, after, spell)).filter(([path]) => isUsual(path))),
    ...(after.guise && NEVER_STACKS),
    ...script.update(after),
  };
}

export function scriptData(adapter: NeweraAdapter, spell: Item, edits: Partial<Script> = {}): Data {
  const description = `<p>${escaped(say("NewEra.Script.Description"))}</p>`;
  return withUpdates(adapter.scriptItem(description), inscription(adapter, spell, edits));
}

/** Makes a blank into a script or a book with these contents. */
export async function fillWith(integration: NeweraIntegration, blank: Item, contents: Data): Promise<void> {
  const item = await fillBlank(integration, blank, () => {
    const { one, rest } = integration.adapter.takeBlank(blank);
    return { one: { ...one, ...contents }, rest };
  });
  if (item !== blank) notify("info", say("NewEra.Script.TakenFromStack", { item: item.name }));
}

/** Whether to go on. The GM may be asked about the spell, and would perhaps rather not. */
export async function mayInscribe(adapter: NeweraAdapter, spell: Item): Promise<boolean> {
  requireSpell(adapter, spell);
  if (!game.user.isGM) throw refusal("gm-inscribes");
  if (!(await identify(adapter, spell))) return false;
  await stampOriginal(adapter, spell);
  return true;
}

/** Makes a script on an actor or, with none, in the sidebar. */
export async function makeScript(adapter: NeweraAdapter, spell: Item, actor: Actor | null): Promise<void> {
  if (!(await mayInscribe(adapter, spell))) return;
  const item = await createItem(scriptData(adapter, spell), actor);
  notify(
    "info",
    actor
      ? say("HandedOver", { name: actor.name, item: item.name })
      : say("MadeInSidebar", { item: item.name }),
  );
}

export async function inscribeBlank(integration: NeweraIntegration, blank: Item, spell: Item): Promise<void> {
  const { adapter } = integration;
  if (await mayInscribe(adapter, spell)) await fillWith(integration, blank, inscription(adapter, spell));
}

export function installInscribing(adapter: NeweraAdapter): void {
  addItemMenuEntry({
    label: "SCRIPTORIUM.NewEra.Script.Make",
    icon: "fa-solid fa-scroll",
    shown: (item) => game.user.isGM && adapter.isSpell(item),
    click: ({ uuid }) => reporting(async () => makeScript(adapter, (await documentAt(uuid)) as Item, null)),
  });
  onDuplicate(scriptBook.name, (item) => {
    const original = scriptBook.read(item);
    return original && scriptBook.update({ ...original, id: foundry.utils.randomID() });
  });
  onDuplicate(script.name, (item) => {
    const original = script.read(item);
    return original && script.update({ ...original, id: foundry.utils.randomID() });
  });
}
