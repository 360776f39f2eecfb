/** One command for many characters. Each has an action of their own, so a refusal stops no one else. */

import { inTurn } from "../../base/queue";
import { asRefusal, reporting } from "../../base/refused";
import { notify, say } from "../../base/words";
import type { Integration } from "../../contracts/integration";
import { type Command, coreLoaded } from "../../core";
import type { RollMode } from "../../foundry/chat";
import { listen, whenReady } from "../../foundry/hooks";
import { nameOf } from "../../foundry/visibility";
import { refreshPanels } from "../../ui/panel";
import { act } from "../actions/act";
import { isLogged } from "../log/entries";
import { latestClaim } from "../writing/claims";
import { settle } from "../writing/transaction";
import { PATIENCE_MS } from "../writing/waiting";
import { actionId, isClockBehind, note, notedOrders, type Order, stillToServe, strikeOff } from "./orders";

export interface LeftOut {
  actor: Actor;
  reason: string;
}

/** The ids of the orders that this tab is giving now. */
const underWay = new Set<string>();

export function isGiving(): boolean {
  return underWay.size > 0;
}

/** By id, when this page first saw each order. Those from before it loaded are cut off for certain. */
const firstSeen = new Map<string, number>();
/** By id, what takes away the notice about each. */
const notices = new Map<string, () => void>();

/** The orders that are noted as unfinished, and that no tab seems to be giving. */
export function cutOffOrders(): Order[] {
  const isOld = ({ id }: Order) => {
    if (!firstSeen.has(id)) {
      firstSeen.set(id, performance.now());
      setTimeout(refreshPanels, PATIENCE_MS);
    }
    return performance.now() - (firstSeen.get(id) ?? 0) >= PATIENCE_MS;
  };
  return game.user.isGM ? notedOrders().filter((order) => !underWay.has(order.id) && isOld(order)) : [];
}

export async function endOrder(order: Order): Promise<void> {
  await strikeOff(order);
  notices.get(order.id)?.();
}

/** Foundry sets the clock to a reading, so a write that lands late would undo whatever has moved it meanwhile. */
async function moveClock(
  integration: Integration,
  order: Order,
  { seconds, asksOfOthers }: NonNullable<Order["clock"]>,
) {
  const move = (by: number) => integration.moveClock(by, asksOfOthers ? order.actors : undefined);
  let moved = seconds;
  const stop = listen("updateWorldTime", (_: number, delta: number) => {
    moved = delta;
  });
  await move(seconds).finally(stop);
  const isFinishedElsewhere = notedOrders().every(({ id }) => id !== order.id);
  const due = isFinishedElsewhere ? 0 : seconds;
  if (moved < due) await move(due - moved);
}

/** One sentence for each reason, with the names of all whom it keeps out. */
export function explainLeftOut(all: LeftOut[]): string[] {
  return [...new Set(all.map(({ reason }) => reason))].map((reason) => {
    const names = all.filter((one) => one.reason === reason).map(({ actor }) => nameOf(actor));
    return say("Desk.LeftOut", { names: names.join(say("Comma")), reason });
  });
}

/** All act at once, and the clock moves as soon as the last has committed. Gives those who were refused. */
async function serve(integration: Integration, order: Order, actors: Actor[]): Promise<LeftOut[]> {
  const refused: LeftOut[] = [];
  const { command, rollMode, clock } = order;
  const actions = actors.map((actor) => {
    const stages = { committed: Promise.withResolvers<void>(), written: Promise.withResolvers<void>() };
    const options = { id: actionId(order, actor), rollMode, coming: clock?.seconds ?? 0 };
    const done = act(integration, actor, command, {
      ...options,
      reached: (stage) => stages[stage].resolve(),
    }).catch((error) => void refused.push({ actor, reason: asRefusal(error).message }));
    const reach = (stage: keyof typeof stages) => Promise.race([stages[stage].promise, done]);
    return { actor, done, reach };
  });
  await Promise.all(actions.map(({ reach }) => reach("committed")));
  const moving = clock && refused.length < order.actors.length && moveClock(integration, order, clock);
  await Promise.all([moving, ...actions.map(({ reach }) => reach("written"))]);

  // It stays noted for those who were not asked this time, and those whose action is not yet written.
  const isUnwritten = (actor: Actor) =>
    latestClaim(actor)?.action === actionId(order, actor) && !isLogged(actor, actionId(order, actor));
  const left = stillToServe(order).filter((actor) => !actors.includes(actor) || isUnwritten(actor));
  const rest = { ...order, clock: clock && { ...clock, to: game.time.worldTime } };
  await Promise.all([...actions.map(({ done }) => done), left.length > 0 ? note(rest) : endOrder(order)]);
  return refused;
}

