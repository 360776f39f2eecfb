/** The one place that asks which spell an item is, before a script, a book or a project is made of it. */

import type { Data } from "../../base/module";
import { ifReadable, refusal } from "../../base/refused";
import { notify, say } from "../../base/words";
import type { SystemAdapter } from "../../contracts/adapter";
import { core, coreReady } from "../../core";
import { createItem, documentAt, isLocked, portableData, update, worldItems } from "../../foundry/documents";
import { withUpdates } from "../../foundry/flags";
import { ask } from "../../ui/dialog";
import { originalName } from "./aliases";
import { copies } from "./copies";
import { requireSpell, separation, spellKey, stamp } from "./keys";
import { askFacts } from "./typed-fields";

const mayEdit = (spell: Item) => Boolean(spell.id) && spell.isOwner && !isLocked(spell);

/** Everything else that has this spell's key: items, the copies in scripts and books, and what it was imported from. */
async function namesakes(adapter: SystemAdapter, spell: Item): Promise<Item[]> {
  const key = spellKey(adapter, spell);
  const source = await documentAt(String(spell._stats?.compendiumSource));
  const items = [
    ...worldItems().filter((item) => adapter.isSpell(item)),
    ...(source instanceof Item ? [source] : []),
  ];
  const written = worldItems().flatMap((holder) => ifReadable(() => copies.read(holder))?.spells[key] ?? []);
  return [
    ...items.filter((item) => item !== spell && ifReadable(() => spellKey(adapter, item)) === key),
    ...(written as unknown as Item[]),
  ];
}

function levelOf(adapter: SystemAdapter, spell: Item): number | undefined {
  return ifReadable(() => adapter.spellLevel(spell));
}

function differs(adapter: SystemAdapter, one: Item, other: Item): boolean {
  const translated = (one.name !== originalName(one)) !== (other.name !== originalName(other));
  const named =
    core.sameName(one.name, other.name) ||
    (translated && core.sameName(originalName(one), originalName(other)));
  return !named || (!adapter.typed.ignoresLevel && levelOf(adapter, one) !== levelOf(adapter, other));
}

/** Asks whether a copy that has been rewritten is still the same spell, and tells whether there was an answer. */
async function askIfSame(adapter: SystemAdapter, spell: Item): Promise<boolean> {
  const described = (item: Item) =>
    say("Spell.AtLevel", { name: item.name, level: levelOf(adapter, item) ?? "?" });
  const confirmed = `${spell.name} ${levelOf(adapter, spell)}`;
  if (!game.user.isGM || !mayEdit(spell) || ifReadable(() => stamp.read(spell))?.confirmed === confirmed)
    return true;
  const other = (await namesakes(adapter, spell)).find((one) => differs(adapter, spell, one));
  if (!other) return true;

  const facts = { spell: described(spell), other: described(other) };
  const answer = await ask("identity", {
    title: say("Spell.Which"),
    icon: "fa-solid fa-code-branch",
    submit: say("Next"),
    template: "choice",
    context: {
      text: say("Spell.Question", facts),
      options: [
        { value: "separate", label: say("Spell.IsSeparate"), checked: true },
        { value: "same", label: say("Spell.IsSame", facts) },
      ],
    },
    read: ({ choice }) => choice,
  });
  if (!answer) return false;
  await update(
    spell,
    answer === "same" ? stamp.update({ key: spellKey(adapter, spell), confirmed }) : separation(adapter),
  );
  return true;
}

/** Other copies take their facts from one that has them. A spell that cannot be edited gets such a copy in the sidebar. */
async function keepFacts(spell: Item, facts: Data): Promise<void> {
  if (mayEdit(spell)) return void (await update(spell, facts));
  const copy = await createItem(withUpdates(portableData(spell), facts), null);
  notify("info", say("MadeInSidebar", { item: copy.name }));
}

/** Asks for the facts that a spell lacks, and tells whether it has them now. */
export async function complete(adapter: SystemAdapter, spell: Item): Promise<boolean> {
  if (!adapter.typed.lacksLevel(spell)) return true;
  const canBeTyped = adapter.typed.facts.some(({ name }) => name === "spellLevel");
  if (!canBeTyped || !(game.user.isGM || mayEdit(spell))) throw refusal("no-level", { name: spell.name });
  const facts = await askFacts(adapter, spell);
  if (facts) await keepFacts(spell, facts);
  return facts !== undefined;
}

/** Asks whatever is unsure about a spell. Gives false if the user would rather not go on. */
export async function identify(adapter: SystemAdapter, spell: Item): Promise<boolean> {
  await coreReady();
  requireSpell(adapter, spell);
  return (await complete(adapter, spell)) && askIfSame(adapter, spell);
}
