/** The one seam to the WASM, which types what crosses as JSON. */

import type * as wasm from "./generated/dolmenwood.js";
import { Refused } from "./refused";
import { common, parts } from "./wasm";

// Every part declares all the types.
export type * from "./generated/dolmenwood.js";
export { coreLoaded, coreReady, libraryReady, loadRules, preloadRules } from "./wasm";

/** The types of each ruleset. */
export interface Rulesets {
  newera: {
    character: wasm.NeweraCharacter;
    house: wasm.NeweraHouseRules;
    command: wasm.NeweraCommand;
    change: wasm.NeweraChange;
    event: wasm.NeweraEvent;
    view: wasm.NeweraView;
  };
  dolmenwood: {
    character: wasm.DolmenwoodCharacter;
    house: wasm.DolmenwoodHouseRules;
    command: wasm.DolmenwoodCommand;
    change: wasm.DolmenwoodChange;
    event: wasm.DolmenwoodEvent;
    view: wasm.DolmenwoodView;
  };
}

/** The flags that the core reads, by name. */
export interface StoredFormats {
  newera: wasm.Meditation;
  script: wasm.Script;
  dolmenwood: wasm.Studies;
  book: wasm.Book;
}

export type Ruleset = keyof Rulesets;
export type Command<R extends Ruleset = Ruleset> = Rulesets[R]["command"] & { override?: boolean };
export type RecordOf<R extends Ruleset = Ruleset> = wasm.ActionRecord<
  Rulesets[R]["command"],
  Rulesets[R]["change"],
  Rulesets[R]["event"]
>;
export type SituationOf<R extends Ruleset = Ruleset> = wasm.Situation<
  Rulesets[R]["character"],
  Rulesets[R]["house"]
>;

const READERS: Record<keyof StoredFormats, (text: string) => string> = {
  newera: (text) => parts.newera.door().readState(text),
  script: (text) => parts.newera.door().readItem(text),
  dolmenwood: (text) => parts.dolmenwood.door().readState(text),
  book: (text) => parts.dolmenwood.door().readItem(text),
};

/** A lone surrogate is valid in JavaScript's strings and not in Rust's. */
function json(value: unknown): string {
  return JSON.stringify(value ?? null).replace(
    /(\\\\)|\\ud[89a-f][0-9a-f]{2}/g,
    (_, kept) => kept ?? "\ufffd",
  );
}

function unwrap<T>(reply: string): T {
  const result: { Ok: T } | { Err: wasm.Refusal } = JSON.parse(reply);
  if ("Err" in result) throw core.explain(result.Err);
  return result.Ok;
}

