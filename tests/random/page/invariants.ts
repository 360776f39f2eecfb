/** What must hold after every step. The rules are restated here, and not asked of the product. */
import { type Actor, all, api, at, flag, game, isSpell } from "./globals.ts";
import { discrepancies } from "./ledger.ts";

const BOOK_CAPACITY = 3;
const RANKS = [1, 2, 3, 4, 5, 6];

/** A failure, a key, a placeholder that was not filled, or a value that was not there. */
const BAD_WORDS = /Something went wrong|SCRIPTORIUM\.|\{\w+\}|\bundefined\b|\bNaN\b|\[object /;

const repeats = (keys: string[]) => new Set(keys).size < keys.length;

function* books(actor: Actor): Generator<string> {
  for (const item of actor.items.contents) {
    const pages = flag<{ pages: { spell: { key: string } }[] }>(item, "book")?.pages;
    if (!pages) continue;
    const keys = pages.map(({ spell }) => spell.key);
    const copies = flag<{ spells: object }>(item, "spells")?.spells ?? {};
    if (keys.length > BOOK_CAPACITY) yield `has ${keys.length} spells in ${item.name}`;
    if (repeats(keys)) yield `has a spell twice in ${item.name}`;
    if (keys.some((key) => !(key in copies))) yield `has a page without its spell in ${item.name}`;
  }
}

function* slots(actor: Actor): Generator<string> {
  for (const rank of RANKS) {
    const path = `system.arcaneMagic.spellSlots.rank${rank}`;
    const held = at<unknown[] | undefined>(actor, `_source.${path}.memorized`)?.filter(Boolean) ?? [];
    if (held.length > at<number>(actor, `${path}.max`)) yield `has too many spells of rank ${rank} in memory`;
    for (const item of actor.items.contents.filter(({ id }) => held.includes(id))) {
      if (!isSpell(item) || at(item, "system.rank") !== rank) yield `has ${item.name} in a rank ${rank} slot`;
    }
  }
}

function* faultsOf(actor: Actor): Generator<string> {
  if (repeats(actor.items.contents.filter(isSpell).map(api.spellKey))) yield "knows a spell twice";
  const coins = Object.values(at<Record<string, number> | undefined>(actor, "_source.system.coins") ?? {});
  if (coins.some((count) => !Number.isInteger(count) || count < 0)) yield `has the coins ${coins}`;
  const claims = Object.values(actor.flags.scriptorium?.claims ?? {});
  if (claims.length > 1 || claims.some((claim) => JSON.parse(claim).writes)) yield "is still claimed";
  yield* books(actor);
  yield* slots(actor);
  yield* discrepancies(actor);
}

export function* faults(): Generator<string> {
  for (const actor of game.actors.contents) {
    for (const fault of faultsOf(actor)) yield `${actor.name} ${fault}`;
  }
  for (const shown of all(".scriptorium-window, .scriptorium-panel, .scriptorium-card, .notification")) {
    const { outerHTML } = shown;
    const index = outerHTML.search(BAD_WORDS);
    if (index >= 0) yield `The page shows: ${outerHTML.slice(Math.max(0, index - 100), index + 200)}`;
  }
  for (const { textContent } of all(".notification.error, .scriptorium-panel .scriptorium-problem")) {
    yield `The page reports: ${textContent}`;
  }
}
