/** The dialog that fills the day's slots. */

import { idle } from "../../../base/queue";
import { alphabetical } from "../../../base/text";
import { say } from "../../../base/words";
import type { CommandDialog } from "../../../contracts/command-dialog";
import type { Command, DolmenwoodView, Filling, RankView, Spell } from "../../../core";
import { view } from "../../../engine/actions/situation";
import { askAndGive } from "../../../features/panel/commands";
import { type Group, valuesIn } from "../../../foundry/forms";
import type { DolmenwoodIntegration } from "../adapter";
import { asHeld, repeating, type SlotChoices, withAnother } from "./slot-choices";

function rankFields({ rank, held, choices }: RankView, chosen: SlotChoices[number] = []) {
  const slots = held.map((spell, at) => {
    // A copy in memory stays there without its book.
    const bookless = spell && !choices.some(({ key }) => key === spell.key);
    const spells = (bookless ? [spell, ...choices] : choices).toSorted((a, b) =>
      a.name.localeCompare(b.name),
    );
    return {
      label: say("Dolmenwood.Casting.Slot", { rank, number: at + 1 }),
      empty: !spell,
      options: spells.map(({ key, name }) => ({
        key,
        name: key === spell?.key ? say("Dolmenwood.Casting.StillHeld", { spell: name }) : name,
        selected: key === chosen[at],
      })),
    };
  });
  const spells = choices
    .toSorted((a, b) => alphabetical(a.name, b.name))
    .map((spell) => ({
      ...spell,
      add: {
        action: "add",
        value: spell.key,
        icon: "plus",
        name: say("Dolmenwood.Casting.Add", { spell: spell.name }),
      },
    }));
  return { rank, slots, spells };
}

function fill(form: HTMLFormElement, choices: SlotChoices): void {
  const keys = choices.flat();
  for (const [at, select] of form.querySelectorAll("select").entries()) select.value = keys[at] ?? "";
  form.dispatchEvent(new Event("input"));
}

/** A spell's button fills an empty slot of its rank or, if there is none, the one that was filled longest ago. */
function wireAdding(form: HTMLFormElement): void {
  const filled: HTMLSelectElement[] = [];
  form.addEventListener("click", ({ target }) => {
    const add = (target as Element).closest<HTMLElement>("[data-scriptorium=add]");
    const slots = [...(add?.closest(".scriptorium-slots")?.querySelectorAll("select") ?? [])];
    const [slot] = slots.sort(
      (a, b) =>
        Number(a.value !== "") - Number(b.value !== "") || filled.lastIndexOf(a) - filled.lastIndexOf(b),
    );
    if (!slot) return;
    slot.value = add?.dataset.value ?? "";
    filled.push(slot);
    form.dispatchEvent(new Event("input"));
  });
}

/** Only the slots that the user has changed, so that a spell cast meanwhile is not put back. */
function changed(ranks: RankView[], chosen: string[]): Filling[] {
  return ranks
    .flatMap(({ held }) => held.map((spell, slot) => ({ shown: spell?.key, slot })))
    .flatMap(({ shown, slot }, at) =>
      chosen[at] && chosen[at] !== shown ? { spell: chosen[at], slot } : [],
    );
}

function dialog(
  state: DolmenwoodView,
  choices: SlotChoices,
  override: boolean,
): CommandDialog<Command<"dolmenwood">> {
  const { ranks, lastMemorised } = state;
  return {
    title: say("Dolmenwood.Casting.Memorise"),
    icon: "fa-solid fa-brain",
    submit: say("Dolmenwood.Casting.Memorise"),
    template: "dolmenwood/memorise",
    context: {
      ranks: ranks.map((rank, at) => rankFields(rank, choices[at])),
      repeatable: lastMemorised.length > 0,
    },
    width: 720,
    wire(form) {
      wireAdding(form);
      form
        .querySelector("[data-repeat]")
        ?.addEventListener("click", () => fill(form, repeating(ranks, lastMemorised)));
    },
    read: ({ spell }: { spell: Group }) => ({
      type: "memorise",
      spells: [],
      slots: changed(ranks, valuesIn(spell)),
      ...(override && { override }),
    }),
  };
}

/** Asks what the slots are to hold, with `spell` filled in, and memorises that. */
export async function memorise(
  integration: DolmenwoodIntegration,
  actor: Actor,
  { spell, override = false }: { spell?: Spell | undefined; override?: boolean },
): Promise<void> {
  await idle(actor);
  const state = view(integration, actor);
  const choices = spell ? withAnother(state.ranks, spell.key, spell.rank) : asHeld(state.ranks);
  await askAndGive(integration, actor, dialog(state, choices, override));
}
