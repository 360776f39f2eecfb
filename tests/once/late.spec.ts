/** A player's write is held back for as long as it takes the GM to finish their action, and to act again. */
import { isClaimed } from "../play.ts";
import { expect, test } from "../table.ts";
import { outcome } from "./outcome.ts";
import { BOUGHT_BOOK, FINISHED_RESEARCH, FIRST_SPELL, PAID_RESEARCH } from "./scenarios.ts";
import { Stage, subjectOf } from "./stage.ts";

const act = (command) => `act(${command})`;
const UNDO = act(`{ type: "undo" }`);
const SET_GOLD = `actor.update({ "system.coins.gold": 7777 })`;
const RENAME_LANGUAGE = `(async (item) => item.setFlag("scriptorium", "book",
  JSON.stringify({ ...JSON.parse(item.flags.scriptorium.book), language: "Sylvan" })))(fromUuidSync(view().books[1].uuid))`;

/** The player's action, and what the GM does while a write of it is on its way. */
// biome-ignore format: a table
const CASES = {
  newera: [
    ["learns, and the GM passes time", FIRST_SPELL, [act(`{ type: "pass-time", seconds: 60 }`)]],
    ["learns, and the GM undoes it", FIRST_SPELL, [UNDO], { follows: true }],
  ],
  dolmenwood: [
    ["buys a book, and so does the GM", BOUGHT_BOOK, [act(BOUGHT_BOOK.command)]],
    ["buys a book, and the GM undoes it", BOUGHT_BOOK, [UNDO], { follows: true }],
    ["pays for research, and the GM grants downtime and sets the gold", PAID_RESEARCH, [act(`{ type: "downtime", seconds: 2419200 }`), SET_GOLD]],
    ["finishes research, and the GM edits the book", FINISHED_RESEARCH, [act(BOUGHT_BOOK.command), RENAME_LANGUAGE], { follows: true }],
  ],
};

const join = (table, user) => Stage.join(table, user);

function holdAt(stage, id, nth) {
  const { line } = stage;
  let writes = 0;
  line.gate = (write) => (subjectOf(write) === id && ++writes === nth ? "hold" : "pass");
  return line;
}

async function expectLike(table, id, model, name) {
  const now = (one) => outcome(table.session.snapshot(), one);
  await expect.poll(() => now(id), name).toEqual(now(model));
  await expect.poll(() => table.session.snapshot().Actor.some(isClaimed), name).toBe(false);
  expect(now(id), name).toEqual(now(model));
}

for (const [world, cases] of Object.entries(CASES)) {
  test(`in ${world}, an action happens once however long any of its writes is held back`, async ({
    openTable,
  }) => {
    test.slow();
    const table = await openTable({ world });
    const [gm, player] = await Promise.all([join(table, "Gamemaster"), join(table, "Player")]);
    for (const [deed, scenario, meanwhile, { follows } = {}] of cases) {
      const copies = await gm.prepare(scenario);
      const [inOrder, reversed] = await copies(2);
      await player.catchUp();
      const writes = await player.undisturbed(inOrder, scenario.command);
      await gm.catchUp();
      await gm.run(inOrder, ...meanwhile);
      if (!follows) await gm.run(reversed, ...meanwhile);
      await player.catchUp();
      if (!follows) await player.run(reversed, act(scenario.command));

      // The first write is the claim. Until it lands, nothing has happened.
      for (let nth = follows ? 2 : 1; nth <= writes; nth++) {
        const [id] = await copies(1);
        await player.catchUp();
        const line = holdAt(player, id, nth);
        const answer = player.act(id, scenario.command);
        await line.held();
        await gm.catchUp();
        await gm.hurry();
        await gm.run(id, ...meanwhile);
        line.release();
        const name = `the player ${deed}, while write ${nth} of ${writes} is held`;
        expect((await answer).ok, name).toBe(true);
        await expectLike(table, id, nth === 1 ? reversed : inOrder, name);
      }
    }
  });
}

