/** The magic tab's buttons. None fires a hook, and casting makes the same update as forgetting. */

import type { DolmenActor } from "./actor.ts";
import { MAGIC, render, type SpellType } from "./config.ts";
import type { DolmenItem } from "./item.ts";

/** What a button's `data-` attributes say. */
type Button = DOMStringMap;

const magicOf = ({ spellType }: Button) => MAGIC[spellType === "holy" ? "holy" : "arcane"];

const spellsOf = (actor: DolmenActor, itemType: string, rank: number) =>
  actor.items.filter(({ type, system }) => type === itemType && system.rank === rank);

function fill(actor: DolmenActor, button: Button, id: string | null): Promise<unknown> {
  const { path } = magicOf(button);
  const { rankKey = "", slotIndex } = button;
  const memorized = [...(actor.system[path].spellSlots[rankKey]?.memorized ?? [])];
  memorized[Number(slotIndex)] = id;
  return actor.update({ [`system.${path}.spellSlots.${rankKey}.memorized`]: memorized });
}

/** Unlike the drawn slots, this counts the id of a deleted spell as taken. */
export async function memorizeSpell(actor: DolmenActor, button: Button): Promise<void> {
  const spell = actor.items.get(button.itemId ?? "");
  if (!spell) return;
  const rankKey = `rank${spell.system.rank}`;
  const { max = 0, memorized = [] } = actor.system[magicOf(button).path].spellSlots[rankKey] ?? {};
  const free = Array.from({ length: max }, (_, index) => memorized[index]).findIndex((id) => !id);
  if (free < 0) ui.notifications.warn("No slot of this rank is free.");
  else await fill(actor, { ...button, rankKey, slotIndex: String(free) }, spell.id);
}

export async function memorizeToSlot(actor: DolmenActor, button: Button): Promise<void> {
  const spells = spellsOf(actor, magicOf(button).itemType, Number(button.rank));
  if (spells.length === 0) return ui.notifications.warn("No spell of this rank is known.");
  const callback = (html: JQuery) => fill(actor, button, String(html.find("#spell-select").val()));
  new Dialog({
    title: "Memorize Spell",
    content: (await render("spell-picker", { spells })) ?? "",
    buttons: { memorize: { label: "Memorize", callback }, cancel: { label: "Cancel" } },
    default: "memorize",
  }).render(true);
}

export const forgetSpell = (actor: DolmenActor, button: Button) => fill(actor, button, null);

/** The card is posted even if a hook vetoes the update. */
export async function castSpell(actor: DolmenActor, button: Button): Promise<void> {
  const spell = actor.items.get(button.itemId ?? "");
  if (!spell) return;
  await fill(actor, button, null);
  await actor.say("spell-card", { spell, spellType: button.spellType });
}

export async function forgetEverywhere(actor: DolmenActor, spell: DolmenItem): Promise<void> {
  const magic = Object.values(MAGIC).find(({ itemType }) => itemType === spell.type);
  if (!magic) return;
  const changes = Object.entries(actor.system[magic.path].spellSlots)
    .filter(([, { memorized }]) => memorized.includes(spell.id))
    .map(([key, { memorized }]) => [
      `system.${magic.path}.spellSlots.${key}.memorized`,
      memorized.map((id) => (id === spell.id ? null : id)),
    ]);
  if (changes.length > 0) await actor.update(Object.fromEntries(changes));
}

/** Each rank as the magic tab draws it: its known spells, its filled slots and one row for all the empty ones. */
export function ranksOf(actor: DolmenActor, spellType: SpellType) {
  const { path, itemType } = MAGIC[spellType];
  const ranks = Object.entries(actor.system[path].spellSlots).map(([key, { max, memorized }], rank) => {
    const slots = Array.from({ length: max }, (_, index) => ({
      index,
      spell: actor.items.get(memorized[index] ?? ""),
    }));
    const filled = slots.filter(({ spell }) => spell);
    const empty = slots.find(({ spell }) => !spell);
    return { key, rank, max, filled, empty, spellType, known: spellsOf(actor, itemType, rank) };
  });
  return ranks.slice(1);
}
