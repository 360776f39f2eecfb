/** A thing on offer ends with one holder, however its takers and its giver cross, and wherever their pages stop. */
import { GUEST, PLAYER } from "../../practice-table/worlds/common.ts";
import { button, cards, isClaimed } from "../play.ts";
import { expect, test } from "../table.ts";
import { BOUGHT_BOOK, FINISHED_RESEARCH } from "./scenarios.ts";
import { Stage } from "./stage.ts";

const SCRIPT = "Script: Thimble Spark";
/** The bid, the claim, the copy, the mark, and the claim's close. */
const WRITES = 5;

const dropOn = (id) =>
  `Hooks.call("dropActorSheetData", game.actors.get("${id}"), null, { type: "Item", uuid: held("${SCRIPT}") })`;

const joinAll = (table) =>
  Promise.all(["Gamemaster", "Player", "Guest"].map((user) => Stage.join(table, user)));

async function open(openTable) {
  const table = await openTable({ world: "newera" });
  const [gm, player, guest] = await joinAll(table);
  const [giver, mine, theirs] = await (await gm.prepare({}))(3);
  await gm.run(giver, `actor.update({ "ownership.${PLAYER}": 0 })`);
  await gm.run(theirs, `actor.update({ "ownership.${GUEST}": 3, "ownership.${PLAYER}": 0 })`);
  await Promise.all([player.catchUp(), guest.catchUp()]);
  await player.run("", `game.user.update({ character: "${mine}" })`);
  await guest.run("", `game.user.update({ character: "${theirs}" })`);

  const actors = () =>
    table.session.snapshot().Actor.filter(({ _id }) => [giver, mine, theirs].includes(_id));
  const holders = () =>
    actors().flatMap(({ _id, items }) => items.filter(({ name }) => name === SCRIPT).map(() => _id));
  const offer = async (beforehand) => {
    await gm.run(
      giver,
      "ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))",
      ...holders().map((id) => `game.actors.get("${id}").items.getName("${SCRIPT}").delete()`),
      `give("${SCRIPT}")`,
    );
    await beforehand?.();
    await gm.run(
      giver,
      `ChatMessage.create({
        content: '<div class="scriptorium-card"><p class="scriptorium-thing"><b></b></p></div>',
        "flags.scriptorium.offer": JSON.stringify({ version: 1, items: [held("${SCRIPT}")] }),
      })`,
    );
    await Promise.all([beforehand || player.catchUp(), guest.catchUp()]);
  };
  const take = ({ page }) => button(cards(page), `Take: ${SCRIPT}`).dispatchEvent("click");
  const expectHolder = (id, name) =>
    expect.poll(() => [holders(), actors().some(isClaimed)], name).toEqual([[id], false]);
  return { table, gm, player, guest, giver, mine, theirs, offer, take, expectHolder };
}

/** Holds the line's first write. Of the rest, those from the nth on are lost or held back. */
function hinder({ line }, nth, fate, writes = 0) {
  line.gate = ({ documentName }) => {
    if (documentName === "User") return "pass";
    if (++writes === 1) return "hold";
    return writes < nth ? "pass" : fate;
  };
  return () => writes;
}

test("two takers who click together leave one copy, wherever either's page stops", async ({ openTable }) => {
  test.slow();
  const { gm, player, guest, giver, mine, offer, take, expectHolder } = await open(openTable);
  for (const fate of ["fail", "hold"]) {
    for (let nth = 2; nth <= WRITES; nth++) {
      await offer();
      const [first, second] = [hinder(player, nth, fate), hinder(guest, 2, "fail")];
      await Promise.all([take(player), take(guest)]);
      await Promise.all([player.line.held(), guest.line.held()]);
      player.line.release();
      await expect.poll(first).toBeGreaterThanOrEqual(nth);
      guest.line.release();
      await expect.poll(second).toBeGreaterThanOrEqual(2);

      const name = `the first taker's writes ${fate} from number ${nth}`;
      await gm.catchUp();
      await gm.hurry();
      await expectHolder(nth === 2 ? giver : mine, name);
      for (const stage of [player, guest]) stage.line.gate = () => "pass";
      player.line.release();
      await Promise.all([player.catchUp(), guest.catchUp()]);
      await expectHolder(nth === 2 && fate === "fail" ? giver : mine, name);
    }
  }
});

