import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { openMagic, WREN } from "../newera/play.ts";
import { about, act, button } from "../play.ts";
import { expect, rig, test } from "../table.ts";

const MEDITATE = { type: "meditate", ability: "intelligence" };
const SAMPLE = readFileSync("practice-table/tests/fixtures/log-v1.json", "utf8");

const store = (page, text) =>
  about(page, WREN, `void (await actor.setFlag("scriptorium", "log", ${JSON.stringify(text)}))`);

async function openLog(page) {
  await button((await openMagic(page, WREN)).panel, "Study log").click();
  return page.getByRole("list", { name: "Study log" }).getByRole("listitem");
}

test("the log tells what was tried and how it went, keeps blind rolls for the GM, and offers them Undo", async ({
  openTable,
}) => {
  const table = await openTable({ world: "newera" });
  const [gm, player] = await Promise.all([table.join("Gamemaster"), table.join("Player")]);
  await store(player, SAMPLE);
  await rig(player, [17]);
  await act(player, WREN, MEDITATE, { rollMode: "blind" });

  const [seen, known] = [await openLog(player), await openLog(gm)];
  await expect(seen).toHaveText([
    /A private action.*Only the GM sees how this went/s,
    /Learn <b>Moth<\/b>.*day 2, 06:30.*14\s+Success/s,
  ]);
  await expect(known.first()).toContainText(/17\s+Success.*Meditation Level/s);
  await expect(button(seen, "Undo")).toHaveCount(0);
  expect((await new AxeBuilder({ page: gm }).include(".scriptorium-log").analyze()).violations).toEqual([]);

  await button(known, "Undo").click();
  await expect(seen).toHaveText([/A private action/, /A private action\s+Taken back by the GM/, /Learn/]);
  await expect(button(known, "Undo")).toHaveCount(0);
});

test("the log is bounded in length and size, and one that cannot be read holds up no play", async ({
  openTable,
}) => {
  const page = await (await openTable({ world: "newera" })).join("Player");
  const [entry] = JSON.parse(SAMPLE).entries;
  const afterAnAction = async (text) => {
    await store(page, text);
    expect(await act(page, WREN, { type: "pass-time", seconds: 60 })).toMatchObject({ ok: true });
    return about(page, WREN, "actor.flags.scriptorium.log");
  };
  const of = (count, lines) =>
    JSON.stringify({ version: 1, entries: Array(count).fill({ ...entry, lines }) });

  const { entries } = JSON.parse(await afterAnAction(of(50, [])));
  expect([entries.length, entries[0].title]).toEqual([50, "Time passes"]);
  const fights = [...Array(49).fill({ ...entry, rolls: [] }), entry];
  const kept = JSON.parse(await afterAnAction(JSON.stringify({ version: 1, entries: fights }))).entries;
  expect([kept.length, kept.at(-1)]).toEqual([50, entry]);
  expect((await afterAnAction(of(50, ["long ".repeat(300)]))).length).toBeLessThan(25_000);

  expect(await afterAnAction('{"version":2}')).toBe('{"version":2}');
  await openLog(page);
  await expect(page.locator(".scriptorium-window").getByRole("alert")).toContainText("newer");
});
