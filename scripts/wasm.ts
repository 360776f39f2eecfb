/** Loading the WASM. It comes in parts, so that a player downloads one game's rules and no more. */

import * as dolmenwood from "./generated/dolmenwood.js";
import dolmenwoodFile from "./generated/dolmenwood.wasm";
import * as library from "./generated/library.js";
import libraryFile from "./generated/library.wasm";
import * as newera from "./generated/newera.js";
import neweraFile from "./generated/newera.wasm";
import { refusal } from "./refused";

interface Bindings {
  default(options: { module_or_path: URL }): Promise<unknown>;
  Common: typeof dolmenwood.Common;
}

class Part<B extends Bindings> {
  #loading?: Promise<void>;
  #common?: dolmenwood.Common;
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

  common(): dolmenwood.Common {
    if (this.#common) return this.#common;
    const file = this.file.replace("./", "");
    throw this.#failure === undefined
      ? refusal("loading")
      : refusal("no-wasm", { file, detail: this.#failure });
  }

  /** The part's own functions. */
  door(): B {
    this.common();
    return this.bindings;
  }
}

export const parts = {
  newera: new Part(neweraFile, newera),
  dolmenwood: new Part(dolmenwoodFile, dolmenwood),
  library: new Part(libraryFile, library),
};

const GAMES = ["newera", "dolmenwood"] as const;

let wanted: Part<Bindings>[] = [];

/**
 * Starts loading the world's rules. Foundry awaits no module, so each user of the core waits for itself.
 * A world that has chosen no game gets both, so that the API stays ready whichever it chooses.
 */
export function loadRules(ruleset?: (typeof GAMES)[number]): void {
  wanted = (ruleset ? [ruleset] : GAMES).map((game) => parts[game]);
  for (const part of wanted) void part.load();
}

/** Gives a game's rules a head start, before it is certain that the world plays it. */
export function preloadRules(ruleset: (typeof GAMES)[number]): void {
  void parts[ruleset].load();
}

/** The functions that every part has. */
export function common(): dolmenwood.Common {
  return (wanted[0] ?? parts.library).common();
}

/** Waits for the rules, and tells whether they are usable. */
export async function coreLoaded(): Promise<boolean> {
  await Promise.all(wanted.map((part) => part.load()));
  return wanted.length > 0 && wanted.every((part) => part.usable);
}

/** Waits for the rules, and refuses if they could not be loaded. */
export async function coreReady(): Promise<void> {
  await coreLoaded();
  for (const part of wanted) part.door();
}

/** The same, with the library's part too. */
export async function libraryReady(): Promise<void> {
  await Promise.all([coreReady(), parts.library.load()]);
  parts.library.door();
}
