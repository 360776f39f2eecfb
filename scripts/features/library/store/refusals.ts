import { Refused } from "../../../base/refused";
import type { KeyPart } from "../../../base/words";
import { type Facts, say } from "../../../base/words";

/** A refusal of the store or of sync. */
export function syncRefusal(code: KeyPart<"Library.Sync.Refusal.">, facts: Facts = {}): Refused {
  return new Refused(code, say(`Library.Sync.Refusal.${code}`, facts));
}
