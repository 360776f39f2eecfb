import { beginFight } from "../dolmenwood/combat-steps.ts";
import { accept, ODO } from "../dolmenwood/learning-steps.ts";
import { about, button, cards, dialog, must } from "../play.ts";
import { expect, rig, test } from "../table.ts";
import {
  beginStudy,
  DAY,
  desk,
  expectAccessible,
  joinAsGm,
  names,
  offer,
  openDesk,
  outlook,
  PELL,
  requests,
  row,
  setToWork,
  TAM,
  WEEK,
  withMagicians,
  worldTime,
  YSOLDE,
} from "./desk-steps.ts";

const downtime = (page, name) => about<number>(page, name, "api.view(actor).downtimeSeconds");

test("a month of downtime for four characters is run from the desk", async ({ openTable }) => {
  test.slow();
  const table = await openTable({ world: "dolmenwood", edit: withMagicians([YSOLDE, TAM, PELL]) });
  const [page, player] = await Promise.all([joinAsGm(table), table.join("Player")]);
  const party = [ODO, PELL, TAM, YSOLDE];
  const start = await worldTime(page);
  const finish = async (name, face?) => {
    if (face) await rig(page, [face], 6);
    await button(row(page, name), /^Finish: /).click();
    if (face) await accept(page);
    await expect(row(page, name).getByRole("progressbar")).toHaveCount(0);
  };
  await openDesk(page);
  await expect(names(page)).toHaveText(party);
  await setToWork(page, player);

  await test.step("answer what is waiting", async () => {
    await expect(requests(page)).toHaveText([/Pell.*Toadstool Stair/s, /Ysolde.*Asked of Mother Sedge/s]);
    await expectAccessible(page, ".scriptorium-desk");
    await button(requests(page), /^Approve: /).click();
    await dialog(page).getByLabel("Rank").selectOption("2");
    await accept(page);
    await button(requests(page), /^Agree: /).click();
    await dialog(page).getByLabel("Service asked in return").fill("A basket of eels");
    await accept(page);
    await expect(requests(page)).toHaveCount(0);
    await button(cards(player), /^Research/).click({ modifiers: ["Shift"] });
    await expect(row(page, PELL)).toContainText("Days worked: 0 of 28. Left: 28.");
  });

  await test.step("a fortnight does what the preview promised, once for a double click", async () => {
    await offer(page, "Grant downtime", 2, "weeks");
    await expect(outlook(page)).toHaveText([
      /Odo.*Study of Heron's Patience will be ready\.\s*$/s,
      /Pell.*Research of Toadstool Stair will have 2 weeks to go\.\s*$/s,
      /Tam.*Rewriting of .* will have 1 week to go\.\s*$/s,
      /Ysolde.*Lesson in Acorn Volley will be ready\.Left over: 1 week\./s,
    ]);
    await expectAccessible(page, ".scriptorium-dialog");
    await button(dialog(page), "Grant downtime").dblclick();
    await expect.poll(() => worldTime(page)).toBe(start + 2 * WEEK);
    await expect(row(page, PELL)).toContainText("Days worked: 14 of 28. Left: 14.");
    await expect(row(page, TAM)).toContainText("Days worked: 14 of 21. Left: 7.");
    await expect(row(page, YSOLDE)).toContainText("1 week of downtime is waiting");
    await expect(dialog(page)).toHaveCount(0);
    await finish(ODO, 6);
    await finish(YSOLDE);
    await expect(row(page, YSOLDE)).toContainText("Owed to Mother Sedge: A basket of eels");
  });

  await test.step("the rest of the month finishes the others", async () => {
    await offer(page, "Grant downtime", 16, "days");
    await expect(outlook(page)).toHaveText([
      /Odo.*No project is running\.Left over: 2 weeks 2 days\./s,
      /Pell.*will be ready\.Left over: 2 days\./s,
      /Tam.*will be ready\.Left over: 1 week 2 days\./s,
      /Ysolde.*No project is running\.Left over: 3 weeks 2 days\./s,
    ]);
    await accept(page);
    await finish(PELL, 4);
    await finish(TAM);
    const left = await Promise.all(party.map((name) => downtime(page, name)));
    expect(left).toEqual([16 * DAY, 2 * DAY, 9 * DAY, 23 * DAY]);
  });

  await button(desk(page), "End downtime").click();
  await expect(desk(page)).not.toContainText("of downtime is waiting");
  await button(row(page, YSOLDE), /^Clear: /).click();
  await expect(desk(page).getByText("No project", { exact: true })).toHaveCount(4);
  const newest = (name) => about(page, name, "actor.itemTypes.Spell.at(-1).name");
  expect(await Promise.all([ODO, PELL, YSOLDE].map(newest))).toEqual([
    "Heron's Patience",
    "Toadstool Stair",
    "Acorn Volley",
  ]);
  expect(await about(page, TAM, "api.view(actor).rewritable.filter(({ lost }) => lost)")).toEqual([]);
  await expect(cards(page).filter({ hasText: "Downtime granted" })).toHaveCount(8);
  expect(await worldTime(page)).toBe(start + 30 * DAY);
});

