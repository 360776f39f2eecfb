/** "Check this world": its button in the settings, and its window. */

import { inTurn } from "../actions/queue";
import type { Game } from "../games/game";
import { MODULE } from "../module";
import { refusal, reporting } from "../refused";
import { render } from "../ui/templates";
import { ScriptoriumWindow } from "../ui/window";
import { say } from "../words";
import { type Result, runCheck } from "./check";
import { checksFor } from "./checks";
import { reportText, summary, worded } from "./report";

const ICON = "fa-solid fa-stethoscope";

async function runChecks(rules: Game | undefined, content: HTMLElement): Promise<void> {
  if (!game.user.isGM) throw refusal("gm-only");
  const checks = checksFor(rules);
  const results: Result[] = [];
  const status = document.createElement("p");
  content.replaceChildren(status);
  for (const check of checks) {
    status.textContent = say("Checkup.Running", { number: results.length + 1, count: checks.length });
    results.push(await runCheck(check));
  }
  content.innerHTML = await render("checkup", {
    summary: summary(results),
    rows: results.map(worded).sort((a, b) => Number(a.passed) - Number(b.passed)),
    text: reportText(results),
  });
  content.querySelector("button")?.addEventListener("click", () => reporting(() => copy(content)));
}

/** A plain-http origin has no `navigator.clipboard`. If the older way fails too, the text stays selected. */
async function copy(content: HTMLElement): Promise<void> {
  const box = content.querySelector("textarea") as HTMLTextAreaElement;
  box.focus();
  box.select();
  let copied = true;
  try {
    await navigator.clipboard.writeText(box.value);
  } catch {
    copied = document.execCommand("copy");
  }
  content.querySelector("output")?.replaceChildren(say(copied ? "Checkup.Copied" : "Checkup.CopyByHand"));
}

/** `rules` gives nothing under a game system that Scriptorium does not run. */
export function installCheckup(rules: () => Game | undefined): void {
  class CheckupWindow extends ScriptoriumWindow {
    constructor() {
      const content = document.createElement("div");
      content.className = "scriptorium scriptorium-checkup";
      super({ title: say("Checkup.Name"), icon: ICON, width: 680, height: 720, content });
      // Runs share one scratch actor, so a second waits for the first.
      const run = () => inTurn({ uuid: "checkup" }, () => runChecks(rules(), content));
      this.addEventListener("render", () => reporting(run), { once: true });
    }
  }
  game.settings.registerMenu(MODULE, "checkup", {
    name: "SCRIPTORIUM.Checkup.Name",
    label: "SCRIPTORIUM.Checkup.Name",
    hint: "SCRIPTORIUM.Checkup.Hint",
    icon: ICON,
    type: CheckupWindow,
    restricted: true,
  });
}
