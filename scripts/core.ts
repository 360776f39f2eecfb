/** The one seam to the WASM: loading it, and typing what crosses as JSON. */

import init, * as wasm from "./generated/core.js";
import { Refused, refusal } from "./refused";

export type * from "./generated/core.js";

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
  holding: wasm.Holding;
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

let instance: wasm.Core | undefined;
let failure: string | undefined;

// Foundry does not await modules, so loading starts on import and each user of the core waits for it.
// The address follows this file's own, which holds under a route prefix and on a CDN.
const loading = init({ module_or_path: new URL("scriptorium.wasm", import.meta.url) }).then(
  () => {
    instance = new wasm.Core((key) => game.i18n.localize(key));
  },
  (error: unknown) => {
    failure = error instanceof Error ? error.message : String(error);
  },
);

/** Waits for the WASM, and tells whether it is usable. */
export async function coreLoaded(): Promise<boolean> {
  await loading;
  return instance !== undefined;
}

/** Waits for the WASM, and refuses if it could not be loaded. */
export async function coreReady(): Promise<void> {
  await loading;
  door();
}

function door(): wasm.Core {
  if (instance) return instance;
  throw failure === undefined ? refusal("loading") : refusal("no-wasm", { detail: failure });
}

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
  ): wasm.Progress<RecordOf<R>> =>
    unwrap(door().resolve(ruleset, json(situation), json(command), id, json(faces))),

  prospect: <R extends Ruleset>(ruleset: R, situation: SituationOf<R>, command: Command<R>): wasm.Prospect =>
    unwrap(door().prospect(ruleset, json(situation), json(command))),

  view: <R extends Ruleset>(ruleset: R, situation: SituationOf<R>): Rulesets[R]["view"] =>
    unwrap(door().view(ruleset, json(situation))),

  read: <F extends keyof StoredFormats>(format: F, text: string): StoredFormats[F] =>
    unwrap(door().read(format, text)),

  spellKey: (ruleset: Ruleset, identity: wasm.Identity): wasm.SpellKey =>
    unwrap(door().spellKey(ruleset, json(identity))),

  derivedId: (from: string, purpose: string): string => door().derivedId(from, purpose),

  newScript: (id: string, spell: wasm.SpellFacts): wasm.Script => unwrap(door().newScript(id, json(spell))),

  scriptTerms: (script: wasm.Script): wasm.ScriptTerms => unwrap(door().scriptTerms(json(script))),

  scriptCard: (title: string, script: wasm.Script): string => unwrap(door().scriptCard(title, json(script))),

  routes: (situation: SituationOf<"dolmenwood">, spell: wasm.Spell): wasm.Routes =>
    unwrap(door().routes(json(situation), json(spell))),

  bookWith: (
    title: string,
    book: wasm.Book,
    spell: wasm.Spell,
    house: wasm.DolmenwoodHouseRules,
  ): wasm.Book => unwrap(door().bookWith(title, json(book), json(spell), json(house))),

  rollHoard: (hoard: wasm.Hoard): wasm.Spell[] => unwrap(door().rollHoard(json(hoard))),

  bonuses: (subject: wasm.Subject): wasm.Bonuses => unwrap(door().bonuses(json(subject))),

  /** Gives a holding's new stored text. `stored` is absent for an entry that the world has never held. */
  amendHolding: (id: string, stored: string | undefined, amendment: wasm.Amendment): string =>
    unwrap(door().amendHolding(id, stored, json(amendment))),

  waitingChange: (stored: string, link: wasm.Link): wasm.EntryChange | null =>
    unwrap(door().waitingChange(stored, json(link))),

  checkEntry: (id: string, content: unknown): void => unwrap(door().checkEntry(id, json(content))),

  explain: (why: wasm.Refusal): Refused => new Refused(why.code, door().explain(json(why))),

  duration: (seconds: number): string => door().duration(seconds),
};
