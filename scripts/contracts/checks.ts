/** What "Check this world" runs. */

/** Notes a comparison. `what` is a name from the code, which no translation changes. */
export type Expect = (what: string, found: unknown, expected?: unknown) => void;

export interface Check {
  /** Its sentence is under `SCRIPTORIUM.Checkup.Checks` in `lang/`. */
  name: string;
  run(expect: Expect): unknown;
}