test("a late write is put right though its page has closed, and even if nobody saw it land", async ({
  openTable,
}) => {
  test.slow();
  const table = await openTable({ world: "dolmenwood" });
  let gm = await join(table, "Gamemaster");
  const copies = await gm.prepare(BOUGHT_BOOK);
  const buy = act(BOUGHT_BOOK.command);
  const [model] = await copies(1);
  await gm.run(model, buy, buy);

  for (const watched of [true, false]) {
    const [id] = await copies(1);
    const player = await join(table, "Player");
    const line = holdAt(player, id, 2);
    player.act(id, BOUGHT_BOOK.command).catch(() => {});
    await line.held();
    await player.page.close();
    await gm.run(id, buy);
    if (!watched) await gm.page.close();
    const gold = () => table.session.snapshot().Actor.find(({ _id }) => _id === id).system.coins.gold;
    const right = gold();
    line.release();
    if (!watched) {
      await expect.poll(gold).toBe(right + 100);
      gm = await join(table, "Gamemaster");
    }
    await gm.catchUp();
    await expectLike(table, id, model, watched ? "watched" : "unwatched");
  }
});

test("what is edited before the last owner leaves outlasts a write that lands while nobody is there", async ({
  openTable,
}) => {
  test.slow();
  const table = await openTable({ world: "dolmenwood" });
  let gm = await join(table, "Gamemaster");
  const isWrite = (documentName, verb) => (write) =>
    write.documentName === documentName && write.action === verb && write.options.scriptoriumClaim;
  const [UPDATE, MAKE, WRITE_IN] = [
    isWrite("Actor", "update"),
    isWrite("Item", "create"),
    isWrite("Item", "update"),
  ];
  const BIN = "fromUuidSync(view().books[0].uuid).delete()";
  // The last says whether the GM finishes the action first.
  const cases = [
    ["gold is typed after the takeover", BOUGHT_BOOK, UPDATE, SET_GOLD, true],
    ["gold is typed before any takeover", BOUGHT_BOOK, UPDATE, SET_GOLD, false],
    ["the book is edited", FINISHED_RESEARCH, WRITE_IN, RENAME_LANGUAGE, true],
    ["the book is deleted", BOUGHT_BOOK, MAKE, BIN, true],
    ["the purchase is undone", BOUGHT_BOOK, UPDATE, UNDO, true],
  ];
  for (const [name, scenario, isHeld, edit, finishes] of cases) {
    const [id] = await (await gm.prepare(scenario))(1);
    const player = await join(table, "Player");
    const { line } = player;
    line.gate = (write) => (isHeld(write) ? "hold" : "pass");
    player.act(id, scenario.command).catch(() => {});
    await line.held();
    await gm.catchUp();
    if (finishes) await gm.hurry().then(() => gm.recover([id]));
    await gm.run(id, edit);
    await gm.catchUp();
    await Promise.all([player.page.close(), gm.page.close()]);

    const now = () => outcome(table.session.snapshot(), id);
    const right = now();
    line.gate = () => "pass";
    line.release();
    await expect.poll(now, name).not.toEqual(right);
    gm = await join(table, "Gamemaster");
    await expect.poll(now, name).toEqual(right);
    if (edit === SET_GOLD) expect(right.actor.system.coins.gold, name).toBe(finishes ? 7777 : 7677);
  }
});

test("an edit made while an action is cut off, or on its way, is never replaced", async ({ openTable }) => {
  test.slow();
  const table = await openTable({ world: "dolmenwood" });
  const [gm, player] = await Promise.all([join(table, "Gamemaster"), join(table, "Player")]);
  const GOLD = "({ gold: actor.system.coins.gold, books: view().books.length })";
  const BOOK = `(({ language, pages }) => ({ language, spells: pages.map(({ spell }) => spell.name), books: view().books.length }))(
    JSON.parse(fromUuidSync(view().books[1].uuid).flags.scriptorium.book))`;
  const edits = [
    [BOUGHT_BOOK, SET_GOLD, GOLD, (landed) => ({ gold: landed ? 7777 : 7677, books: 1 }), "Actor"],
    [BOUGHT_BOOK, `actor.update({ "system.coins.gold": 50 })`, GOLD, () => ({ gold: 50, books: 1 }), "Actor"],
    [FINISHED_RESEARCH, RENAME_LANGUAGE, BOOK, () => ({ ...written, language: "Sylvan" }), "Item"],
  ];
  const [model] = await (await gm.prepare(FINISHED_RESEARCH))(1);
  const written = await gm.run(model, act(FINISHED_RESEARCH.command), BOOK);
  expect(written.spells).toContain("Nettle Crown");

  for (const [scenario, edit, reading, right, documentName] of edits) {
    const copies = await gm.prepare(scenario);
    for (const [landed, takenOver] of [
      [false, false],
      [false, true],
      [true, true],
    ]) {
      const [id] = await copies(1);
      await player.catchUp();
      const { line } = player;
      const isEdited = (write) =>
        write.action === "update" && write.documentName === documentName && write.options.scriptoriumClaim;
      line.gate = (write) =>
        (landed ? write.documentName === "ChatMessage" : isEdited(write)) ? "hold" : "pass";
      const answer = player.act(id, scenario.command);
      await line.held();
      await gm.catchUp();
      await gm.run(id, edit);
      if (takenOver) await gm.hurry().then(() => gm.recover([id]));
      line.gate = () => "pass";
      line.release();
      expect((await answer).ok).toBe(true);
      await gm.catchUp();
      await gm.recover([id]);
      expect(await gm.run(id, reading), JSON.stringify({ documentName, landed, takenOver })).toEqual(
        right(landed),
      );
    }
  }
});

