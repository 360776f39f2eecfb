/** Reads and writes each fact where a definition says that it is: at its path, or else in our flag. */

import type { Data } from "../../module";
import { naming, refusal } from "../../refused";
import { say } from "../../words";
import type { TypedFact } from "../adapter";
import type { AdapterDefinition } from "../definition";
import { field } from "../fields";
import type { Fact } from "./facts";
import { typed } from "./kept";
import { storedAt } from "./paths";
import { folded, isEmpty } from "./values";

type Facts = Record<string, Fact>;
type ValueOf<F> = F extends Fact<infer T> ? T : never;

const LONGEST_QUOTE = 40;

function quoted(raw: unknown): string {
  const text = typeof raw === "object" ? `{ ${Object.keys(raw ?? {}).join(", ")} }` : String(raw);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

export class Sheet<F extends Facts = Facts> {
  readonly #facts: F;
  readonly #definition: AdapterDefinition;

  constructor(facts: F, definition: AdapterDefinition) {
    this.#facts = facts;
    this.#definition = definition;
  }

  pathOf(name: keyof F & string): string | undefined {
    return (this.#definition.paths as Record<string, string> | undefined)?.[name];
  }

  label(name: keyof F & string): string {
    const rank = this.#definition.ruleset === "dolmenwood" && name === "spellLevel";
    return say(`Facts.Names.${rank ? "spellRank" : name}`);
  }

  /** What is there, unchecked. It never refuses. */
  peek(document: Actor | Item, name: keyof F & string): unknown {
    return field(document, this.pathOf(name) ?? typed.path(name));
  }

  read<Name extends keyof F & string>(document: Actor | Item, name: Name): ValueOf<F[Name]> {
    const { values } = this.#fact(name);
    const path = this.pathOf(name);
    const raw = path
      ? this.#follow(document, name, path)
      : naming(document, () => typed.read(document))[name];
    const value = isEmpty(raw) ? values.initial : values.parse(this.#translated(name, raw));
    if (value !== undefined) return value as ValueOf<F[Name]>;
    throw refusal("bad-value", {
      ...this.#about(document, name, path ?? typed.path(name)),
      value: quoted(raw),
      wanted: values.wanted(),
    });
  }

  /** The update that stores a value. Any number of them can be merged into one. */
  write<Name extends keyof F & string>(name: Name, value: ValueOf<F[Name]>): Data {
    const path = this.pathOf(name);
    if (path) return { [path]: value };
    return this.#fact(name).member ? typed.update(name, value) : {};
  }

  /** The facts that are left for users to type in. */
  typedFacts(): TypedFact[] {
    return Object.entries(this.#facts)
      .filter(([name, { member }]) => member && !(member in this.#definition) && !this.pathOf(name))
      .map(([name, { on, values }]) => ({ name, on, values, label: () => this.label(name) }));
  }

  #fact(name: keyof F & string): Fact {
    return this.#facts[name] as Fact;
  }

  #follow(document: Actor | Item, name: keyof F & string, path: string): unknown {
    const shown = field(document, path);
    if (shown === undefined) throw refusal("bad-path", this.#about(document, name, path));
    const stored = this.#fact(name).written ? storedAt(document, path) : shown;
    if (stored === undefined) throw refusal("derived-path", this.#about(document, name, path));
    return stored;
  }

  #translated(name: string, raw: unknown): unknown {
    const { words } = this.#definition as { words?: Record<string, Record<string, string>> };
    return Object.entries(words?.[name] ?? {}).find(([word]) => folded(word) === folded(raw))?.[1] ?? raw;
  }

  #about(document: Actor | Item, name: keyof F & string, path: string) {
    return { name: document.name, fact: this.label(name), path };
  }
}
