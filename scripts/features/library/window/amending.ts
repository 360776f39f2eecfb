/** What the window's commands share. */

import { refusal } from "../../../base/refused";
import type { KeyPart } from "../../../base/words";
import { type Facts, say } from "../../../base/words";
import { ask } from "../../../ui/dialog";
import { type Held, held } from "../store";

/** The entry as it is at this moment, which a sync may have changed since it was drawn. */
export function current(id: string): Held {
  const found = held(id);
  if (!found) throw refusal("entry-gone");
  return found;
}

/** Asks the question under `Library.Window.<topic>`. */
export async function confirmed(
  topic: KeyPart<"Library.Window.", ".Question">,
  facts: Facts,
): Promise<boolean> {
  const label = say(`Library.Window.${topic}.Label`);
  const answer = await ask(`library-${topic}`, {
    title: label,
    icon: "fa-solid fa-circle-question",
    submit: label,
    template: "question",
    context: { text: say(`Library.Window.${topic}.Question`, facts) },
    read: () => true,
  });
  return answer ?? false;
}
