/** The report, as text to paste into a bug report. It names no user, world or address. */

import { entriesOf, MODULE } from "../../base/module";
import { say } from "../../base/words";
import type { Result } from "./check";

/** Shorter names would be found inside ordinary words. */
const SHORTEST_NAME = 3;

/** Errors from Foundry, the browser and other modules may quote anything. */
function anonymous(text: string): string {
  const hidden = say("Checkup.Hidden");
  const names = [location.host, game.world.title, ...game.users.map(({ name }) => name)];
  return names
    .filter((name) => name.length >= SHORTEST_NAME)
    .reduce(
      (rest, name) => rest.replaceAll(name, hidden),
      text.replace(/\b(?:https?|wss?):\/\/\S+/g, hidden),
    );
}

export function worded({ name, passed, detail }: Result) {
  return {
    passed,
    verdict: say(passed ? "Checkup.Pass" : "Checkup.Fail"),
    title: say(`Checkup.Checks.${name}`),
    detail: passed ? detail : anonymous(detail),
  };
}

export function summary(results: Result[]): string {
  const failed = results.filter(({ passed }) => !passed).length;
  return say(failed > 0 ? "Checkup.SomeFailed" : "Checkup.AllPassed", { failed, count: results.length });
}

export function reportText(results: Result[]): string {
  const release = ({ id, version }: { id: string; version: string }) => `${id} ${version}`;
  const versions = {
    Foundry: game.version,
    System: release(game.system),
    Module: game.modules.get(MODULE)?.version ?? "",
    Browser: navigator.userAgent,
    Origin: say(isSecureContext ? "Checkup.Secure" : "Checkup.Insecure"),
    Modules: game.modules
      .filter(({ active }) => active)
      .map(release)
      .join(", "),
  };
  return [
    summary(results),
    "",
    ...entriesOf(versions).map(([key, value]) => say(`Checkup.Versions.${key}`, { value })),
    "",
    ...results.map(worded).map(({ verdict, title, detail }) => `${verdict}  ${title} (${detail})`),
  ].join("\n");
}
