import { about, act, cards } from "../play.ts";
import { expect, rig, test } from "../table.ts";
import { giveScript, ODILE, openMagic, WREN } from "./play.ts";

const MEDITATE = { type: "meditate", ability: "intelligence" };

const odds = (page, name, command) => about(page, name, `api.odds(actor, ${JSON.stringify(command)})`);

test("a macro plays the whole loop, and hooks can watch or cancel it", async ({ openTable }) => {
  const page = await (await openTable({ world: "newera" })).join("Player");
  const learn = { type: "learn", script: await giveScript(page, WREN, "Thimble Spark") };
  expect(await odds(page, WREN, MEDITATE)).toEqual({
    ok: true,
    odds: { criticalFailure: 0.05, failure: 0.4, success: 0.5, criticalSuccess: 0.05 },
  });
  const refusal = { ok: false, code: "not-in-trance", message: "Meditate first, to become Semi-Conscious." };
  expect([await odds(page, WREN, learn), await act(page, WREN, learn)]).toEqual([refusal, refusal]);

  await page.evaluate(() => void Hooks.once("scriptorium.preAct", () => false));
  expect((await act(page, WREN, MEDITATE)).code).toBe("cancelled");
  expect(await about(page, WREN, "[actor.flags.scriptorium, game.messages.size]")).toEqual([undefined, 0]);

  await page.evaluate(() => {
    globalThis.heard = [];
    Hooks.on("scriptorium.preAct", (actor, command) => void heard.push([actor.name, command]));
    Hooks.on("scriptorium.act", (actor, record) => heard.push([actor.itemTypes.Spell.length, record]));
  });
  await rig(page, [14, 9, 19]);
  const [meditated, learned] = [await act(page, WREN, MEDITATE), await act(page, WREN, learn)];
  expect(learned).toMatchObject({ ok: true, record: { command: learn, faces: [[9], [19]] } });
  expect(learned.record.changes).toContainEqual({ type: "caster-level", before: 0, after: 2 });
  expect(await page.evaluate("heard")).toEqual([
    [WREN, MEDITATE],
    [0, meditated.record],
    [WREN, learn],
    [1, learned.record],
  ]);

  const keys = await about(
    page,
    WREN,
    `[actor.itemTypes.Spell[0], game.items.getName("Thimble Spark"), game.items.getName("Inner Tide")].map(api.spellKey)`,
  );
  expect(keys[0]).toBe(keys[1]);
  expect(keys[0]).not.toBe(keys[2]);
  expect((await act(page, WREN, { ...learn, override: true })).ok).toBe(false);
  expect((await act(page, WREN, { type: "rest", seconds: 60 })).ok).toBe(true);
  await expect(cards(page).last()).toContainText("Resting ends the trance.");
});

test("reading an actor writes nothing, and neither does a refused call", async ({ openTable }) => {
  const sent = [];
  const listen = (page) =>
    page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(String(payload))));
  const page = await (await openTable({ world: "newera" })).join("Player", listen);
  const { panel } = await openMagic(page, ODILE);
  await expect(panel).toContainText("Paper Lantern Mirage");
  await about(
    page,
    ODILE,
    "[api.view(actor), actor.itemTypes.Spell.map(api.spellKey), actor.itemTypes.Spell.map(api.scriptData)]",
  );
  await odds(page, ODILE, MEDITATE);

  const refused = [
    ["Hedge Warlock", MEDITATE, "not-owner"],
    ["Travelling Chest", MEDITATE, "not-a-character"],
    ["Nobody", MEDITATE, "missing-document"],
    [ODILE, null, "bad-command"],
    [ODILE, { type: "dance" }, "bad-command"],
    [ODILE, { type: "meditate", ability: "strength" }, "bad-command"],
    [ODILE, { ...MEDITATE, modifier: 1e9 }, "bad-command"],
    [ODILE, { type: "pass-time", seconds: -1 }, "bad-command"],
    [ODILE, { type: "learn", script: 7 }, "bad-command"],
    [ODILE, { type: "learn", script: "no such thing" }, "missing-script"],
    [ODILE, { type: "learn", script: "Actor.actorWren0000001" }, "missing-script"],
    [ODILE, { type: "shift-time", seconds: 1 }, "gm-only"],
  ];
  for (const [name, command, code] of refused) {
    const answer = await act(page, name, command);
    expect
      .soft(answer, JSON.stringify(command))
      .toEqual({ ok: false, code, message: expect.not.stringMatching(/SCRIPTORIUM|undefined/) });
    expect.soft(await odds(page, name, command)).toEqual(answer);
  }
  const command = JSON.stringify(MEDITATE);
  expect(await about(page, ODILE, `(await api.act(actor, ${command}, { rollMode: "loud" })).code`)).toBe(
    "bad-command",
  );
  expect(
    await about(
      page,
      ODILE,
      `(await api.act(new actor.constructor({ ...actor.toObject(), _id: "actorGone0000001" }), ${command}, null)).code`,
    ),
  ).toBe("missing-document");
  expect(sent.filter((frame) => frame.includes("scriptorium"))).toEqual([]);
  expect(await page.evaluate("game.messages.size")).toBe(0);
});
