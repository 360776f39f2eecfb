/** Runs the checks, and shows their progress and the report. */

import { reporting, requireGM } from "../../base/refused";
import { say } from "../../base/words";
import type { Integration } from "../../contracts/integration";
import { copyField } from "../../ui/copying";
import { render } from "../../ui/templates";
import { type Result, runCheck } from "./check";
import { checksFor } from "./checks";
import { reportText, summary, worded } from "./report";

export async function runChecks(integration: Integration | undefined, content: HTMLElement): Promise<void> {
  requireGM();
  const checks = await checksFor(integration);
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

async function copy(content: HTMLElement): Promise<void> {
  const outcome = await copyField(content.querySelector("textarea") as HTMLTextAreaElement);
  content.querySelector("output")?.replaceChildren(outcome);
}