test("two pages whose clocks are far apart pay once for each book", async ({ openTable }) => {
  const table = await openTable({ world: "dolmenwood" });
  const both = await Promise.all([join(table, "Gamemaster"), join(table, "Player")]);
  await both[1].page.evaluate(
    `Object.defineProperty(game.time, "serverTime", { get: () => Date.now() + 16_000 }); null`,
  );
  const copies = await both[0].prepare({
    given: [`actor.update({ "system.coins": { gold: 150, silver: 0, copper: 0, pellucidium: 0 } })`],
  });
  const [id] = await copies(1);
  await both[1].catchUp();
  for (const { line } of both) line.delay = 60;
  const answers = await Promise.all(both.map((stage) => stage.act(id, BOUGHT_BOOK.command)));
  expect(answers.map(({ code }) => code).sort()).toEqual(["too-poor", undefined]);
  await both[0].catchUp();
  const purse = "({ gold: actor.system.coins.gold, books: view().books.length })";
  expect(await both[0].run(id, purse)).toEqual({ gold: 50, books: 1 });
});

test("an actor that is imported over itself after a takeover plays on", async ({ openTable }) => {
  const table = await openTable({ world: "dolmenwood" });
  const [gm, player] = await Promise.all([join(table, "Gamemaster"), join(table, "Player")]);
  const [id, other] = await (await gm.prepare(BOUGHT_BOOK))(2);
  await player.catchUp();
  const line = holdAt(player, id, 2);
  player.act(id, BOUGHT_BOOK.command).catch(() => {});
  await line.held();
  await player.page.close();
  await gm.recover([id]);

  const book = "fromUuidSync(view().books[0].uuid)";
  await gm.run(
    id,
    "globalThis.file = JSON.stringify(actor.toCompendium())",
    `${book}.delete()`,
    "actor.importFromJSON(file)",
  );
  await gm.run(
    id,
    `Hooks.call("dropActorSheetData", game.actors.get("${other}"), null, { type: "Item", uuid: ${book}.uuid })`,
  );
  const counts = () =>
    gm.run(id, `({ counts: [actor, game.actors.get("${other}")].map((one) => api.view(one).books.length) })`);
  await expect.poll(counts).toEqual({ counts: [0, 1] });
});

test("a private card that a player cannot post waits for the GM, and one that the GM posts keeps its author", async ({
  openTable,
}) => {
  const table = await openTable({ world: "newera" });
  let [gm, player] = await Promise.all([join(table, "Gamemaster"), join(table, "Player")]);
  const [first, second] = await (await gm.prepare({}))(2);
  await player.catchUp();
  const cutOff = async (stage, id, rollMode) => {
    const line = holdAt(stage, id, 2);
    stage
      .run(id, `api.act(actor, { type: "meditate", ability: "wisdom" }, { rollMode: "${rollMode}" })`)
      .catch(() => {});
    await line.held();
    await stage.page.close();
  };
  const { User } = table.session.snapshot();
  const cards = () =>
    table.session.snapshot().ChatMessage.map(({ author }) => User.find(({ _id }) => _id === author).name);

  await cutOff(gm, first, "gm");
  await player.run(first, act(`{ type: "pass-time", seconds: 60 }`));
  expect(cards()).toEqual(["Player"]);
  gm = await join(table, "Gamemaster");
  await expect.poll(cards).toEqual(["Player", "Gamemaster"]);
  await cutOff(player, second, "self");
  await expect.poll(cards).toEqual(["Player", "Gamemaster", "Player"]);
});
