import type { Data } from "../../protocol";
import { CONFIG } from "../core/config";
import { game } from "../core/game";
import { deepClone, escapeHTML, getProperty } from "../core/utils";
import { parseFormula, sumTerms } from "./formula";
import { RollResolver } from "./resolver";
import { Die, type Evaluation, RollTerm } from "./terms";
import { modeIn, modeOption } from "./visibility";

export class Roll {
  terms: RollTerm[];
  _evaluated = false;
  _total?: number;

  constructor(
    formula = "",
    readonly data: Data = {},
    readonly options: Data = {},
  ) {
    if (typeof formula !== "string") throw new Error("The formula of a Roll must be a string");
    this.terms = parseFormula(Roll.replaceFormulaData(formula, data, { missing: "0" }));
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new (CONFIG.Dice.rolls[0] ?? Roll)(formula, data, options);
  }

  static replaceFormulaData(formula: string, data: Data, { missing }: { missing?: string } = {}): string {
    return formula.replace(/@([\w.-]+)/g, (whole, path) =>
      String(getProperty(data, path) ?? missing ?? whole).trim(),
    );
  }

  static validate(formula: string): boolean {
    try {
      return Number.isFinite(new Roll(formula).evaluateSync({ minimize: true }).total);
    } catch {
      return false;
    }
  }

  static fromTerms(terms: RollTerm[], options: Data = {}): Roll {
    const operands = terms.filter((term) => typeof term.total !== "string");
    const evaluated = operands.filter((term) => term._evaluated);
    if (evaluated.length > 0 && evaluated.length < operands.length) {
      throw new Error("Roll.fromTerms needs terms that are either all evaluated, or none evaluated");
    }
    const roll = Object.assign(new this("", {}, options), { terms });
    return evaluated.length > 0 ? roll.evaluateSync() : roll;
  }

  static fromData(data: Data): Roll {
    const rollClass = CONFIG.Dice.rolls.find(({ name }) => name === (data.class ?? "Roll"));
    if (!rollClass) throw new Error(`Unable to recreate ${data.class} instance from provided data`);
    return Object.assign(new rollClass("", {}, data.options as Data), {
      terms: deepClone(data.terms as Data[]).map(RollTerm.fromData),
      _total: data.total,
      _evaluated: data.evaluated ?? true,
    });
  }

  static fromJSON(json: string): Roll {
    return Roll.fromData(JSON.parse(json));
  }

  get formula(): string {
    return this.terms
      .map((term) => term.formula)
      .join("")
      .replace(/ +/g, " ")
      .trim();
  }

  get dice(): Die[] {
    return this.terms.filter((term) => term instanceof Die);
  }

  get isDeterministic(): boolean {
    return this.dice.length === 0;
  }

  get result(): string {
    return this.terms.map((term) => term.total).join(" ");
  }

  get total(): number | undefined {
    return this._total;
  }

  async evaluate(evaluation: Evaluation = {}): Promise<this> {
    const { allowInteractive = true, minimize, maximize } = evaluation;
    if (allowInteractive && !minimize && !maximize) {
      for (const [die, faces] of await RollResolver.ask(this)) die.evaluate({}, faces);
    }
    return this.#evaluate(evaluation);
  }

  evaluateSync(evaluation: Evaluation = {}): this {
    if (this.dice.some((die) => !die._evaluated) && !evaluation.minimize && !evaluation.maximize) {
      throw new Error("This Roll contains terms that cannot be synchronously evaluated.");
    }
    return this.#evaluate(evaluation);
  }

  roll(evaluation?: Evaluation): Promise<this> {
    return this.evaluate(evaluation);
  }

  async render({ isPrivate = false } = {}): Promise<string> {
    return `<div class="dice-roll"><div class="dice-result">
      <div class="dice-formula">${isPrivate ? "???" : escapeHTML(this.formula)}</div>
      <h4 class="dice-total">${isPrivate ? "?" : this.total}</h4>
    </div></div>`;
  }

  toAnchor({ label = "", classes = [] as string[] } = {}): HTMLAnchorElement {
    const anchor = document.createElement("a");
    anchor.classList.add("inline-roll", "inline-result", ...classes);
    anchor.dataset.tooltip = this.formula;
    anchor.textContent = label ? `${label}: ${this.total}` : String(this.total);
    return anchor;
  }

  async toMessage(data: Data = {}, options: Data = {}): Promise<unknown> {
    if (!this._evaluated) await this.evaluate();
    const message = { author: game.userId, content: String(this.total), ...data, rolls: [this] };
    if (options.create === false) return message;
    return CONFIG.ChatMessage.documentClass.create(message, {
      [modeOption()]: modeIn(options) ?? "roll",
    });
  }

  toJSON(): Data {
    const { options, formula, total, _evaluated: evaluated } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated };
  }

  #evaluate(evaluation: Evaluation): this {
    if (this._evaluated) throw new Error("The Roll has already been evaluated and is now immutable");
    for (const term of this.terms) if (!term._evaluated) term.evaluate(evaluation);
    this._total = sumTerms(this.terms);
    this._evaluated = true;
    return this;
  }
}
