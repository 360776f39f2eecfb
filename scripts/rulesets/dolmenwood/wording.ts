/** Phrases that the panel and the dialogs share. */

import { say } from "../../base/words";
import type { Bounds } from "../../core";
import { core, type Spell, type Terms, type Work } from "../../core";
import { isHidden } from "../../foundry/visibility";
import { dolmenwoodCore } from "./core";
import { spellsOf } from "./spells";

export function gold(amount: number): string {
  return say("Dolmenwood.Gold", { amount: amount.toLocaleString(game.i18n.lang) });
}

export function ranked({ name, rank }: Spell): string {
  return say("Dolmenwood.Ranked", { name, rank });
}

export function terms({ seconds, gold: price }: Terms): string {
  const time = core.duration(seconds);
  return price > 0 ? say("Dolmenwood.Terms", { time, gold: gold(price) }) : time;
}

export function title(work: Work): string {
  const spell = spellsOf(work)
    .map(({ name }) => name)
    .join(say("Comma"));
  return say(`Dolmenwood.Work.${work.type}`, { spell });
}

/** The context of `templates/select.hbs` for a number within bounds. */
function numbered(name: string, key: "Rank" | "Risk", { min, max }: Bounds, chosen = min) {
  const options = Array.from({ length: max - min + 1 }, (_, at) => at + min).map((value) => ({
    value,
    label: say(`Dolmenwood.${key}.Value`, { value }),
    selected: value === chosen,
  }));
  return { name, numeric: true, label: say(`Dolmenwood.${key}.Name`), options };
}

export const rankField = (chosen?: number) => numbered("rank", "Rank", dolmenwoodCore.limits().rank, chosen);
export const riskField = (chosen?: number) => numbered("risk", "Risk", dolmenwoodCore.limits().risk, chosen);

/** A book may become loot, so its name does not give away an owner whom no player may see. */
export function ownerOnCover(actor: Actor): string {
  return isHidden(actor) ? say("Dolmenwood.Book.UnknownOwner") : actor.name;
}
