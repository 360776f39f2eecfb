/** Who may see an actor, as Foundry's permissions have it. */

import { say } from "../base/words";

function players(actor: Actor, level: "LIMITED" | "OWNER"): User[] {
  return game.users.filter((user) => !user.isGM && actor.testUserPermission(user, level));
}

/** The ids of the players who own an actor. */
export function ownersOf(actor: Actor): string[] {
  return players(actor, "OWNER").flatMap(({ id }) => id ?? []);
}

/** Whether no player may see it, or it is the actor of a hidden token. */
export function isHidden(actor: Actor): boolean {
  return Boolean(actor.token?.hidden) || players(actor, "LIMITED").length === 0;
}

/** Whether this user may know who it is. */
export function isKnown(actor: Actor): boolean {
  return actor.isOwner || (!actor.token?.hidden && actor.testUserPermission(game.user, "LIMITED"));
}

/** What to call an actor to this user. An unlinked token goes by its own name, since its actor's is often that of a whole kind. */
export function nameOf(actor: Actor): string {
  return isKnown(actor) ? (actor.token?.name ?? actor.name) : say("Someone");
}
