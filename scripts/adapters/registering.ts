/** The adapter that has been registered for the running system, and how a definition becomes one. */

import { Refused } from "../base/refused";
import type { SystemAdapter } from "../contracts/adapter";
import type { AdapterDefinition } from "../contracts/definition";
import { rulesetOf } from "../contracts/ruleset";
import { checkDefinition, membersOf } from "./schema";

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
export function adapterFrom(definition: AdapterDefinition, levelsMoved = false): SystemAdapter {
  const ruleset = rulesetOf(definition);
  const generic = ruleset.genericAdapter(definition, () => adapter);
  // Every member is named, even if it is undefined, so that one adapter can be assigned over another.
  const members = Object.keys(membersOf(ruleset)).map((name) => [
    name,
    Reflect.get(definition, name) ?? Reflect.get(generic, name),
  ]);
  const adapter: SystemAdapter = { ...generic, ...Object.fromEntries(members) };
  adapter.typed.ignoresLevel ||= levelsMoved;
  return adapter;
}