test("a taker who has left in mid-bid is named, and the thing is free once a GM has joined", async ({
  openTable,
}) => {
  const { table, gm, player, guest, theirs, offer, take, expectHolder } = await open(openTable);
  await offer();
  await gm.page.close();
  let writes = 0;
  player.line.gate = () => (++writes > 1 ? "fail" : "pass");
  await take(player);
  await expect.poll(() => writes).toBeGreaterThan(1);
  await player.page.close();
  await expect.poll(() => guest.page.evaluate(`game.users.getName("Player").active`)).toBe(false);
  await take(guest);
  await expect(guest.page.locator("#notifications")).toContainText("Player was in the middle of taking");

  await Stage.join(table, "Gamemaster");
  await expect.poll(() => table.session.snapshot().Actor.some(isClaimed)).toBe(false);
  await guest.catchUp();
  await take(guest);
  await expectHolder(theirs);
});

test("a thing that its giver hands over while it is being taken arrives once", async ({ openTable }) => {
  const { gm, player, giver, mine, theirs, offer, take, expectHolder } = await open(openTable);
  for (const [first, second, winner] of [
    [player, gm, mine],
    [gm, player, theirs],
  ]) {
    await offer();
    // The first has claimed, and written nothing, when the second's bid lands.
    const sent = hinder(first, 3, "hold");
    hinder(second, Infinity);
    await take(player);
    const dropping = gm.run(giver, dropOn(theirs));
    await Promise.all([player.line.held(), gm.line.held()]);
    first.line.release();
    await expect.poll(sent).toBeGreaterThanOrEqual(3);
    const gaveWay = hinder(second, Infinity, "pass", 1);
    second.line.release();
    await expect.poll(gaveWay).toBeGreaterThan(1);
    first.line.gate = () => "pass";
    first.line.release();
    await expect(second.page.locator("#notifications")).toContainText(/has (been )?taken|no longer has/);
    await dropping;
    await expectHolder(winner);
  }
});

test("a hand-over that was claimed before the offer was made is waited for", async ({ openTable }) => {
  const { gm, player, guest, mine, giver, offer, take, expectHolder } = await open(openTable);
  await gm.run(giver, `actor.update({ "ownership.${PLAYER}": 3 })`);
  await offer(async () => {
    player.line.gate = ({ documentName }) => (documentName === "Item" ? "hold" : "pass");
    await player.catchUp();
    player.run(giver, dropOn(mine)).catch(() => {});
    await player.line.held();
  });
  await take(guest);
  await guest.catchUp();
  player.line.gate = () => "pass";
  player.line.release();
  await expect(guest.page.locator("#notifications")).toContainText("has been taken");
  await expectHolder(mine);
});

test("a Put back that is cut off is finished, and the thing is on offer again", async ({ openTable }) => {
  test.slow();
  const { table, gm, player, giver, mine, offer, take, expectHolder } = await open(openTable);
  await offer();
  let { page } = gm;
  // The claim is the first. Then come the mark, the copy and the removal.
  for (const [nth, takerActs] of [2, 3, 4].flatMap((nth) => [
    [nth, false],
    [nth, true],
  ])) {
    await take(player);
    await expectHolder(mine);
    let writes = 0;
    table.session.line("Gamemaster").gate = () => (++writes >= nth ? "fail" : "pass");
    await button(cards(page), `Put back: ${SCRIPT}`).dispatchEvent("click");
    await expect.poll(() => writes).toBeGreaterThanOrEqual(nth);
    await page.close();
    if (takerActs) await player.catchUp().then(() => player.recover([mine]));
    ({ page } = await Stage.join(table, "Gamemaster"));
    // The taker cannot write to the giver, so their action ends a Put back whose copy has not been made.
    if (takerActs && nth <= 3) await button(cards(page), `Put back: ${SCRIPT}`).dispatchEvent("click");
    await expectHolder(giver, `write ${nth}`);
  }
  await expect(button(cards(player.page), `Take: ${SCRIPT}`)).toBeVisible();
});

