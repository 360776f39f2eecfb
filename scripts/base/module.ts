export const MODULE = "scriptorium";

/** Document data, or an update whose keys are dotted paths. */
export type Data = Record<string, unknown>;

export function isObject(value: unknown): value is Data {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** `Object.entries`, for an object that is known to have no other keys than its type's. */
export function entriesOf<Key extends string, Value>(object: Partial<Record<Key, Value>>): [Key, Value][] {
  return Object.entries(object) as [Key, Value][];
}
