/** Reads and writes each fact where a definition says that it is: at its path, or else in our flag. */

import type { Data } from "../base/module";
import { ifReadable, naming, refusal } from "../base/refused";
import { say } from "../base/words";
import type { Fact, FactName, TypedFact } from "../contracts/adapter";
import type { AdapterDefinition } from "../contracts/definition";
import { field } from "./fields";
import { storedAt } from "./paths";
import type { Storage } from "./spell-fields";
import { typed, typedForSpell } from "./typed-flags";
import { folded, isEmpty } from "./values";

type Facts = Record<string, Fact>;
type ValueOf<F> = F extends Fact<infer T> ? T : never;

const LONGEST_QUOTE = 40;

function quoted(raw: unknown): string {
  const text = typeof raw === "object" ? `{ ${Object.keys(raw ?? {}).join(", ")} }` : String(raw);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** An unsaved item with the fields that every one of its type has. */
export function blankItem(type: string): Item {
  return new Item.implementation({ name: type, type } as Item.CreateData);
}

export class FactStore<F extends Facts = Facts> {
  readonly #facts: F;
  readonly #definition: AdapterDefinition;

  constructor(facts: F, definition: AdapterDefinition) {
    this.#facts = facts;
    this.#definition = definition;
  }

  pathOf(name: keyof F & string): string | undefined {
    return this.#definition.paths?.[name];
  }

  label(name: keyof F & string): string {
    return say(`Facts.Names.${this.#fact(name).label ?? (name as FactName)}`);
  }

  /** What is there, unchecked. It never refuses. */
  peek(document: Actor | Item, name: keyof F & string): unknown {
    return field(document, this.pathOf(name) ?? typed.path(name));
  }

  /** Whether it has a value, here or on a copy of the same spell. */
  has(document: Actor | Item, name: keyof F & string): boolean {
    return !isEmpty(this.pathOf(name) ? this.peek(document, name) : this.#typed(document, name));
  }

  read<Name extends keyof F & string>(document: Actor | Item, name: Name): ValueOf<F[Name]> {
    const { values } = this.#fact(name);
    const path = this.pathOf(name);
    const raw = path ? this.#follow(document, name, path) : this.#typed(document, name);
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

  /** The same for a new item of a type, unless the path leads to no field of that kind there. */
  writeNew<Name extends keyof F & string>(type: string, name: Name, value: ValueOf<F[Name]>): Data {
    const path = this.pathOf(name);
    const fits = !path || ifReadable(() => this.read(blankItem(type), name)) !== undefined;
    return fits ? this.write(name, value) : {};
  }

  /** Where a spell's data has a fact, in our words. One with no path is kept in our flag. */
  storage(name: keyof F & string): Storage {
    const path = this.pathOf(name);
    const words = Object.entries(this.#definition.words?.[name] ?? {});
    return {
      read: (spell) => this.#translated(name, foundry.utils.getProperty(spell, path ?? typed.path(name))),
      write: (value) =>
        path ? { [path]: words.find(([, ours]) => ours === value)?.[0] ?? value } : typed.update(name, value),
    };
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

  #typed(document: Actor | Item, name: keyof F & string): unknown {
    const read = () =>
      this.#fact(name).on === "spell" ? typedForSpell(document as Item) : typed.read(document);
    return naming(document, read)[name];
  }

  /** Another fact of the same bearer that is at the same path, and that writing this one would overwrite. */
  #sharing(name: keyof F & string): (keyof F & string) | undefined {
    const { on, written } = this.#fact(name);
    return Object.keys(this.#facts).find(
      (other) =>
        written && other !== name && this.#fact(other).on === on && this.pathOf(other) === this.pathOf(name),
    );
  }

  /** Refuses a path at which writing would spoil another fact. */
  requireOwnPlace(name: keyof F & string): void {
    const path = this.pathOf(name);
    const other = path && this.#sharing(name);
    if (other) throw refusal("same-path", { fact: this.label(name), other: this.label(other), path });
  }

  #follow(document: Actor | Item, name: keyof F & string, path: string): unknown {
    this.requireOwnPlace(name);
    const shown = field(document, path);
    if (shown === undefined) throw refusal("bad-path", this.#about(document, name, path));
    const stored = this.#fact(name).written ? storedAt(document, path) : shown;
    if (stored === undefined) throw refusal("derived-path", this.#about(document, name, path));
    return stored;
  }

  #translated(name: string, raw: unknown): unknown {
    const { words } = this.#definition;
    return Object.entries(words?.[name] ?? {}).find(([word]) => folded(word) === folded(raw))?.[1] ?? raw;
  }

  #about(document: Actor | Item, name: keyof F & string, path: string) {
    return { name: document.name, fact: this.label(name), path };
  }
}