async function give(integration: Integration, order: Order, actors: Actor[]): Promise<number> {
  underWay.add(order.id);
  firstSeen.set(order.id, -Infinity);
  try {
    await note(order);
    const refused = await serve(integration, order, actors);
    for (const text of explainLeftOut(refused)) notify("warn", text, { permanent: true });
    return actors.length - refused.length;
  } finally {
    underWay.delete(order.id);
    refreshPanels();
  }
}

/** Gives an order to those who have not had it, and moves the clock if that is still to do. */
export function resumeOrder(integration: Integration, order: Order): Promise<number> {
  const rest = { ...order, clock: isClockBehind(order) ? order.clock : undefined };
  return give(integration, rest, stillToServe(order));
}

export interface Giving {
  /** What the GM clicked. */
  label: string;
  rollMode?: RollMode | undefined;
  /** The seconds by which the world's clock is to move as well, unless everyone is refused. */
  advance?: number;
  /** Whether the GM is then asked what that time meant for everyone else. */
  asksOfOthers?: boolean;
}

/**
 * Tells the GM who was refused and why, and gives the number of the others. If the same command was cut off
 * before, this finishes it, so those who had it then do not have it again.
 */
export async function giveAll(
  integration: Integration,
  actors: Actor[],
  command: Command,
  { label, rollMode, advance = 0, asksOfOthers = false }: Giving,
): Promise<number> {
  const uuids = actors.map(({ uuid }) => uuid);
  const clock =
    advance > 0 ? { seconds: advance, to: game.time.worldTime + advance, asksOfOthers } : undefined;
  const earlier = cutOffOrders().find((order) => JSON.stringify(order.command) === JSON.stringify(command));
  const { id = foundry.utils.randomID(), user = game.user } = earlier ?? {};
  const hasMoved = earlier?.clock && !isClockBehind(earlier);
  const everyone = [...new Set([...(earlier?.actors ?? []), ...uuids])];
  const order = { id, user, label, command, rollMode, actors: everyone, clock: hasMoved ? undefined : clock };

  const waiting = stillToServe({ ...order, actors: uuids });
  const names = actors.filter((actor) => !waiting.includes(actor)).map(nameOf);
  if (names.length > 0) notify("info", say("Desk.Order.HadIt", { names: names.join(say("Comma")) }));
  return actors.length > 0 ? give(integration, order, waiting) : 0;
}

/** At start-up, a GM is told of each order of theirs that was cut off. */
export function installOrders(integration: Integration): void {
  const review = async (order: Order) => {
    await Promise.allSettled(
      stillToServe(order).map((actor) => inTurn(actor, () => settle(integration, actor))),
    );
    const isDone = stillToServe(order).length === 0 && !isClockBehind(order);
    if (isDone) await strikeOff(order);
    const text = say(`Desk.Order.${isDone ? "Finished" : "Notice"}`, { label: order.label });
    const dismiss = notify(isDone ? "info" : "warn", text, { permanent: true });
    if (!isDone) notices.set(order.id, dismiss);
    refreshPanels();
  };
  whenReady(async () => {
    for (const { id } of notedOrders()) firstSeen.set(id, -Infinity);
    const own = cutOffOrders().filter(({ user }) => user.isSelf);
    if (own.length > 0 && (await coreLoaded())) for (const order of own) await reporting(() => review(order));
  });
}
