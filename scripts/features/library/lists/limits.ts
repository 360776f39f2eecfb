export const LIST_LIMITS = { megabytes: 25, rows: 20_000 };

/** A library's own file is larger, since each entry is whole. */
export const MOST_JSON_MEGABYTES = 200;
