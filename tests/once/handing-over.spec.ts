import { isClaimed } from "../play.ts";
import { expect, test } from "../table.ts";
import { Stage, subjectOf } from "./stage.ts";

const BOOK = "Ferryman's Daybook";
const GIVEN = { given: [`give("${BOOK}")`, `act({ type: "own-book" }).catch(() => {})`] };

/** Drops one copy's book on another's sheet. */
const drop = (to) =>
  `Hooks.call("dropActorSheetData", game.actors.get("${to}"), null, { type: "Item", uuid: held("${BOOK}") })`;

async function open(openTable) {
  const table = await openTable({ world: "dolmenwood" });
  const [gm, player] = await Promise.all(["Gamemaster", "Player"].map((user) => Stage.join(table, user)));
  const copies = await gm.prepare(GIVEN);
  const party = async (count) => {
    const ids = await copies(count);
    for (const id of ids.slice(1)) await gm.run(id, `actor.items.getName("${BOOK}").delete()`);
    await player.catchUp();
    return ids;
  };
  const books = (id) =>
    table.session
      .snapshot()
      .Actor.find(({ _id }) => _id === id)
      .items.filter(({ flags }) => flags?.scriptorium?.book);
  const expectCounts = async (ids, counts, name) => {
    const now = () => [ids.map((id) => books(id).length), table.session.snapshot().Actor.some(isClaimed)];
    await expect.poll(now, name).toEqual([counts, false]);
  };
  return { table, gm, player, party, books, expectCounts };
}

test("a book that is dropped twice, or by two users at once, arrives once", async ({ openTable }) => {
  const { gm, player, party, books, expectCounts } = await open(openTable);
  const [twice, contested] = [await party(2), await party(3)];
  gm.line.delay = player.line.delay = 150;

  const pause = "await new Promise((resume) => setTimeout(resume, 450))";
  await player.run(twice[0], `[${drop(twice[1])}, ${pause}, ${drop(twice[1])}]`);
  await expectCounts(twice, [0, 1]);
  await expect(player.page.locator("#notifications")).toContainText(`no longer has ${BOOK}`);

  await Promise.all([player.run(contested[0], drop(contested[1])), gm.run(contested[0], drop(contested[2]))]);
  await expectCounts(contested.slice(0, 1), [0]);
  await Promise.all([gm.catchUp(), player.catchUp()]);
  expect(contested.flatMap(books)).toHaveLength(1);
});

test("a hand-over ends not begun or done once, whichever write is lost or held back", async ({
  openTable,
}) => {
  test.slow();
  const { gm, player, party, expectCounts } = await open(openTable);
  const { line } = player;
  // A claim, the arrival, the removal, and the claim's close.
  for (let nth = 1; nth <= 4; nth++) {
    for (const mishap of ["closed", "held"]) {
      const ids = await party(2);
      let writes = 0;
      line.gate = (write) => {
        if (!ids.includes(subjectOf(write))) return "pass";
        if (mishap === "closed") return ++writes >= nth ? "fail" : "pass";
        return ++writes === nth ? "hold" : "pass";
      };
      const dropping = player.run(ids[0], drop(ids[1]));
      await expect.poll(() => writes).toBeGreaterThanOrEqual(nth);
      await gm.catchUp();
      await gm.hurry();
      const name = `${mishap} at write ${nth}`;
      await expectCounts(ids, nth === 1 ? [1, 0] : [0, 1], name);
      line.release();
      await dropping;
      await player.catchUp();
      await expectCounts(ids, nth === 1 && mishap === "closed" ? [1, 0] : [0, 1], name);
    }
  }
});

test("one of a stack of blanks is made a book once, whichever write is lost", async ({ openTable }) => {
  const { table, gm, player } = await open(openTable);
  const stack = { name: "Ledger", type: "Item", system: { quantity: 3 } };
  const copies = await gm.prepare({
    given: [`actor.createEmbeddedDocuments("Item", [${JSON.stringify(stack)}])`],
  });
  const ledgers = (id) =>
    table.session
      .snapshot()
      .Actor.find(({ _id }) => _id === id)
      .items.flatMap(({ name, system }) => (name.startsWith("Ledger") ? system.quantity : []));
  // A claim, the book, and the stack.
  for (let nth = 1; nth <= 3; nth++) {
    const [id] = await copies(1);
    await gm.run(id, `actor.items.getName("Ledger").sheet.render(true)`);
    let writes = 0;
    gm.line.gate = (write) => (subjectOf(write) === id && ++writes >= nth ? "fail" : "pass");
    await gm.page.locator("[data-scriptorium=bind]").dispatchEvent("click");
    await expect.poll(() => writes).toBeGreaterThanOrEqual(nth);
    await gm.run(id, `actor.items.getName("Ledger").sheet.close()`);
    await player.catchUp();
    await player.hurry();
    await expect.poll(() => ledgers(id), `write ${nth}`).toEqual(nth === 1 ? [3] : [2, 1]);
  }
});

test("what is edited in a book while it is half handed over goes with it", async ({ openTable }) => {
  const { gm, player, party, books, expectCounts } = await open(openTable);
  for (const action of ["create", "delete"]) {
    const ids = await party(2);
    let stopped = false;
    player.line.gate = (write) => {
      stopped ||= write.action === action;
      return stopped ? "fail" : "pass";
    };
    await player.run(ids[0], drop(ids[1]));
    await expect.poll(() => stopped).toBe(true);
    await gm.run(ids[0], `actor.items.getName("${BOOK}").update({ name: "Annotated" })`);
    await gm.hurry();
    await expectCounts(ids, [0, 1]);
    expect(books(ids[1])[0].name).toBe("Annotated");
    player.line.gate = () => "pass";
  }
});

test("a book that is passed on before its hand-over is finished is not made again", async ({ openTable }) => {
  const { table, gm, player, party, expectCounts } = await open(openTable);
  const ids = await party(3);
  const guest = table.session.snapshot().User.find(({ name }) => name === "Guest")._id;
  for (const id of ids.slice(1)) await gm.run(id, `actor.update({ "ownership.${guest}": 3 })`);
  await gm.page.close();
  let isCut = false;
  player.line.gate = ({ action }) => {
    isCut ||= action === "delete";
    return isCut ? "cut" : "pass";
  };
  await player.page.evaluate(
    `{ const actor = game.actors.get("${ids[0]}"); const held = (name) => actor.items.getName(name).uuid; ${drop(ids[1])} }`,
  );
  await expect.poll(() => isCut).toBe(true);
  await player.page.close();

  const other = await Stage.join(table, "Guest");
  await other.run(ids[1], drop(ids[2]));
  await Stage.join(table, "Player");
  await expectCounts(ids, [0, 0, 1]);
});
