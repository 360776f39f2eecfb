/** Reading a formula into terms, and adding the terms up. */
import { Die, NumericTerm, OperatorTerm, type RollTerm } from "./terms";

const TOKEN = /(?:(\d*)d(\d+)((?:[kd][hl]?\d*)*)|(\d+(?:\.\d+)?))(?:\[([^\]]*)\])?|([-+*/()])|\S+/gi;

export function parseFormula(formula: string): RollTerm[] {
  return Array.from(formula.matchAll(TOKEN), ([text, count, faces, modifiers, number, flavor, operator]) => {
    const options = flavor ? { flavor } : {};
    if (operator) return new OperatorTerm({ operator });
    if (number) return new NumericTerm({ number, options });
    if (!faces) throw new Error(`Unresolved term "${text}" in the formula "${formula}"`);
    return new Die({
      number: Number(count || 1),
      faces: Number(faces),
      modifiers: modifiers?.toLowerCase().match(/[kd][hl]?\d*/g) ?? [],
      options,
    });
  });
}

/** The value of evaluated terms, with the usual precedence. */
export function sumTerms(terms: RollTerm[]): number {
  const tokens = terms.map((term) => term.total);
  const take = (operator: string) => tokens[0] === operator && tokens.shift();
  const malformed = () => new Error(`"${terms.map((term) => term.formula).join("")}" is not a valid formula`);

  function factor(): number {
    if (take("-")) return -factor();
    if (take("+")) return factor();
    const grouped = take("(");
    const value = grouped ? sum() : tokens.shift();
    if (typeof value !== "number" || (grouped && !take(")"))) throw malformed();
    return value;
  }

  function product(): number {
    let value = factor();
    while (tokens[0] === "*" || tokens[0] === "/")
      value = tokens.shift() === "*" ? value * factor() : value / factor();
    return value;
  }

  function sum(): number {
    let value = product();
    while (tokens[0] === "+" || tokens[0] === "-") value += product();
    return value;
  }

  const total = terms.length > 0 ? sum() : 0;
  if (tokens.length > 0) throw malformed();
  return total;
}
