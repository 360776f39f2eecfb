import { accept, ODO } from "../dolmenwood/learning-steps.ts";
import { WREN } from "../newera/play.ts";
import { about, act, button, clickAgain, dialog, must } from "../play.ts";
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
  requests,
  row,
  WEEK,
  withMagicians,
} from "./desk-steps.ts";

const box = (page, field, unit) => dialog(page).getByRole("group", { name: field }).getByLabel(unit);

/** Gives a function that tells the last command which the page has sent, less what it left out. */
async function watchCommands(page) {
  await page.evaluate(`void Hooks.on("scriptorium.preAct", (_, command) => { globalThis.sent = command; })`);
  return () => page.evaluate("JSON.parse(JSON.stringify(sent))");
}

test("a NewEra character is corrected by keyboard, and only what was changed is sent", async ({
  openTable,
}) => {
  const page = await joinAsGm(await openTable({ world: "newera", generation: 13 }));
  const sent = await watchCommands(page);
  const wren = row(page, WREN);
  const correct = button(wren, `Correct: ${WREN}`);
  await rig(page, [5]);
  await must(page, WREN, { type: "meditate", ability: "intelligence" });
  await openDesk(page);

  await button(wren, `Undo: ${WREN}`).press("Tab");
  await page.keyboard.press("Enter");
  await expect(box(page, "Trance left", "minutes")).toBeFocused();
  await expect(box(page, "Wait left", "hours")).toHaveValue("1");
  await expect(button(dialog(page), "Correct")).toBeDisabled();
  await expectAccessible(page, ".scriptorium-dialog");
  await box(page, "Wait left", "minutes").fill("-5");
  await expect(dialog(page)).toContainText("Wait left (minutes): Give 0 or more.");
  await box(page, "Wait left", "minutes").fill("30");
  await page.keyboard.press("Enter");
  await expect(wren).toContainText("Can meditate again in 1 hour 30 minutes");
  expect(await sent()).toEqual({ type: "correct", waitSeconds: 5_400 });
  await expect(correct).toBeFocused();

  await button(wren, /^End wait: /).press("Enter");
  await expect(wren).toContainText("Awake");

  await clickAgain(correct);
  await box(page, "Trance left", "minutes").fill("20");
  await dialog(page).getByLabel("Meditation Level").fill("1.5");
  await expect(dialog(page)).toContainText("Meditation Level: Give a whole number");
  await dialog(page).getByLabel("Meditation Level").fill("17");
  await dialog(page).getByLabel("Awaits the first cast").check();
  await box(page, "Ahead of the world's clock", "days").fill("2");
  await box(page, "Ahead of the world's clock", "hours").fill("");
  await box(page, "Ahead of the world's clock", "minutes").fill("0");
  await accept(page);
  await expect(wren).toContainText(/Meditation Level 17 · 20 minutes left.*Awaits the first cast/s);
  expect(await about(page, WREN, "api.view(actor).now - game.time.worldTime")).toBe(2 * DAY);

  await clickAgain(correct);
  await dialog(page).getByLabel("The trance gives advantage").check();
  await accept(page);
  await expect(wren).toContainText("Advantage");
  expect(await sent()).toEqual({ type: "correct", trance: { advantage: true } });

  await button(wren, `Undo: ${WREN}`).click();
  await accept(page);
  await expect(wren).not.toContainText("Advantage");
  await expect(button(wren, `Undo: ${WREN}`)).toBeDisabled();
  await button(wren, `Study log: ${WREN}`).click();
  await expect(page.locator(".scriptorium-window").last()).toContainText("Meditating");
});

