/** One assumption, put to the running Foundry. */

import { Refused } from "../../base/refused";
import { say } from "../../base/words";
import type { Check, Expect } from "../../contracts/checks";

export interface Result {
  name: Check["name"];
  passed: boolean;
  /** What was wrong or, for a pass, what was compared. */
  detail: string;
}

const CHECK_MS = 60_000;
const APPEARING_MS = 10_000;
const POLL_MS = 50;

const printed = (value: unknown) => String(JSON.stringify(value));

/** Never rejects, and ends even if the check does not. */
export async function runCheck({ name, run }: Check): Promise<Result> {
  const held: string[] = [];
  const faults: string[] = [];
  const expect: Expect = (what, found, expected = true) => {
    const facts = { what, found: printed(found), expected: printed(expected) };
    if (facts.found === facts.expected) held.push(what);
    else faults.push(say("Checkup.Mismatch", facts));
  };

  let timer: number | undefined;
  const overdue = new Promise((_, reject) => {
    timer = window.setTimeout(() => reject(failure("Overdue")), CHECK_MS);
  });
  try {
    await Promise.race([run(expect), overdue]);
  } catch (error) {
    faults.push(error instanceof Refused ? error.message : String(error));
  } finally {
    clearTimeout(timer);
  }
  const passed = faults.length === 0;
  return { name, passed, detail: passed ? held.join(", ") : faults.join(" ") };
}

export function failure(key: "Overdue" | "Missing"): Refused {
  return new Refused("failed", say(`Checkup.${key}`));
}

/** What an earlier check should have made. */
export function needed<T>(made: T | null | undefined): T {
  if (!made) throw failure("Missing");
  return made;
}

/** Waits for something that Foundry draws in its own time, and gives nothing if it never comes. */
export async function appearing<T>(look: () => T): Promise<T> {
  const deadline = performance.now() + APPEARING_MS;
  while (!look() && performance.now() < deadline) await new Promise((resume) => setTimeout(resume, POLL_MS));
  return look();
}
