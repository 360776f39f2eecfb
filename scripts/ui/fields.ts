/** What is wrong with a field, in our own words. The browser's are in its language, and name no field. */

import { Refused } from "../base/refused";
import { say } from "../base/words";

function fault({ validity, min, max }: HTMLInputElement): string {
  if (validity.rangeUnderflow) return say("Field.least", { min });
  if (validity.rangeOverflow) return say("Field.most", { max });
  return say(validity.stepMismatch ? "Field.whole" : "Field.number");
}

/** Refuses a number that is missing, or is outside the limits that its field sets. */
export function requireValid(input: HTMLInputElement): void {
  if (input.type !== "number" || !input.willValidate || input.validity.valid) return;
  const label = input.ariaLabel ?? input.labels?.[0]?.textContent ?? "";
  throw new Refused("bad-entry", fault(input)).about(label.trim());
}