/** Each function throws {@link Refused} where the core refuses. */
export const core = {
  resolve: <R extends Ruleset>(
    ruleset: R,
    situation: SituationOf<R>,
    command: Command<R>,
    id: string,
    faces: number[][],
    coming = 0,
  ): wasm.Progress<RecordOf<R>> =>
    unwrap(
      parts[ruleset]
        .door()
        .resolve(parts[ruleset].common(), json(situation), json(command), id, json(faces), coming),
    ),

  prospect: <R extends Ruleset>(ruleset: R, situation: SituationOf<R>, command: Command<R>): wasm.Prospect =>
    unwrap(parts[ruleset].door().prospect(json(situation), json(command))),

  view: <R extends Ruleset>(ruleset: R, situation: SituationOf<R>): Rulesets[R]["view"] =>
    unwrap(parts[ruleset].door().view(json(situation))),

  read: <F extends keyof StoredFormats>(format: F, text: string): StoredFormats[F] =>
    unwrap(READERS[format](text)),

  spellKey: (ruleset: Ruleset, identity: wasm.Identity): wasm.SpellKey =>
    unwrap(common().spellKey(ruleset, json(identity))),

  namedKey: (ruleset: Ruleset, naming: wasm.Naming, level: number): wasm.SpellKey =>
    unwrap(common().namedKey(ruleset, json(naming), level)),
  aliases: (ruleset: Ruleset, naming: wasm.Naming): [stored: wasm.SpellKey, present: wasm.SpellKey][] =>
    unwrap(common().aliases(ruleset, json(naming))),
  sameName: (one: string, other: string): boolean => common().sameName(one, other),
  audience: (table: wasm.Table): wasm.Audience => unwrap(common().audience(json(table))),
  sees: (table: wasm.Table, audience: wasm.Audience): boolean =>
    unwrap(common().sees(json(table), json(audience))),
  inert: (text: string): string => common().inert(text),
  arrive: <R extends Ruleset>(
    ruleset: R,
    state: StoredFormats[R],
    from: wasm.Table,
    to: wasm.Table,
  ): StoredFormats[R] => unwrap(parts[ruleset].door().arrive(json(state), json(from), json(to))),
  derivedId: (from: string, purpose: string): string => common().derivedId(from, purpose),

  newScript: (id: string, spell: wasm.SpellFacts): wasm.Script =>
    unwrap(parts.newera.door().newScript(id, json(spell))),

  scriptTerms: (script: wasm.Script): wasm.ScriptTerms =>
    unwrap(parts.newera.door().scriptTerms(json(script))),

  scriptSight: (title: string, script: wasm.Script, gm: boolean): wasm.ScriptSight =>
    unwrap(parts.newera.door().scriptSight(title, json(script), gm)),
  scriptWords(sight: wasm.ScriptSight): { name: string; title: string; terms: string } {
    const reply = parts.newera.door().scriptWords(parts.newera.common(), json(sight));
    const [name, title, terms] = unwrap<[string, string, string]>(reply);
    return { name, title, terms };
  },
  scriptCard: (sight: wasm.ScriptSight, withdrawn: boolean): string =>
    unwrap(parts.newera.door().scriptCard(parts.newera.common(), json(sight), withdrawn)),

  routes: (situation: SituationOf<"dolmenwood">, spell: wasm.Spell, mentor?: string): wasm.Routes =>
    unwrap(parts.dolmenwood.door().routes(json(situation), json(spell), mentor)),
  legibleTo: (book: wasm.Book, languages: string[]): wasm.SpellKey[] =>
    unwrap(parts.dolmenwood.door().legibleTo(json(book), json(languages))),
  resettle: (state: wasm.Studies, moved: wasm.Moved): wasm.Studies =>
    unwrap(parts.dolmenwood.door().resettle(json(state), json(moved))),

  bookWith: (
    title: string,
    book: wasm.Book,
    spell: wasm.Spell,
    house: wasm.DolmenwoodHouseRules,
  ): wasm.Book => unwrap(parts.dolmenwood.door().bookWith(title, json(book), json(spell), json(house))),

  bookCapacity: (): number => parts.dolmenwood.door().bookCapacity(),

  rollHoard: (hoard: wasm.Hoard): wasm.Spell[] => unwrap(parts.dolmenwood.door().rollHoard(json(hoard))),

  bonuses: (subject: wasm.Subject): wasm.Bonuses => unwrap(parts.dolmenwood.door().bonuses(json(subject))),

  /** Gives a holding's new stored text. `stored` is absent for an entry that the world has never held. */
  amendHolding: (
    id: string,
    stored: string | undefined,
    amendment: wasm.Amendment,
    editor: wasm.Editor,
  ): string => unwrap(parts.library.door().amendHolding(id, stored, json(amendment), json(editor))),

  holdingDetails: (stored: string): wasm.HoldingDetails =>
    unwrap(parts.library.door().holdingDetails(stored)),

  differences: (one: unknown, other: unknown): string[][] =>
    unwrap(parts.library.door().differences(json(one), json(other))),

  waitingChange: (stored: string, link: wasm.Link): wasm.EntryChange | null =>
    unwrap(parts.library.door().waitingChange(stored, json(link))),

  checkEntry: (id: string, content: unknown): void =>
    unwrap(parts.library.door().checkEntry(id, json(content))),

  explain: (why: wasm.Refusal): Refused => new Refused(why.code, common().explain(json(why))),

  duration: (seconds: number): string => common().duration(seconds),
};
