/** Version 1.7 keeps a calendar of its own. Later ones give theirs to Foundry. */

import { DAY } from "../../../base/seconds";
import { say } from "../../../base/words";
import { calendarDate } from "../../../foundry/time";

interface OwnCalendar {
  BASE_YEAR?: number;
  DAYS_PER_YEAR?: number;
  monthOffsets?: Record<string, number>;
}

function ownDate(time: number) {
  const { BASE_YEAR, DAYS_PER_YEAR, monthOffsets } =
    (CONFIG as { DOLMENWOOD?: OwnCalendar }).DOLMENWOOD ?? {};
  if (!BASE_YEAR || !DAYS_PER_YEAR || !monthOffsets) return undefined;
  const days = Math.floor(time / DAY);
  const years = Math.floor(days / DAYS_PER_YEAR);
  const inYear = days - years * DAYS_PER_YEAR;
  const [month, first = 0] = Object.entries(monthOffsets).findLast(([, offset]) => offset <= inYear) ?? [];
  return { day: inYear - first + 1, month: `DOLMEN.Months.${month}`, year: BASE_YEAR + years };
}

export function date(time: number): string | undefined {
  const found = ownDate(time) ?? calendarDate(time);
  return found && say("Log.Date", { ...found, month: game.i18n.localize(found.month) });
}
