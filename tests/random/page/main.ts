/** The random player. It is bundled, and runs inside a page whose world has started. */
import { pick, seedAll } from "./chance.ts";
import { click, keepSecrets, openOnly } from "./clicks.ts";
import { type Actor, all, ChatMessage, game, isWriting } from "./globals.ts";
import { faults } from "./invariants.ts";
import { keepLedger } from "./ledger.ts";
import { catchUp, quiet, trackWork } from "./quiet.ts";
import { type Scenario, upheave } from "./upheavals.ts";

export interface Turn {
  /** Picks a character, and opens that sheet alone. */
  change?: boolean;
  upheavals?: number;
  clicks?: number;
}

export interface Report {
  steps: string[];
  /** The types of the commands that this user carried out, "learned", "paid", and the kinds of upheaval. */
  reached: string[];
  faults: string[];
}

const CARDS_KEPT = 4;
const WRITINGS_KEPT = 6;

let scenario: Scenario;
let actor: Actor;
let report: Report = { steps: [], reached: [], faults: [] };
let playing = false;

export function sit(seed: number, given: Scenario): void {
  scenario = given;
  seedAll(seed);
  if (given.secretive) keepSecrets();
  trackWork();
  keepLedger(({ command, changes }) => {
    if (!playing) return;
    report.reached.push(command.type);
    if (changes.some(({ type, after }) => type === "spell" && after)) report.reached.push("learned");
    if (changes.some(({ type }) => type === "purse")) report.reached.push("paid");
  });
  const fail = (...causes: unknown[]) =>
    report.faults.push(causes.map((cause) => (cause instanceof Error ? cause.stack : cause)).join(" "));
  console.error = fail;
  addEventListener("error", ({ error }) => fail(error));
  addEventListener("unhandledrejection", ({ reason }) => fail(reason));
}

async function step(move: () => Promise<string>): Promise<void> {
  if (report.faults.length > 0) return;
  const done = await move().catch((error) => void console.error(error));
  await quiet();
  report.faults.push(...faults());
  const notices = all(".notification");
  report.steps.push([`${game.user.name}: ${done}`, ...notices.map((one) => one.textContent)].join(" -> "));
  for (const notice of notices) notice.remove();
}

function changeCharacter(): Promise<string> {
  const name = pick(scenario.characters);
  actor = game.actors.contents.find((one) => one.name === name) as Actor;
  return openOnly(actor);
}

/** Every step costs more as the chat log and the packs grow. */
async function tidy(): Promise<void> {
  const old = game.messages.contents.slice(0, -CARDS_KEPT);
  await ChatMessage.deleteDocuments(old.map(({ id }) => id));
  for (const holder of game.actors.contents) {
    const kept = scenario.characters.includes(holder.name) ? WRITINGS_KEPT : 1;
    for (const item of holder.items.contents.filter(isWriting).slice(0, -kept)) await item.delete();
  }
  await quiet();
}

async function meddle(): Promise<string> {
  await tidy();
  const [kind, detail] = await upheave(actor, scenario);
  report.reached.push(kind);
  return `${kind} ${detail}`;
}

/** Stops at the first step that leaves a fault. */
export async function play({ change = false, upheavals = 0, clicks = 0 }: Turn): Promise<Report> {
  await catchUp();
  playing = true;
  if (change) await step(changeCharacter);
  for (let count = 0; count < upheavals; count++) await step(meddle);
  for (let count = 0; count < clicks; count++) await step(click);
  playing = false;
  const finished = report;
  report = { steps: [], reached: [], faults: [] };
  return finished;
}
