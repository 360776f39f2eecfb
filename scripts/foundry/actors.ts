/** Finding actors. An unlinked token's actor shares its base's id, so actors are told apart by UUID. */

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

/** The world's actors, and those of unlinked tokens. */
export function allActors(): Actor[] {
  const unlinked = game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
  return [...game.actors, ...unlinked.flatMap((token) => token.actor ?? [])];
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