test("a book that is being accepted is not written in, and what is typed on it goes along", async ({
  openTable,
}) => {
  const table = await openTable({ world: "dolmenwood" });
  let [gm, player, guest] = await joinAll(table);
  const [giver] = await (await gm.prepare(FINISHED_RESEARCH))(1);
  const [taker] = await (await gm.prepare({}))(1);
  await gm.run(taker, `actor.update({ "ownership.${GUEST}": 3, "ownership.${PLAYER}": 1 })`);
  await gm.page.close();
  await player.catchUp();
  const book = "fromUuidSync(view().books[1].uuid)";
  await player.run(
    giver,
    `Hooks.call("dropActorSheetData", game.actors.get("${taker}"), null, ${book}.toDragData())`,
  );

  // The bid, the claim and the copy land, and the mark does not.
  let writes = 0;
  guest.line.gate = () => (++writes > 3 ? "fail" : "pass");
  await button(cards(guest.page), /^Accept/).dispatchEvent("click");
  await expect.poll(() => writes).toBeGreaterThan(3);
  await guest.page.close();
  await expect.poll(() => player.page.evaluate(`game.users.getName("Guest").active`)).toBe(false);
  expect(await player.act(giver, FINISHED_RESEARCH.command)).toEqual({ ok: false, code: "being-taken" });
  await player.run(giver, `${book}.update({ name: "Annotated", "system.equipped": true })`);

  guest = await Stage.join(table, "Guest");
  const names = (id) =>
    guest.run(id, `({ names: actor.items.filter(({ name }) => name === "Annotated").length })`);
  await expect
    .poll(async () => [await names(giver), await names(taker)])
    .toEqual([{ names: 0 }, { names: 1 }]);
  expect(await player.act(giver, FINISHED_RESEARCH.command)).toMatchObject({ ok: false });
  const worn = `({ worn: actor.items.getName("Annotated").system.equipped })`;
  expect(await guest.run(taker, worn)).toEqual({ worn: false });
});

test("an Undo that crosses an Accept gives no free book, and Put back leaves the book as it was", async ({
  openTable,
}) => {
  const table = await openTable({ world: "dolmenwood" });
  const [gm, player, guest] = await joinAll(table);
  const [giver, taker] = await (await gm.prepare({}))(2);
  await gm.run(taker, `actor.update({ "ownership.${GUEST}": 3, "ownership.${PLAYER}": 1 })`);
  await player.catchUp();
  const gift = `Hooks.call("dropActorSheetData", game.actors.get("${taker}"), null, fromUuidSync(view().books[0].uuid).toDragData())`;
  const purse = (id) => gm.run(id, "({ gold: actor.system.coins.gold, books: view().books.length })");
  const before = await purse(giver);
  await player.run(giver, `act(${BOUGHT_BOOK.command})`, gift);

  guest.line.gate = ({ documentName }) => (documentName === "Item" ? "hold" : "pass");
  await button(cards(guest.page), /^Accept/).dispatchEvent("click");
  await guest.line.held();
  await gm.catchUp();
  await gm.page.evaluate(
    `void (globalThis.undone = game.modules.get("scriptorium").api.act(game.actors.get("${giver}"), { type: "undo" }))`,
  );
  await gm.catchUp();
  guest.line.gate = () => "pass";
  guest.line.release();
  expect(await gm.page.evaluate("undone")).toMatchObject({ ok: false });
  await expect.poll(() => purse(giver)).toEqual({ gold: before.gold - 100, books: 0 });

  await button(cards(gm.page), /^Put back/).dispatchEvent("click");
  await expect.poll(async () => (await purse(taker)).books).toBe(0);
  await gm.run(giver, `act({ type: "undo" })`);
  expect(await purse(giver)).toEqual(before);
});
