/** A command for many characters is noted before it is given, so that one which is cut off can be resumed. */

import * as v from "valibot";
import type { Data } from "../../base/module";
import { ifReadable } from "../../base/refused";
import { type Command, core } from "../../core";
import { actorAt } from "../../foundry/actors";
import { ROLL_MODES } from "../../foundry/chat";
import { update, written } from "../../foundry/documents";
import { flagPath, rawFlag, versionedText } from "../../foundry/flags";
import { deletion } from "../../foundry/versions";
import { isLogged } from "../log/entries";

/** An object on the user who gave them, by id. */
const FLAG = "orders";

const format = versionedText(flagPath(FLAG), 1, {
  /** What the GM clicked. */
  label: v.string(),
  command: v.custom<Command>((command) => typeof command === "object"),
  /** The UUIDs of those who are to have it. */
  actors: v.array(v.string()),
  rollMode: v.optional(v.picklist(ROLL_MODES)),
  /** If the world's clock is to move as well: by how many seconds, and to what reading. */
  clock: v.optional(v.object({ seconds: v.number(), to: v.number(), asksOfOthers: v.boolean() })),
});

export type Order = ReturnType<typeof format.parse> & { id: string; user: User };

export function notedOrders(): Order[] {
  return game.users.contents.flatMap((user) =>
    Object.entries((rawFlag(user, FLAG) ?? {}) as Data).flatMap(
      ([id, text]) => ifReadable(() => ({ ...format.parse(String(text)), id, user })) ?? [],
    ),
  );
}

export async function note({ id, user, ...terms }: Order): Promise<void> {
  const changes = { [flagPath(`${FLAG}.${id}`)]: format.print(terms) };
  written(await update(user, changes, { render: false, diff: false }), user.name);
}

export async function strikeOff({ id, user }: Order): Promise<void> {
  await update(user, deletion(flagPath(FLAG), id), { render: false });
}

/** The id of the action that an order gives one character, which is the same at every try. */
export function actionId({ id }: Order, actor: Actor): string {
  return core.derivedId(id, actor.uuid);
}

/** Those who have not had it yet. */
export function stillToServe(order: Order): Actor[] {
  const actors = order.actors.flatMap((uuid) => actorAt(uuid) ?? []);
  return actors.filter((actor) => !isLogged(actor, actionId(order, actor)));
}

export function isClockBehind({ clock }: Order): boolean {
  return clock !== undefined && game.time.worldTime < clock.to;
}
