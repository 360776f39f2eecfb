/** Within one tab, one action at a time for each actor. */

const tails = new Map<string, Promise<unknown>>();

export function isActing(actor: Actor): boolean {
  return tails.has(actor.uuid);
}

/** Waits until the actor has nothing under way. */
export async function idle(actor: Actor): Promise<void> {
  while (isActing(actor)) await Promise.allSettled([tails.get(actor.uuid)]);
}

export async function inTurn<T>({ uuid }: { uuid: string }, work: () => Promise<T>): Promise<T> {
  const mine = (tails.get(uuid) ?? Promise.resolve()).then(work, work);
  tails.set(uuid, mine);
  try {
    return await mine;
  } finally {
    if (tails.get(uuid) === mine) tails.delete(uuid);
  }
}
