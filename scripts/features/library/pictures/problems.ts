/** The pictures that stay behind, and why. The sync bar lists them. */

import { Listeners } from "../../../base/listeners";
import { say } from "../../../base/words";
import { pathOf } from "./addresses";

const problems = new Map<string, string>();

export const pictureProblemChanges = new Listeners();

/** With no message, it notes that all is well. */
export function notePicture(address: string, message?: string): void {
  const path = pathOf(address);
  if (problems.get(path) === message) return;
  if (message) problems.set(path, message);
  else problems.delete(path);
  pictureProblemChanges.tell();
}

export function pictureProblems(): string[] {
  return [...problems].map(([name, message]) => say("About", { name, message }));
}
