/** Loading the WASM. It comes in parts, so that a player downloads one game's rules and no more. */

import { refusal } from "../base/refused";
import type { Common, Table } from "../generated/library.js";

interface Bindings {
  default(options: { module_or_path: URL }): Promise<unknown>;
  Common: typeof Common;
}

export class Part<B extends Bindings> {
  #loading?: Promise<void>;
  #common?: Common;
  #failure?: string;

  constructor(
    readonly file: string,
    readonly bindings: B,
  ) {}

  /** Never fails. It is the users of a part that are refused. */
  load(): Promise<void> {
    // The address follows this file's own, which holds under a route prefix and on a CDN.
    this.#loading ??= this.bindings.default({ module_or_path: new URL(this.file, import.meta.url) }).then(
      () => {
        this.#common = new this.bindings.Common(game.i18n);
      },
      (error: unknown) => {
        this.#failure = error instanceof Error ? error.message : String(error);
      },
    );
    return this.#loading;
  }

  get usable(): boolean {
    return this.#common !== undefined;
  }

  common(): Common {
    if (this.#common) return this.#common;
    const file = this.file.replace("./", "");
    throw this.#failure === undefined
      ? refusal("loading")
      : refusal("no-wasm", { file, detail: this.#failure });
  }

  /** The part's own functions. */
  exports(): B {
    this.common();
    return this.bindings;
  }
}

/** What every game's part exports, through the macro `export_game!`. The types depend on the game. */
interface GameBindings extends Bindings {
  resolve(
    common: Common,
    situation: unknown,
    command: unknown,
    id: string,
    faces: number[][],
    coming: number,
  ): unknown;
  prospect(situation: unknown, command: unknown): unknown;
  forecast(situation: unknown, command: unknown): unknown;
  view(situation: unknown): unknown;
  readState(text: string): unknown;
  arrive(state: unknown, from: Table, to: Table): unknown;
}

export type GamePart = Part<GameBindings>;

const games = new Map<string, GamePart>();

export function registerRules(ruleset: string, part: GamePart): void {
  games.set(ruleset, part);
}

export function rulesOf(ruleset: string): GamePart {
  const part = games.get(ruleset);
  if (!part) throw refusal("loading");
  return part;
}

let wanted: Part<Bindings>[] = [];

/**
 * Starts loading the world's rules. Foundry awaits no module, so each user of the core waits for itself.
 * A world that has chosen no game gets them all, so that the API stays ready whichever it chooses.
 */
export function loadRules(ruleset?: string): void {
  wanted = ruleset ? [rulesOf(ruleset)] : [...games.values()];
  for (const part of wanted) void part.load();
}

/** Gives a game's rules a head start, before it is certain that the world plays it. */
export function preloadRules(ruleset: string): void {
  void rulesOf(ruleset).load();
}

/** The functions that every part has. */
export function common(): Common {
  if (!wanted[0]) throw refusal("loading");
  return wanted[0].common();
}

/** Waits for the rules, and tells whether they are usable. */
export async function coreLoaded(): Promise<boolean> {
  await Promise.all(wanted.map((part) => part.load()));
  return wanted.length > 0 && wanted.every((part) => part.usable);
}

/** Waits for the rules, and refuses if they could not be loaded. */
export async function coreReady(): Promise<void> {
  await coreLoaded();
  for (const part of wanted) part.exports();
}
