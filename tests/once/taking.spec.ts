/** A thing on offer ends with one holder, however its takers and its giver cross, and wherever their pages stop. */
import { GUEST, PLAYER } from "../../practice-table/worlds/common.ts";
import { button, cards, isClaimed } from "../play.ts";
import { expect, test } from "../table.ts";
import { Stage } from "./stage.ts";

const SCRIPT = "Script: Thimble Spark";
/** The bid, the claim, the copy, the mark, and the claim's close. */
const WRITES = 5;

async function open(openTable) {
  const table = await openTable({ world: "newera" });
  const [gm, player, guest] = await Promise.all(
    ["Gamemaster", "Player", "Guest"].map((user) => Stage.join(table, user)),
  );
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
  const offer = async () => {
    await gm.run(
      giver,
      "ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))",
      ...holders().map((id) => `game.actors.get("${id}").items.getName("${SCRIPT}").delete()`),
      `give("${SCRIPT}")`,
      `ChatMessage.create({
        content: '<div class="scriptorium-card"><p class="scriptorium-thing"><b></b></p></div>',
        "flags.scriptorium.offer": JSON.stringify({ version: 1, items: [held("${SCRIPT}")] }),
      })`,
    );
    await Promise.all([player.catchUp(), guest.catchUp()]);
  };
  const take = ({ page }) => button(cards(page), `Take: ${SCRIPT}`).dispatchEvent("click");
  const expectHolder = (id, name) =>
    expect.poll(() => [holders(), actors().some(isClaimed)], name).toEqual([[id], false]);
  return { table, gm, player, guest, giver, mine, theirs, offer, take, expectHolder };
}

/** Holds the line's first write. Of the rest, those from the nth on are lost or held back. */
function hinder({ line }, nth, fate) {
  let writes = 0;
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
  await expect(guest.page.locator("#notifications")).toContainText("Player was taking that when they left");

  await Stage.join(table, "Gamemaster");
  await expect.poll(() => table.session.snapshot().Actor.some(isClaimed)).toBe(false);
  await guest.catchUp();
  await take(guest);
  await expectHolder(theirs);
});

test("a thing that its giver hands over while it is being taken arrives once", async ({ openTable }) => {
  const { gm, player, giver, mine, theirs, offer, take, expectHolder } = await open(openTable);
  const drop = `Hooks.call("dropActorSheetData", game.actors.get("${theirs}"), null, { type: "Item", uuid: held("${SCRIPT}") })`;
  for (const [first, second, winner] of [
    [player, gm, mine],
    [gm, player, theirs],
  ]) {
    await offer();
    // The first has claimed, and written nothing, when the second's bid lands.
    const sent = hinder(first, 3, "hold");
    hinder(second, Infinity);
    await take(player);
    const dropping = gm.run(giver, drop);
    await Promise.all([player.line.held(), gm.line.held()]);
    first.line.release();
    await expect.poll(sent).toBeGreaterThanOrEqual(3);
    second.line.release();
    await expect(second.page.locator("#notifications")).toContainText(/no longer/);
    first.line.gate = () => "pass";
    first.line.release();
    await dropping;
    await expectHolder(winner);
  }
});
