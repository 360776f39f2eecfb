export const MODULE = "scriptorium";

/** Document data, or an update whose keys are dotted paths. */
export type Data = Record<string, unknown>;
