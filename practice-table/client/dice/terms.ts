/** `foundry.dice.terms`: the pieces of a formula. */
import type { Data } from "../../protocol";
import { CONFIG } from "../core/config";

export interface DieResult {
  result: number;
  active: boolean;
  discarded?: boolean;
}

export interface Evaluation {
  minimize?: boolean;
  maximize?: boolean;
  /** False rolls at random even the dice that the user rolls by hand. */
  allowInteractive?: boolean;
}

export abstract class RollTerm {
  options: Data;
  _evaluated: boolean;

  constructor({ options = {}, evaluated = false }: Data) {
    this.options = options as Data;
    this._evaluated = evaluated as boolean;
  }

  static fromData(data: Data): RollTerm {
    const term = { Die, NumericTerm, OperatorTerm }[data.class as string];
    if (!term) throw new Error(`${data.class} is not a kind of roll term`);
    return new term(data);
  }

  abstract get expression(): string;
  abstract get total(): number | string | undefined;

  get formula(): string {
    return this.options.flavor ? `${this.expression}[${this.options.flavor}]` : this.expression;
  }

  evaluate(_evaluation: Evaluation = {}): this {
    this._evaluated = true;
    return this;
  }

  toJSON(): Data {
    const { _evaluated, ...fields } = this as Data;
    return { class: this.constructor.name, ...fields, evaluated: _evaluated };
  }
}

export class NumericTerm extends RollTerm {
  number: number;

  constructor(data: Data) {
    super(data);
    this.number = Number(data.number);
  }

  get expression(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }
}

/** An arithmetic sign. Unlike Foundry, the table also treats a parenthesis as one. */
export class OperatorTerm extends RollTerm {
  operator: string;

  constructor(data: Data) {
    super({ ...data, evaluated: true });
    this.operator = data.operator as string;
  }

  get expression(): string {
    return "()".includes(this.operator) ? this.operator : ` ${this.operator} `;
  }

  get total(): string {
    return this.operator;
  }
}

export class Die extends RollTerm {
  number: number;
  faces: number;
  /** Keep or drop, highest or lowest: `kh`, `kl2`, `dl`. */
  modifiers: string[];
  results: DieResult[];

  constructor(data: Data = {}) {
    const { number = 1, faces = 6, modifiers = [], results = [] } = data as Partial<Die>;
    super({ evaluated: results.length > 0, ...data });
    this.number = number;
    this.faces = faces;
    this.modifiers = modifiers;
    this.results = results;
  }

  get expression(): string {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total(): number | undefined {
    return this._evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }

  randomFace(): number {
    return Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces);
  }

  override evaluate({ minimize, maximize }: Evaluation = {}, given: number[] = []): this {
    const face = () => (minimize ? 1 : maximize ? this.faces : this.randomFace());
    this.results = Array.from({ length: this.number }, (_, index) => ({
      result: given[index] || face(),
      active: true,
    }));
    for (const modifier of this.modifiers) this.#discard(modifier);
    return super.evaluate();
  }

  #discard(modifier: string): void {
    const [, verb, end, digits] = /([kd])([hl]?)(\d*)/.exec(modifier) ?? [];
    const rising = this.results.filter(({ active }) => active).sort((a, b) => a.result - b.result);
    const count = verb === "k" ? Math.max(0, rising.length - Number(digits || 1)) : Number(digits || 1);
    const fromTop = verb === "k" ? end === "l" : end === "h";
    for (const result of (fromTop ? rising.reverse() : rising).slice(0, count)) {
      Object.assign(result, { active: false, discarded: true });
    }
  }
}
