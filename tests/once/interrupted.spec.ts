import { readFileSync } from "node:fs";
import { expect, test } from "../table.ts";
import { outcome } from "./outcome.ts";
import { BOUGHT_BOOK, FINISHED_RESEARCH, GAMES, typeOf } from "./scenarios.ts";
import { Stage, subjectOf } from "./stage.ts";

const GM = "Gamemaster";
/** More copies than this in one world slow every write down. */
const SCENARIOS_PER_TABLE = 13;

/**
 * Whether a copy's nth write is lost. To the world, a page is closed when no more of its writes land.
 * That lets one page stand for many, until it is really closed.
 */
const MISHAPS = {
  closed: (at) => (nth) => nth > at,
  failed: (at) => (nth) => nth === at,
};

/** Returns a map in which to enter, by a copy's id, which of its writes to lose. */
function sabotage(line) {
  const plans = new Map();
  const counts = new Map();
  line.gate = (write) => {
    const id = subjectOf(write);
    if (!plans.has(id)) return "pass";
    counts.set(id, (counts.get(id) ?? 0) + 1);
    return plans.get(id)(counts.get(id)) ? "fail" : "pass";
  };
  return plans;
}

async function reopen(stage) {
  await stage.page.close();
  return Stage.join(stage.table, stage.user);
}

for (const [world, { commands, scenarios }] of Object.entries(GAMES)) {
  test(`every ${world} command has a scenario`, () => {
    const types = readFileSync("scripts/generated/dolmenwood.d.ts", "utf8");
    const [union] = new RegExp(`^export type ${commands} = .*`, "m").exec(types);
    const declared = [...union.matchAll(/type: "(.+?)"/g)].map(([, type]) => type);
    expect(new Set(scenarios.map(typeOf))).toEqual(new Set(declared));
  });

  for (let first = 0; first < scenarios.length; first += SCENARIOS_PER_TABLE) {
    const batch = scenarios.slice(first, first + SCENARIOS_PER_TABLE);
    const range = `${world} scenarios ${first + 1} to ${first + batch.length}`;

    test(`${range} end not begun or done once, whichever write fails or is the page's last`, async ({
      openTable,
    }) => {
      test.slow();
      const table = await openTable({ world });
      const stage = await Stage.join(table, GM);
      const plans = sabotage(stage.line);
      const cases = [];

      for (const scenario of batch) {
        const copies = await stage.prepare(scenario);
        const [untouched, finished] = await copies(2);
        const writes = await stage.undisturbed(finished, scenario.command);
        expect(writes, `${typeOf(scenario)} claims, writes and releases`).toBeGreaterThanOrEqual(3);

        const ids = await copies(2 * writes);
        for (const [mishap, plan] of Object.entries(MISHAPS)) {
          for (let at = 1; at <= writes; at++) {
            const id = ids.pop();
            plans.set(id, plan(at));
            const { ok } = await stage.act(id, scenario.command);
            const name = `${typeOf(scenario)}, ${mishap} at write ${at} of ${writes}`;
            cases.push({ name, mishap, id, like: ok ? finished : untouched });
          }
        }
        await stage.tidy();
      }

      const after = (mishap) => cases.filter((one) => one.mishap === mishap).map(({ id }) => id);
      await stage.recover(after("failed"));
      await (await reopen(stage)).recover(after("closed"));

      const store = table.session.snapshot();
      for (const { name, id, like } of cases)
        expect.soft(outcome(store, id), name).toEqual(outcome(store, like));
    });
  }
}

test("a book that changes hands before an action is finished loses no page and is not made twice", async ({
  openTable,
}) => {
  test.slow();
  const table = await openTable({ world: "dolmenwood" });
  const stage = await Stage.join(table, GM);
  const [researcher] = await (await stage.prepare(FINISHED_RESEARCH))(1);
  const [buyer] = await (await stage.prepare(BOUGHT_BOOK))(1);
  const shelf = `({ books: view().books.map(({ pages }) => pages.map(({ spell }) => spell.name)) })`;
  const cardsOf = (id) => outcome(table.session.snapshot(), id).cards.length;

  // Its claim is never closed.
  sabotage(stage.line).set(buyer, (nth) => nth >= 5);
  await stage.act(buyer, BOUGHT_BOOK.command);
  stage.line.gate = () => "pass";
  await stage.run(buyer, "fromUuidSync(view().books[0].uuid).delete()");
  await stage.recover([buyer]);

  const { books } = await stage.run(researcher, shelf);
  stage.line.gate = ({ action, documentName }) =>
    action === "update" && documentName === "Item" ? "fail" : "pass";
  await stage.act(researcher, FINISHED_RESEARCH.command);

  await stage.run(researcher, "fromUuidSync(view().books[1].uuid).delete()");
  const next = await reopen(stage);
  await next.recover([researcher, buyer]);
  expect(await next.run(researcher, shelf)).toEqual({ books: [books[0], ["Nettle Crown"]] });
  expect(await next.run(buyer, shelf)).toEqual({ books: [] });
  expect([cardsOf(researcher), cardsOf(buyer)]).toEqual([1, 1]);
});

test("an action whose actor cannot be updated leaves nothing behind once it is discarded", async ({
  openTable,
}) => {
  const table = await openTable({ world: "dolmenwood" });
  const stage = await Stage.join(table, GM);
  for (const scenario of [
    BOUGHT_BOOK,
    FINISHED_RESEARCH,
    { command: `{ type: "undo" }`, each: [`act(${BOUGHT_BOOK.command})`] },
  ]) {
    const [id, untouched] = await (await stage.prepare(scenario))(2);
    stage.line.gate = ({ documentName, options }) =>
      documentName === "Actor" && options.scriptoriumClaim ? "fail" : "pass";
    await stage.act(id, scenario.command);
    await stage.run(id, "actor.sheet.render(true)");
    const discard = stage.page.locator("[data-scriptorium=discard]");
    await discard.dispatchEvent("click");
    await expect(discard).toHaveCount(0);
    await stage.run(id, "actor.sheet.close()");
    const store = table.session.snapshot();
    expect(outcome(store, id), typeOf(scenario)).toEqual(outcome(store, untouched));
    stage.line.gate = () => "pass";
  }
});
