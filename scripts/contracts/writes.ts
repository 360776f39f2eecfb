/** The writes that an action comes to. Each carries its full data, and says what it expects to find, so any client can send it. */

import * as v from "valibot";

const data = v.record(v.string(), v.unknown());
/** The digest of each value, by its path. */
export const expected = v.record(v.string(), v.nullable(v.union([v.string(), v.number()])));

const creationSchema = v.object({ type: v.literal("create"), uuid: v.string(), data });

const editSchema = v.object({
  type: v.literal("edit"),
  uuid: v.string(),
  /** By path. Null removes a flag of ours. */
  changes: data,
  /** The digest of each value that the changes were worked out from. */
  before: expected,
  /** The same for values that a late write has left in their place, and that are to be replaced too. */
  strays: v.optional(expected),
  /** The paths of gold and the like. If someone has edited one, it still rises or falls by as much. */
  amounts: v.optional(v.array(v.string())),
  /** What the game needs to merge the changes with an edit that someone has made since. */
  intent: v.optional(v.unknown()),
  /** An item that keeps what the changes add, for when their own item has gone or has no room. */
  otherwise: v.optional(creationSchema),
  /** For a combatant: the last round in which the changes still mean anything. */
  lastRound: v.optional(v.number()),
});

const removalSchema = v.object({
  type: v.literal("remove"),
  uuid: v.string(),
  before: expected,
  /** The UUID of the item that takes its place, if it is being handed over. */
  movedTo: v.optional(v.string()),
});

export const writeSchema = v.variant("type", [creationSchema, editSchema, removalSchema]);

export type Write = v.InferOutput<typeof writeSchema>;
export type Creation = v.InferOutput<typeof creationSchema>;
export type Edit = v.InferOutput<typeof editSchema>;
export type Removal = v.InferOutput<typeof removalSchema>;
