import type { KeyPart } from "./words";
import { type Facts, notify, say } from "./words";

/** Something that cannot be done, with a stable code and a sentence for the user. */
export class Refused extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }

  /** The same refusal, saying which document it is about. */
  about(name: string): Refused {
    return new Refused(this.code, say("About", { name, message: this.message }));
  }
}

/** A refusal that arises on Foundry's side. Those of the rules come from the core. */
export function refusal(code: KeyPart<"Refusal.">, facts: Facts = {}): Refused {
  return new Refused(code, say(`Refusal.${code}`, facts));
}

/** Anything thrown, as a refusal. What we did not expect is logged as well. */
export function asRefusal(error: unknown): Refused {
  if (error instanceof Refused) return error;
  console.error(error);
  return refusal("failed", { detail: error instanceof Error ? error.message : String(error) });
}

/** Runs `read`, and names the document in any refusal. */
export function naming<T>(document: { name: string }, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw asRefusal(error).about(document.name);
  }
}

/** Runs work that no caller awaits, such as a click's or a hook's, and shows the user why it failed. */
export async function reporting(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    notify("warn", asRefusal(error).message);
  }
}

/** For work in the background, where damaged data is for the panel to report. */
export function ifReadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export function requireGM(): void {
  if (!game.user.isGM) throw refusal("gm-only");
}
