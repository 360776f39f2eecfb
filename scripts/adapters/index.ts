/** The adapter that has been registered for the running system, and how a definition becomes one. */

import { Refused } from "../refused";
import type { Adapter, DolmenwoodAdapter } from "./adapter";
import type { AdapterDefinition } from "./definition";
import { genericDolmenwood } from "./generic/dolmenwood";
import { genericNewera } from "./generic/newera";
import { checkDefinition } from "./schema";

let registered: AdapterDefinition | undefined;

export function registeredDefinition(): AdapterDefinition | undefined {
  return registered;
}

/** A list may name types that only some versions of the system have. */
function unknownTypes({ types }: AdapterDefinition): string[] {
  return Object.entries(types).flatMap(([name, given]) => {
    const known: string[] = name === "actor" ? Actor.TYPES : Item.TYPES;
    const fault = `types.${name} must name one of this system's types (${known.join(", ")}), not "${given}"`;
    return [given].flat().some((type) => known.includes(type)) ? [] : fault;
  });
}

/** Refuses a definition with any bad field. Of those for the running system, the last counts. */
export function registerAdapter(input: unknown): void {
  const { definition, faults } = checkDefinition(input);
  const running = definition?.id === game.system.id;
  if (running) faults.push(...unknownTypes(definition));
  if (faults.length > 0) throw new Refused("bad-adapter", `This adapter is not valid: ${faults.join("; ")}.`);
  if (running) registered = definition;
}

/** `levelsMoved` says that this world has read its spells' levels from somewhere else before. */
export function adapterFrom(definition: AdapterDefinition, levelsMoved = false): Adapter {
  const adapter: Adapter =
    definition.ruleset === "newera"
      ? { ...genericNewera(definition), ...definition }
      : { ...genericDolmenwood(definition, () => adapter as DolmenwoodAdapter), ...definition };
  adapter.typed.ignoresLevel ||= levelsMoved;
  return adapter;
}
