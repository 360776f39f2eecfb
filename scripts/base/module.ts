export const MODULE = "scriptorium";

/** Document data, or an update whose keys are dotted paths. */
export type Data = Record<string, unknown>;

export function isObject(value: unknown): value is Data {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
