/** Finding actors. An unlinked token's actor shares its base's id, so actors are told apart by UUID. */

import { MODULE } from "../base/module";
import { hasFlag, rawFlag } from "./flags";

/** How an unlinked token differs from its base actor, as that is stored. */
interface Delta {
  flags?: object;
  items?: { _id: string; _tombstone?: boolean }[];
}

/** The actor's place in a combat. Of several combats, an active one comes first. */
export function combatantOf(actor: Actor): Combatant | undefined {
  const combats = game.combats.contents.toSorted((a, b) => Number(b.active) - Number(a.active));
  return combats
    .flatMap((combat) => combat.combatants.contents)
    .find((one) => one.actor?.uuid === actor.uuid);
}

export function inCombat(actor: Actor): boolean {
  return combatantOf(actor) !== undefined;
}

/**
 * Foundry builds an unlinked token's actor at its first use, which is slow, and an imported adventure has
 * thousands. So they are chosen by their stored data.
 */
function tokenActors(wanted: (delta: Delta, base: Actor | undefined) => boolean): Actor[] {
  return game.scenes.contents
    .flatMap((scene) => scene.tokens.contents)
    .filter(
      ({ _source: { actorLink, actorId, delta } }) =>
        !actorLink && wanted((delta ?? {}) as Delta, game.actors.get(actorId ?? "")),
    )
    .flatMap((token) => token.actor ?? []);
}

/** The world's actors, then each unlinked token's that has a flag of ours. Any other token follows its base actor. */
export function allActors(): Actor[] {
  return [...game.actors, ...tokenActors(({ flags }) => MODULE in (flags ?? {}))];
}

/** The unlinked tokens' actors that have any item or flag of their own. */
export function actorsOfTokens(): Actor[] {
  return tokenActors(({ flags, items }) => MODULE in (flags ?? {}) || Boolean(items?.length));
}

/** The actors that have an item of this id. An unlinked token has its base actor's, unless it has deleted it. */
export function actorsWithItem(id: string): Actor[] {
  const tokens = tokenActors(({ items }, base) => {
    const own = items?.find(({ _id }) => _id === id);
    return own ? !own._tombstone : Boolean(base?.items.has(id));
  });
  return [...game.actors.filter((actor) => actor.items.has(id)), ...tokens];
}

/** Whether the actor has this flag of ours, and does not merely share its base actor's, as a token does until it acts. */
export function hasOwnFlag(actor: Actor, name: string): boolean {
  const base = actor.isToken && game.actors.get(actor.id ?? "");
  return hasFlag(actor, name) && (!base || rawFlag(actor, name) !== rawFlag(base, name));
}

export function actorAt(uuid: string): Actor | undefined {
  const found: unknown = fromUuidSync(uuid, { strict: false });
  return found instanceof Actor ? found : undefined;
}

/**
 * Whether this user is the one to do what should be done once for an actor: the GM, or with none
 * online the first of its owners. Two tabs of one user both qualify, and the claim parts them.
 */
export function isCaretaker(actor: Actor): boolean {
  const owners = game.users.filter((user) => user.active && actor.testUserPermission(user, "OWNER"));
  return (game.users.activeGM ?? owners.sort((a, b) => a.id.localeCompare(b.id))[0])?.isSelf ?? false;
}

/** The actor of the topmost token at a point on the canvas that this user can see. */
export function actorUnder(x: number, y: number): Actor | undefined {
  const tokens = canvas?.tokens?.placeables ?? [];
  return tokens.findLast((token) => token.visible && token.bounds.contains(x, y))?.actor ?? undefined;
}

/** Whom the user means by "me": the selected tokens, else their character, else all that they own. */
export function ownActors(): Actor[] {
  const selected = (canvas?.tokens?.controlled ?? []).flatMap((token) => token.actor ?? []);
  if (selected.length > 0) return selected;
  return game.user.character ? [game.user.character] : game.actors.filter((actor) => actor.isOwner);
}