test("a Dolmenwood character's bar, progress, downtime, clock and memorising are corrected", async ({
  openTable,
}) => {
  const page = await joinAsGm(await openTable({ world: "dolmenwood" }));
  const sent = await watchCommands(page);
  const odo = row(page, ODO);
  const key = (spell) => about(page, ODO, `api.spellKey(game.items.getName("${spell}"))`);
  await must(page, ODO, { type: "adopt" });
  await must(page, ODO, { type: "downtime", seconds: 4 * WEEK });
  await beginStudy(page, ODO);
  await must(page, ODO, { type: "study", spell: await key("Borrowed Shadow") });
  await rig(page, [1, 1], 6);
  for (const _ of ["both", "fail"]) await must(page, ODO, { type: "finish" });
  await must(page, ODO, { type: "memorise", spells: [await key("Bark Ward")] });
  await openDesk(page);

  await button(odo, /^Lift bar: .*Heron/).dblclick();
  await expect(odo).not.toContainText("Heron's Patience is barred");
  await must(page, ODO, { type: "study", spell: await key("Heron's Patience") });
  await expect(odo).toContainText(/Borrowed Shadow is barred until level 4.*1 hour ahead/s);

  await clickAgain(button(odo, `Correct: ${ODO}`));
  await box(page, "Study of Heron's Patience", "days").fill("15");
  await expect(dialog(page).getByRole("alert")).toContainText("2 weeks");
  await box(page, "Study of Heron's Patience", "days").fill("10.5");
  await accept(page);
  await expect(odo).toContainText("Days worked: 10.5 of 14. Left: 3.5.");
  expect(await sent()).toEqual({
    type: "correct",
    progress: [{ project: expect.any(String), workedSeconds: 10.5 * DAY }],
    liftBars: [],
  });

  await clickAgain(button(odo, `Correct: ${ODO}`));
  await box(page, "Downtime left", "days").fill("2");
  await box(page, "Ahead of the world's clock", "hours").fill("0");
  await dialog(page).getByLabel("Lift the bar on Borrowed Shadow").check();
  await dialog(page).getByLabel("memorise again").check();
  await accept(page);
  await expect(odo).toContainText("2 days of downtime is waiting");
  await expect(odo).not.toContainText(/barred|ahead/);
  await must(page, ODO, { type: "memorise", spells: [await key("Dry Boots")] });
});

test("only the GM has a way in, idle NPCs stay out of it, and names stay text", async ({ openTable }) => {
  const HOSTILE = `<img src=x onerror="throw 1">"{{x}}' &amp;`;
  const crowd = Array.from({ length: 200 }, (_, at) => `Apprentice ${at}`);
  const table = await openTable({
    world: "dolmenwood",
    edit(world) {
      withMagicians([HOSTILE])(world);
      withMagicians(crowd, { ownership: { default: 0 } })(world);
    },
  });
  const [page, player] = await Promise.all([joinAsGm(table), table.join("Player")]);
  for (const each of [page, player]) {
    await each.getByRole("tab", { name: /Settings/ }).click();
    await button(each, "Configure Settings").click();
  }

  await test.step("a player", async () => {
    await expect(player.locator("#settings-config")).toBeVisible();
    await expect(player.getByText("GM's desk")).toHaveCount(0);
    await player.evaluate(
      `new (game.settings.menus.get("scriptorium.desk").type)().render(true).then(() => 0)`,
    );
    await expect(player.locator(".notification")).toHaveText("Only the GM can do that.");
    await expect(desk(player)).toHaveCount(0);
    expect(await act(player, ODO, { type: "correct", downtimeSeconds: DAY })).toMatchObject({
      code: "gm-only",
    });
  });

  await button(page.locator("#settings-config"), "GM's desk").click();
  await expect(names(page)).toHaveText([HOSTILE, ODO]);
  await must(player, HOSTILE, { type: "propose", draft: { name: HOSTILE, description: HOSTILE, rank: 1 } });
  await expect(requests(page)).toContainText(`${HOSTILE} Proposal: ${HOSTILE}, rank 1 ${HOSTILE}`, {
    useInnerText: true,
  });
  await offer(page, "Grant downtime", 1, "days");
  await expect(outlook(page).first()).toContainText(HOSTILE);
  await page.evaluate(`void Hooks.once("scriptorium.preAct", () => false)`);
  await accept(page);
  await expect(page.locator(".notification.warning")).toContainText(`Left out: ${HOSTILE}.`);
  await expect(page.locator('img[src="x"]')).toHaveCount(0);
  await button(requests(page), /^Reject: /).click();
  await expect(requests(page)).toHaveCount(0);

  await desk(page).getByLabel("Show idle NPCs too").check();
  await expect(desk(page)).toContainText("Chosen: 2 of 203");
  await row(page, "Mother Sedge").getByRole("checkbox").check();
  await expect(desk(page)).toContainText("Chosen: 3 of 203");
  await expect(row(page, "Mother Sedge")).toBeInViewport();
});
