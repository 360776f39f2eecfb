import { beginStudy, DAY, HOUR, joinAsGm, offer, openDesk, WEEK } from "../desk/desk-steps.ts";
import { beginFight, rollInitiative } from "../dolmenwood/combat-steps.ts";
import { accept, ODO, sit } from "../dolmenwood/learning-steps.ts";
import { clickRest } from "../dolmenwood/rest-steps.ts";
import { ODILE, WREN } from "../newera/play.ts";
import { about, dialog, must } from "../play.ts";
import { expect, rig, test } from "../table.ts";
import { advance, caughtUp, keyOf, MEDITATE, setSetting } from "./steps.ts";

/** Odo memorises Moth Lantern and casts it, with a bonus on himself that lasts this long. */
async function castBonus(page, seconds) {
  const spell = await keyOf(page, "Moth Lantern");
  const bonus = { targets: [await about(page, ODO, "actor.uuid")], statistic: "attack", amount: 1, seconds };
  await must(page, ODO, { type: "memorise", spells: [spell] });
  await must(page, ODO, { type: "cast", spell, bonus });
}

async function bonusesShown(page, name = ODO) {
  await about(page, name, "void await actor.sheet.render(true)");
  const sheet = page.locator(".sheet", { has: page.locator(".window-title", { hasText: name }) });
  await sheet.locator('nav [data-tab="magic"]').click();
  await sheet.getByText("Spell books", { exact: true }).waitFor();
  return sheet.locator(".scriptorium-bonus");
}

const exported = (page, name) => about(page, name, "actor.toCompendium()");

test("under default settings a magician memorises each morning, though nobody moves the clock", async ({
  openTable,
}) => {
  const { page, sheet } = await sit(await openTable({ world: "dolmenwood" }), "Player");
  await must(page, ODO, { type: "adopt" });
  for (const day of [0, 1]) {
    await castBonus(page, 60);
    await clickRest(sheet);
    await page.locator('[data-rest-type="overnight"]').click();
    await expect.poll(() => about(page, ODO, "api.view(actor).now")).toBe(day * DAY + 6 * HOUR);
  }
  expect(await about(page, ODO, "[api.view(actor).memorise.type, game.time.worldTime]")).toEqual(["open", 0]);
});

for (const route of ["Create", "Import Data"]) {
  test(`a magician from day 87 comes to day 1 by ${route} with the same times and mentors`, async ({
    openTable,
  }) => {
    const home = await joinAsGm(await openTable({ world: "dolmenwood" }));
    await must(home, ODO, { type: "adopt" });
    await must(home, ODO, { type: "add-mentor", actor: await about(home, "Mother Sedge", "actor.uuid") });
    await advance(home, 80 * DAY);
    await castBonus(home, HOUR);
    await must(home, ODO, { type: "rest" });
    await castBonus(home, 2 * WEEK);
    await advance(home, WEEK);
    const data = await exported(home, ODO);

    const edit = (world) =>
      Object.assign(world, {
        id: "abroad",
        scenes: [],
        actors: world.actors.filter(({ name }) => name === "Hazel Longhorn"),
        users: world.users.map(({ character, ...user }) => user),
      });
    const gm = await joinAsGm(await openTable({ world: "dolmenwood", edit }));
    await gm.evaluate(
      async ([route, data]) => {
        if (route === "Create") await Actor.create(data);
        else await game.actors.getName("Hazel Longhorn").importFromJSON(JSON.stringify(data));
      },
      [route, data],
    );
    await expect(await bonusesShown(gm)).toHaveText([/Counts.*Time left: 1 week\./s]);
    const view = await about(gm, ODO, "api.view(actor)");
    expect([view.aheadSeconds, view.mentors.map(({ name, level }) => [name, level])]).toEqual([
      null,
      [["Mother Sedge", 9]],
    ]);

    const spell = await keyOf(gm, "Acorn Volley");
    for (const command of [
      { type: "lesson", spell },
      { type: "downtime", seconds: WEEK },
      { type: "finish" },
    ])
      await must(gm, ODO, command);
    expect(await about(gm, ODO, `actor.items.getName("Acorn Volley").system.range`)).toBe("60′");
  });
}

