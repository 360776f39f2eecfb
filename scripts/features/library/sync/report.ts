/** How sync last went. The tab that syncs shares this with the browser's other tabs. */

import { Listeners } from "../../../base/listeners";
import type { Place } from "../store/header";

export interface Report {
  place?: Place;
  error?: { code: string; message: string };
  /** By entry: the change that the server refused, and why. */
  refusals: Map<string, { change: string; message: string }>;
  /** The pages of the reading room, by id. */
  pages?: Map<string, PageReport>;
}

export interface PageReport {
  /** Both are absent until the server has taken the page from this browser. */
  link?: string | undefined;
  updatedAt?: number | undefined;
  /** Why it is not up to date. */
  problem?: string | undefined;
}

let current: Report = { refusals: new Map() };

export const reports = new Listeners();

export function report(): Report {
  return current;
}

export function replaceReport(whole: Report = { refusals: new Map() }): void {
  current = whole;
  reports.tell();
}

export function amendReport(news: Partial<Report>): void {
  replaceReport({ ...current, ...news });
}
