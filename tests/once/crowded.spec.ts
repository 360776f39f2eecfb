import { expect, test } from "../table.ts";
import { outcome } from "./outcome.ts";
import { FINISHED_RESEARCH, FIRST_SPELL, PAID_RESEARCH } from "./scenarios.ts";
import { Stage } from "./stage.ts";

/** The GM's face: another success for a spell, and a failure for research. */
const CONTESTS = [
  ["a first spell is learned", "newera", FIRST_SPELL, 15],
  ["research is paid for", "dolmenwood", PAID_RESEARCH, 2],
  ["research is finished", "dolmenwood", FINISHED_RESEARCH, 2],
];

/** Every way to shuffle so many of the leader's writes (L) with so many of the rival's (R). */
function shuffles(leader, rival) {
  if (leader === 0 || rival === 0) return ["L".repeat(leader) + "R".repeat(rival)];
  return [
    ...shuffles(leader - 1, rival).map((rest) => `L${rest}`),
    ...shuffles(leader, rival - 1).map((rest) => `R${rest}`),
  ];
}

/**
 * The leader is whoever's first write lands first. While its claim stands, a rival can only claim and
 * take that back, which is two writes. `r` is the rival's click, which may also come after any write.
 */
function orders(writes) {
  const together = shuffles(writes - 1, 2).map((rest) => `rL${rest}`);
  const late = shuffles(writes - 1, 1).map((rest) => `L${rest.replace("R", "r")}`);
  return [...together, ...late];
}

async function play(order, leader, rival, id, command) {
  const lines = { L: leader.line, R: rival.line };
  for (const line of Object.values(lines)) line.gate = () => "hold";
  const answers = [leader.act(id, command)];
  for (const move of order) {
    if (move === "r") {
      answers.push(rival.act(id, command));
      await (order.startsWith("r") ? lines.R.held() : rival.page.evaluate("null"));
    } else {
      await lines[move].held();
      lines[move].release();
    }
  }
  for (const line of Object.values(lines)) {
    line.gate = () => "pass";
    line.release();
  }
  return (await Promise.all(answers)).map(({ ok }) => ok);
}

const arrived = (stage, ids) => stage.page.waitForFunction(`game.actors.has("${ids.at(-1)}")`);

for (const [deed, world, scenario, face] of CONTESTS) {
  test(`${deed} once when a player and the GM act together, in every order of their writes`, async ({
    openTable,
  }) => {
    test.slow();
    const table = await openTable({ world });
    const both = await Promise.all([Stage.join(table, "Gamemaster", face), Stage.join(table, "Player")]);
    const copies = await both[0].prepare(scenario);

    for (const [leader, rival] of [both, both.toReversed()]) {
      const [alone] = await copies(1);
      await arrived(leader, [alone]);
      const all = orders(await leader.undisturbed(alone, scenario.command));
      const ids = await copies(all.length);
      await arrived(both[1], ids);

      for (const [index, order] of all.entries()) {
        const answers = await play(order, leader, rival, ids[index], scenario.command);
        expect(answers, `${leader.user} leads ${order}`).toEqual([true, false]);
      }
      const store = table.session.snapshot();
      expect(outcome(store, alone).cards).toHaveLength(1);
      for (const [index, order] of all.entries()) {
        expect(outcome(store, ids[index]), `${leader.user} leads ${order}`).toEqual(outcome(store, alone));
      }
    }
  });
}

test("three tabs on lines of different delays finish research once, and all see the same", async ({
  openTable,
}) => {
  test.slow();
  const table = await openTable({ world: "dolmenwood" });
  const tabs = [];
  for (const [user, face] of [
    ["Gamemaster", 2],
    ["Player", 19],
    ["Player", 12],
  ]) {
    const stage = await Stage.join(table, user, face);
    tabs.push({ stage, line: stage.line });
  }
  const { command } = FINISHED_RESEARCH;
  const copies = await tabs[0].stage.prepare(FINISHED_RESEARCH);

  for (const delays of [
    [5, 40, 120],
    [120, 5, 40],
    [40, 120, 5],
  ]) {
    const [id, alone] = await copies(2);
    for (const [index, { stage, line }] of tabs.entries()) {
      await arrived(stage, [alone]);
      line.delay = delays[index];
    }
    const answers = await Promise.all(tabs.map(({ stage }) => stage.act(id, command)));
    const winners = tabs.filter((_, index) => answers[index].ok);
    expect(winners).toHaveLength(1);

    await winners[0].stage.run(alone, `act(${command})`);
    const store = table.session.snapshot();
    expect(outcome(store, id)).toEqual(outcome(store, alone));
    for (const { stage } of tabs) {
      const seen = async () => outcome(await stage.page.evaluate("game.data.store"), id);
      await expect.poll(seen).toEqual(outcome(store, id));
    }
  }
});

test("a fight that starts while a trance is on its way to the server still ends it", async ({
  openTable,
}) => {
  test.slow();
  const table = await openTable({ world: "newera" });
  const [gm, player] = await Promise.all([Stage.join(table, "Gamemaster"), Stage.join(table, "Player")]);
  const [id] = await (await gm.prepare({ given: [...FIRST_SPELL.given, `act({ type: "wake" })`] }))(1);
  await arrived(player, [id]);

  let writes = 0;
  player.line.gate = () => (++writes === 2 ? "hold" : "pass");
  const answer = player.act(id, `{ type: "meditate", ability: "intelligence" }`);
  await player.line.held();
  await gm.run(id, "fight()");
  player.line.release();

  expect((await answer).ok).toBe(true);
  await expect.poll(() => player.run(id, "view().mind")).toEqual({ type: "awake" });
});
