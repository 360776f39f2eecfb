import { isInUse } from "./detached";
import { hooks } from "./hooks";

/** Calls back in the one tab where a GM should be asked what a move of the world's clock meant. */
export function onClockMoved(callback: (seconds: number) => void): void {
  hooks.on("updateWorldTime", (_: number, delta: number, __: unknown, userId?: string) => {
    const mover = game.users.get(userId ?? "");
    const asked = mover?.isGM ? mover : game.users.activeGM;
    // Of a GM's several tabs, only the one in use asks.
    if (asked?.isSelf && isInUse()) callback(delta);
  });
}

interface Calendar {
  timeToComponents(time: number): { year: number; month: number; dayOfMonth: number };
  months?: { values: { name: string }[] };
  years: { yearZero: number };
}

/** A date in the calendar that Foundry keeps from version 13 on. `month` is the key of its name. */
export function calendarDate(time: number): { day: number; month: string; year: number } | undefined {
  const { calendar } = game.time as unknown as { calendar?: Calendar };
  if (!calendar?.months) return undefined;
  const { year, month, dayOfMonth } = calendar.timeToComponents(time);
  return {
    day: dayOfMonth + 1,
    month: calendar.months.values[month]?.name ?? "",
    year: year + calendar.years.yearZero,
  };
}
