/** Bonuses come from Effect items and from gear. All of them are summed, and the system ends them itself. */

import type { DolmenActor } from "./actor.ts";
import { type Change, type DolmenItem, type ItemData, isGear } from "./item.ts";

const DAY = 86_400;
const SECONDS: Record<string, number> = { turns: 600, hours: 3600, days: DAY };

function changesOf(item: DolmenItem): Change[] {
  const { system } = item;
  if (item.type === "Effect") return system.enabled ? [system, ...system.additionalEffects] : [];
  if (!isGear(item)) return [];
  return system.statEffects.filter(
    ({ enabled, condition }) => enabled && (system.equipped || condition === "whenInPossession"),
  );
}

/** The sum of every change to any of the targets. A switch that is on counts as 1. */
export function bonus(actor: DolmenActor, ...targets: string[]): number {
  return actor.items.contents
    .flatMap(changesOf)
    .filter(({ target }) => targets.includes(target))
    .reduce((sum, { effectType, value }) => sum + (effectType === "boolean" ? 1 : value), 0);
}

export async function endEffects(actor: DolmenActor, isOver: (effect: ItemData) => boolean): Promise<void> {
  const over = actor.items.filter(
    ({ type, system }) => type === "Effect" && system.enabled && isOver(system),
  );
  if (over.length > 0)
    await actor.deleteEmbeddedDocuments(
      "Item",
      over.map(({ id }) => id),
    );
}

function expiry({ duration, durationValue }: ItemData): number | null {
  const now = game.time.worldTime;
  if (duration === "untilNextDay") return (Math.floor(now / DAY) + 1) * DAY;
  const unit = SECONDS[duration];
  return unit ? now + unit * durationValue : null;
}

export function watchEffects(): void {
  Hooks.on("preCreateItem", (item: DolmenItem) => {
    if (item.type === "Effect" && item.system.expiresAt === null)
      item.updateSource({ "system.expiresAt": expiry(item.system) });
  });
  Hooks.on("preUpdateItem", (item: DolmenItem, { system }: { system?: Partial<ItemData> }) => {
    if (item.type === "Effect" && system?.enabled && !item.system.enabled)
      system.expiresAt ??= expiry({ ...item.system, ...system });
  });
  Hooks.on("updateWorldTime", async (now: number) => {
    if (!game.users.activeGM?.isSelf) return;
    for (const actor of game.actors.contents as DolmenActor[])
      await endEffects(
        actor,
        ({ duration, expiresAt }) => duration === "rounds" || (expiresAt ?? Infinity) <= now,
      );
  });
}
