import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { about, act, button, cards, dialog, openSheet } from "../play.ts";
import { expect, rig, test } from "../table.ts";
import { ISOLDE, notice, openPanel, openSetup } from "./steps.ts";

const STORED = readFileSync(new URL("../fixtures/setup-v1.json", import.meta.url), "utf8");
const API = `game.modules.get("scriptorium").api`;
const FRAME = `apiVersion: 1, id: "plainsheet", types: { actor: ["hero"], spell: ["power"], gear: "thing" }`;
const NEWERA = `${FRAME}, ruleset: "newera"`;

/** Makes some code part of the game system's script, which loads before any module's. */
const inSystem = (code: string) => (page: Page) =>
  page.route("**/systems/plainsheet/main.mjs*", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${await response.text()}\n${code}` });
  });

const register = (page: Page, fields: string) => page.evaluate(`${API}.registerAdapter({ ${fields} })`);

test("the manual's example is a whole adapter", async ({ openTable }) => {
  const manual = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");
  const [, example] = /## Adapters.*?```js\n(.*?)```/s.exec(manual);
  const gm = await (await openTable({ world: "homebrew" })).join("Gamemaster", inSystem(example));

  const candle = `game.items.getName("Candle Stub")`;
  const spell = await about(gm, ISOLDE, `api.spellKey(${candle})`);
  await about(
    gm,
    ISOLDE,
    `void (await actor.createEmbeddedDocuments("Item", [api.bookData({ spells: [${candle}] })]))`,
  );
  const panel = await openPanel(gm, ISOLDE);
  await expect(panel).toContainText("Candle Stub");
  await expect(dialog(gm)).toHaveCount(0);

  await rig(gm, [6], 6);
  const month = 28 * 86_400;
  for (const command of [
    { type: "study", spell },
    { type: "downtime", seconds: month },
    { type: "finish" },
    { type: "memorise", spells: [spell, spell] },
    { type: "buy-book" },
  ]) {
    expect(await act(gm, ISOLDE, command), command.type).toMatchObject({ ok: true });
  }
  await expect(panel.locator(".scriptorium-prepared")).toContainText("Candle Stub");
  expect(await about(gm, ISOLDE, "actor.system.coins")).toBe(400);
});

test("each bad field of a definition is named, and nothing is registered", async ({ openTable }) => {
  const page = await (await openTable({ world: "homebrew" })).join("Player");
  const cases = {
    undefined: ["it must be an object"],
    "{}": ["apiVersion is missing", "id is missing", "ruleset is missing", "types is missing"],
    [`{ ${FRAME}, apiVersion: 2, id: "", ruleset: "gurps" }`]: [
      "apiVersion must be 1",
      "id is empty",
      'ruleset must be "newera" or',
    ],
    [`{ ${NEWERA}, types: { actor: "hero", spell: [] } }`]: [
      "types.actor must be a list",
      "types.spell is empty",
      "types.gear is missing",
    ],
    [`{ ${NEWERA}, types: { actor: ["hero"], spell: ["spel"], gear: "thing" } }`]: [
      "types.spell must name one of this system's types",
    ],
    [`{ ${NEWERA}, pahts: {}, slots() {} }`]: ["pahts is not a known field", "slots is not a known field"],
    [`{ ${NEWERA}, paths: { gold: "coins", level: 3, wisdom: "a..b", energy: "__proto__.x" } }`]: [
      "paths.gold is not a known field",
      "paths.level must be text",
      "paths.wisdom must be a data path",
      "paths.energy must be a data path",
    ],
    [`{ ${NEWERA}, paths: { energy: "coins", maxEnergy: "@coins" } }`]: [
      "paths.maxEnergy is the same as paths.energy",
    ],
    [`{ ${NEWERA}, words: { spellForm: { fire: "hot" } } }`]: [
      "words.spellForm.fire must be none or elemental",
    ],
    [`{ ${NEWERA}, isSpell: true, actorSheet: { hook: "x" } }`]: [
      "isSpell must be a function",
      "actorSheet.place is missing",
    ],
    [`{ ${NEWERA}, character() {} }`]: ["write is missing"],
  };
  for (const [definition, faults] of Object.entries(cases)) {
    const { code, message } = await page.evaluate<{ code: string; message: string }>(
      `try { ${API}.registerAdapter(${definition}) } catch ({ code, message }) { ({ code, message }) }`,
    );
    expect(code).toBe("bad-adapter");
    for (const fault of faults) expect(message).toContain(fault);
  }
  await register(page, `${NEWERA}, id: "another-system"`);
  expect(await act(page, ISOLDE, { type: "wake" })).toMatchObject({ code: "not-set-up" });
});

test("an adapter wins over the set-up whenever it is registered, or says that it came too late", async ({
  openTable,
}) => {
  const table = await openTable({
    world: "homebrew",
    edit: (world) => Object.assign(world, { settings: { "scriptorium.setup": STORED } }),
  });
  const mount = `actorSheet: { hook: "renderActorSheet", place: (root, panel) => root.querySelector("form").append(panel) }`;
  for (const hook of ["init", "setup"]) {
    const code = `Hooks.once("${hook}", () => ${API}.registerAdapter({ ${NEWERA}, ${mount}, onRest() {} }));`;
    const page = await table.join("Player", inSystem(code));
    const sheet = await openSheet(page, ISOLDE);
    await expect(button(sheet, "Meditate")).toBeVisible();
    await expect(button(sheet, "Rest")).toHaveCount(0);
  }

  const gm = await table.join("Gamemaster");
  await register(gm, `${FRAME}, ruleset: "dolmenwood", paths: { gold: "coins" }`);
  expect(await act(gm, ISOLDE, { type: "buy-book" })).toMatchObject({ ok: true });
  expect(await about(gm, ISOLDE, "actor.system.coins")).toBe(400);
  await openSetup(gm);
  await expect(notice(gm, "the set-up is not used")).toBeVisible();
  await register(gm, NEWERA);
  await expect(notice(gm, "registered too late")).toBeVisible();
});

test("a macro registers an adapter after start-up, and cards and the checkup see it", async ({
  openTable,
}) => {
  const table = await openTable({ world: "homebrew" });
  const page = await table.join("Player");
  await register(page, NEWERA);
  await rig(page, [15]);
  expect(await act(page, ISOLDE, { type: "meditate", ability: "wisdom" })).toMatchObject({ ok: true });

  const gm = await table.join("Gamemaster");
  await button(dialog(gm), "Cancel").click();
  await register(gm, `${NEWERA}, paths: { wisdom: "system.wisdom" }`);
  await gm.getByRole("tab", { name: /Settings/ }).click();
  await button(gm, "Configure Settings").click();
  await button(gm.locator("#settings-config"), "Check this world").click();
  await expect(gm.locator(".scriptorium-checkup")).toContainText("has nothing at system.wisdom", {
    timeout: 30_000,
  });

  await register(gm, NEWERA);
  await button(cards(gm), "Interrupt").dispatchEvent("click");
  await expect(dialog(gm)).toBeVisible();
});
