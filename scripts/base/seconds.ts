/** Lengths of time, in the seconds that commands take. */

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;

/** The most that the rules can count. */
export const MOST_SECONDS = 2 ** 32 - 1;