test("one character's trouble stops no other, and the clock moves only if someone had the time", async ({
  openTable,
}) => {
  const table = await openTable({ world: "dolmenwood", edit: withMagicians([PELL, TAM, YSOLDE]) });
  const page = await joinAsGm(table);
  const start = await worldTime(page);
  const warning = (text) => page.locator(".notification.warning", { hasText: text });
  for (const name of [ODO, PELL, YSOLDE]) await beginStudy(page, name);
  const book = await about(page, PELL, "api.view(actor).books[0].uuid");
  await must(page, PELL, { type: "leave-book", book, left: true });
  await about(page, TAM, `void (await actor.update({ "flags.scriptorium.dolmenwood": "{" }))`);
  await openDesk(page);
  await expect(row(page, TAM)).toContainText("data here is damaged");
  await expect(button(row(page, TAM), /^Correct: /)).toBeDisabled();

  await test.step("the preview and the report name who is left out", async () => {
    await row(page, YSOLDE).getByRole("checkbox").uncheck();
    await expect(desk(page)).toContainText("Chosen: 3 of 4");
    await beginFight(page, [ODO]);
    await page.evaluate("game.combat.update({ round: 1 }).then(() => null)");
    await offer(page, "Grant downtime", 0, "days");
    await expect(dialog(page)).toContainText("Give a length of time.");
    await dialog(page).getByRole("spinbutton").fill("3");
    await expect(outlook(page)).toHaveText([
      /Odo.*Will be left out\. That needs calm/s,
      /Pell.*is stalled\. No readable book to hand holds Heron's Patience.*Left over: 3 days/s,
      /Tam.*Will be left out\..*damaged/s,
    ]);
    await accept(page);
    await expect.poll(() => worldTime(page)).toBe(start + 3 * DAY);
    await expect(warning(`Left out: ${ODO}. That needs calm`)).toBeVisible();
    await expect(warning(`Left out: ${TAM}.`)).toBeVisible();
    expect(await Promise.all([ODO, PELL].map((name) => downtime(page, name)))).toEqual([0, 3 * DAY]);
    for (const name of [ODO, TAM]) await warning(name).click();
  });

  await test.step("a grant that reaches nobody leaves the clock alone", async () => {
    await page.evaluate(`void Hooks.once("scriptorium.preAct", () => false)`);
    for (const name of [ODO, TAM]) await row(page, name).getByRole("checkbox").uncheck();
    await expect(desk(page)).toContainText("Chosen: 1 of 4");
    await offer(page, "Grant downtime", 1, "weeks");
    await accept(page);
    await expect(warning(`Left out: ${PELL}. Another module or a macro cancelled this.`)).toBeVisible();
  });

  await test.step("the next day moves a kept clock once, and is not work", async () => {
    await button(desk(page), "Next day").dblclick();
    await expect(page.locator(".notification", { hasText: "clock has moved 1 day." })).toHaveCount(1);
    await expect(row(page, YSOLDE)).toContainText("Days worked: 0 of 14.");
    await expect(dialog(page)).toHaveCount(0);
    expect(await worldTime(page)).toBe(start + 4 * DAY);
  });
});
