import { listen } from "./hooks";

interface Resolver {
  roll: Roll;
  element: HTMLElement;
}

/**
 * Rolls a formula. Gives nothing if the user closed the prompt for physical dice without answering it:
 * Foundry then makes up the missing faces, and does not say that it did.
 */
export async function evaluated(
  formula: string,
  options: { allowInteractive: boolean },
): Promise<Roll | undefined> {
  const roll = new Roll(formula);
  let unanswered: HTMLElement | undefined;
  const stop = listen("renderRollResolver", (resolver: Resolver) => {
    if (resolver.roll !== roll) return;
    unanswered = resolver.element;
    const answered = () => {
      unanswered = undefined;
    };
    unanswered.addEventListener("submit", answered, { capture: true });
  });
  await roll.evaluate(options).finally(stop);
  // A module for electronic dice may fill the prompt in without submitting it.
  const fields = [...(unanswered?.querySelectorAll("input") ?? [])];
  return fields.some(({ value }) => value === "") ? undefined : roll;
}