test("a trance keeps its minutes through a compendium, and ends if copied with no word of its clock", async ({
  openTable,
}) => {
  const gm = await (await openTable({ world: "newera", generation: 12 })).join("Gamemaster");
  await advance(gm, 10 * DAY);
  await rig(gm, [15]);
  await must(gm, WREN, MEDITATE);
  await must(gm, WREN, { type: "pass-time", seconds: 1_200 });
  const [packed, raw] = [await exported(gm, WREN), await about(gm, WREN, "actor.toObject()")];

  const abroad = await (await openTable({ world: "newera-abroad" })).join("Gamemaster");
  await abroad.evaluate(
    async ([packed, raw]) => {
      const pack = await CompendiumCollection.createCompendium({ label: "Heroes", type: "Actor" });
      const [{ id }] = await Actor.createDocuments([packed], { pack: pack.collection });
      await game.actors.importFromCompendium(pack, id);
      await Actor.create({ ...raw, name: "Copy" });
    },
    [packed, raw],
  );
  await expect.poll(() => about(abroad, WREN, "api.view(actor).mind.leftSeconds")).toBe(2_400);
  expect(await about(abroad, "Copy", "[api.view(actor).mind.type, api.view(actor).now]")).toEqual([
    "awake",
    0,
  ]);
});

test("switching the clock setting changes no time left", async ({ openTable }) => {
  const gm = await joinAsGm(await openTable({ world: "dolmenwood" }));
  await must(gm, ODO, { type: "adopt" });
  await castBonus(gm, HOUR);
  const bonuses = await bonusesShown(gm);
  await setSetting(gm, "clockKept", false);
  await must(gm, ODO, { type: "pass-time", seconds: 600 });
  await expect(bonuses).toHaveText([/50 minutes/]);
  await must(gm, ODO, { type: "downtime", seconds: 2 * WEEK });
  await setSetting(gm, "clockKept", true);
  await caughtUp(gm);
  await expect(bonuses).toHaveCount(0);
  expect(await about(gm, ODO, "api.view(actor).memorise.type")).toBe("open");
});

test("unused downtime outlasts an encounter that is only prepared, and ends when play resumes", async ({
  openTable,
}) => {
  const gm = await joinAsGm(await openTable({ world: "dolmenwood" }));
  const left = () => about(gm, ODO, "api.view(actor).downtimeSeconds");
  await must(gm, ODO, { type: "downtime", seconds: 4 * WEEK });
  await advance(gm, 4 * WEEK);
  expect(await left()).toBe(4 * WEEK);
  await advance(gm, 2 * DAY);
  expect(await left()).toBe(0);

  await must(gm, ODO, { type: "downtime", seconds: 4 * WEEK });
  await beginFight(gm, [ODO, "Bog Lurker"]);
  await must(gm, ODO, { type: "set-freedom", canSpeak: false });
  expect(await left()).toBe(4 * WEEK);
  await rollInitiative(gm, { party: 4, foes: 2 });
  await expect.poll(left).toBe(0);
});

test("the clock asks nothing of a small step back, ticks nobody for a day, and words any leap", async ({
  openTable,
}) => {
  const gm = await joinAsGm(await openTable({ world: "dolmenwood" }));
  await beginStudy(gm, ODO);
  await advance(gm, -6);
  await advance(gm, DAY);
  await expect(dialog(gm)).toContainText("The clock has moved 1 day.");
  await expect(dialog(gm).getByLabel(ODO)).not.toBeChecked();
  await accept(gm);
  await advance(gm, 10_000 * WEEK);
  await expect(gm.locator(".notification", { hasText: "10000 weeks, which is too long" })).toBeVisible();
  await advance(gm, -10_000 * WEEK);
  await expect(dialog(gm)).toContainText("went back by 10000 weeks.");
});

test("cards for time that the world's clock follows say truly who is ahead", async ({ openTable }) => {
  const gm = await joinAsGm(await openTable({ world: "newera" }));
  await setSetting(gm, "clockKept", true);
  await rig(gm, [15]);
  await must(gm, WREN, MEDITATE);
  await openDesk(gm);
  await offer(gm, "Pass time", 1, "hours");
  await dialog(gm).getByLabel("Move the world's clock as well").check();
  await accept(gm);
  const cardOf = (name) => gm.locator("#chat-log .chat-message", { hasText: name }).last();
  await expect(cardOf(WREN)).toContainText("Time passed: 1 hour.");
  await expect(cardOf(WREN)).toContainText("1 hour ahead of the world's clock.");
  await expect(cardOf(ODILE)).not.toContainText("ahead");
});
