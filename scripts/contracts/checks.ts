/** What "Check this world" runs. */

import type { KeyPart } from "../base/words";

/** Notes a comparison. `what` is a name from the code, which no translation changes. */
export type Expect = (what: string, found: unknown, expected?: unknown) => void;

export interface Check {
  /** Its sentence is under `SCRIPTORIUM.Checkup.Checks` in `lang/`. */
  name: KeyPart<"Checkup.Checks.">;
  run(expect: Expect): unknown;
}
