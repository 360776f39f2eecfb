import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { openMagic, WREN } from "../newera/play.ts";
import { about, act, button, must } from "../play.ts";
import { expect, rig, test } from "../table.ts";

const MEDITATE = { type: "meditate", ability: "intelligence" };
const SAMPLE = readFileSync("tests/fixtures/log-v1.json", "utf8");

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
  const entriesAfterAnAction = async (entries) => {
    const text = JSON.stringify({
      version: 1,
      entries: entries.map((one, id) => ({ ...one, id: `old${id}` })),
    });
    await about(page, WREN, `void (await actor.unsetFlag("scriptorium", "logbook"))`);
    await store(page, text);
    await must(page, WREN, { type: "pass-time", seconds: 60 });
    await expect(shown.first()).toContainText("Time passes");
    return shown.allTextContents();
  };
  await must(page, WREN, { type: "pass-time", seconds: 60 });
  const shown = await openLog(page);

  expect(await entriesAfterAnAction(Array(50).fill(entry))).toHaveLength(50);
  const routine = { ...entry, title: "Routine", rolls: [] };
  const kept = await entriesAfterAnAction([...Array(49).fill(routine), { ...entry, title: "Oldest roll" }]);
  expect([kept.length, kept.at(-1)]).toEqual([50, expect.stringContaining("Oldest roll")]);
  const long = await entriesAfterAnAction(Array(50).fill({ ...entry, lines: ["long ".repeat(300)] }));
  expect(long.join().length).toBeLessThan(25_000);

  await test.step("an old log goes once its entries have aged out, and the new one stays bounded", async () => {
    await entriesAfterAnAction([routine]);
    await about(
      page,
      WREN,
      `{ for (let i = 1; i <= 55; i++) await api.act(actor, { type: "pass-time", seconds: i }) }`,
    );
    const { log, logbook } = await about(page, WREN, "actor.flags.scriptorium");
    expect([log, Object.keys(logbook).length]).toEqual([undefined, 50]);
  });

  await store(page, '{"version":2}');
  await must(page, WREN, { type: "pass-time", seconds: 60 });
  expect(await about(page, WREN, "actor.flags.scriptorium.log")).toBe('{"version":2}');
  await expect(page.locator(".scriptorium-window").getByRole("alert")).toContainText("newer");
});
