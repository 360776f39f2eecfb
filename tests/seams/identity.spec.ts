import { createHash } from "node:crypto";
import { joinAsGm } from "../desk/desk-steps.ts";
import { accept, ODO, sit } from "../dolmenwood/learning-steps.ts";
import { WREN } from "../newera/play.ts";
import { chooseFromMenu, meditate } from "../newera/script-steps.ts";
import { chooseTypes, givePath, ISOLDE, openPanel, openSetup, unfoldPaths } from "../other-systems/steps.ts";
import { about, act, button, dialog, must } from "../play.ts";
import { expect, started, test } from "../table.ts";
import { give, keyOf } from "./steps.ts";

/** The key that the first release made of a name, written out here so that it cannot follow the product. */
function firstKey(name, rank) {
  const hash = createHash("sha256");
  for (const part of ["named", name.replace(/\s/g, "").toUpperCase(), String(rank)].map((text) =>
    Buffer.from(text),
  )) {
    const length = Buffer.alloc(8);
    length.writeUInt32LE(part.length);
    hash.update(length).update(part);
  }
  return `dolmenwood:${hash.digest("hex").slice(0, 16)}`;
}

const stored = (value) => JSON.stringify({ version: 1, ...value });
const spell = (name, flags = {}) => ({ name, type: "Spell", system: { rank: 1 }, flags });

/** A book of one spell, as the first release stored it. */
function oldBook(copy) {
  const key = firstKey(copy.name, 1);
  const book = stored({
    id: key,
    language: "",
    writing: "plain",
    pages: [{ spell: { key, name: copy.name, rank: 1 }, ciphered: false }],
  });
  const stamped = { ...copy, flags: { ...copy.flags, scriptorium: { key: stored({ key }) } } };
  return {
    name: "Old book",
    type: "Item",
    flags: { scriptorium: { book, spells: stored({ spells: { [key]: stamped } }) } },
  };
}

const standings = (page) =>
  about(page, ODO, "api.view(actor).books.flatMap(({ pages }) => pages.map(({ standing }) => standing))");

for (const [kind, written] of [
  ["typeset", spell("Rook’s Errand")],
  ["translated", spell("Krähenbote", { babele: { originalName: "Rook's Errand" } })],
]) {
  for (const [how, known] of [
    ["as typed", spell("Rook's Errand")],
    ["renamed since", spell("My Rook", { scriptorium: { key: stored({ key: firstKey(written.name, 1) }) } })],
  ]) {
    test(`a ${kind} spell in an old book is the one that is known, ${how}`, async ({ openTable }) => {
      const edit = (world) => world.actors[0].items.push(known, oldBook(written));
      const page = await (await openTable({ world: "dolmenwood", edit })).join("Player");
      expect(await standings(page)).toEqual(["learned"]);
      await must(page, ODO, { type: "memorise", spells: [firstKey(written.name, 1)] });
      expect(await about(page, ODO, "api.view(actor).prepared[0].spell.name")).toBe(known.name);
    });
  }
}

test("the GM is asked about a copy that has been rewritten, and a refusal names the match", async ({
  openTable,
}) => {
  const gm = await (await openTable({ world: "newera" })).join("Gamemaster");
  await give(gm, WREN, "Thimble Spark");
  await must(gm, WREN, { type: "unlock" });
  await gm.evaluate(() =>
    game.items
      .getName("Thimble Spark")
      .update({ name: "Greater Spark", "system.level": 4 })
      .then(() => null),
  );
  await meditate(gm, WREN);
  const learnNewest = async (count) => {
    await expect(gm.locator(".notification", { hasText: "is in the Items sidebar" })).toHaveCount(count);
    const data = "game.items.contents.at(-1).toObject()";
    return act(gm, WREN, {
      type: "learn",
      script: await about(gm, WREN, `(await actor.createEmbeddedDocuments("Item", [${data}]))[0].uuid`),
    });
  };

  await chooseFromMenu(gm, "Greater Spark", "Make a script");
  await expect(dialog(gm)).toContainText("began as the same spell as Thimble Spark (level or rank 1)");
  await dialog(gm).getByRole("radio", { name: "The same spell" }).check();
  await accept(gm);
  expect((await learnNewest(1)).message).toMatch(/same spell as Thimble Spark.*Make this a separate spell/);

  await gm.evaluate(() =>
    game.items
      .getName("Greater Spark")
      .update({ name: "Greatest Spark" })
      .then(() => null),
  );
  await gm.evaluate(`document.querySelector("#notifications").replaceChildren()`);
  await chooseFromMenu(gm, "Greatest Spark", "Make a script");
  await accept(gm);
  expect(await learnNewest(1)).toMatchObject({ ok: true });
});

test("inventing a spell under the name of a known one warns first", async ({ openTable }) => {
  const { page, panel } = await sit(await openTable({ world: "dolmenwood" }), "Player");
  await button(panel, "Invent a spell").click();
  await dialog(page).getByLabel("Name").fill("moth  lantern");
  await expect(dialog(page)).toContainText("already knows a spell called Moth Lantern");
});

/** Isolde knows Late Bell, in a world under Dolmenwood's rules that has no path for a rank. */
async function unranked(openTable) {
  const gm = await joinAsGm(await openTable({ world: "homebrew" }));
  await chooseTypes(gm, "dolmenwood");
  await unfoldPaths(gm);
  await givePath(gm, "Rank 1 slots", "system.slots.first", "2");
  await givePath(gm, "Rank 2 slots", "system.slots.second", "1");
  await accept(gm);
  await give(gm, ISOLDE, "Late Bell");
  return gm;
}

async function bookOf(gm, rank) {
  await chooseFromMenu(gm, "Late Bell", "Make a spell book of it");
  await expect(dialog(gm).getByLabel("Spell rank")).toHaveValue("");
  await dialog(gm).getByLabel("Spell rank").fill(String(rank));
  await accept(gm);
  await gm.locator(".sheet .header-button.close").click();
  await give(gm, ISOLDE, "Spell book no. 1");
}

const ranks = (gm) =>
  about(
    gm,
    ISOLDE,
    `((view) => [view.books[0].pages.map(({ spell, standing }) => [spell.rank, standing]), view.ranks.map(({ choices }) => choices.length)])(api.view(actor))`,
  );

test("a rank is asked for when it is first needed, and holds for every copy", async ({ openTable }) => {
  const gm = await unranked(openTable);
  await expect(
    about(gm, ISOLDE, `api.bookData({ spells: [game.items.getName("Late Bell")] })`),
  ).rejects.toThrow("Nobody has said what level");
  await bookOf(gm, 2);
  expect(await ranks(gm)).toEqual([[[2, "learned"]], [0, 1]]);
  await expect(await openPanel(gm, ISOLDE)).not.toContainText("The rules need the level or rank");
});

test("the panel asks for the rank of a known spell that has none", async ({ openTable }) => {
  const gm = await unranked(openTable);
  const panel = await openPanel(gm, ISOLDE);
  await button(panel, "The facts of Late Bell").click();
  await dialog(gm).getByLabel("Spell rank").fill("2");
  await accept(gm);
  await button(panel, "Put my spells into books").click();
  await expect.poll(() => ranks(gm).catch(() => [])).toEqual([[[2, "learned"]], [0, 1]]);
});

test("one spell stays one as the set-up changes, and the set-up says first what each change will do", async ({
  openTable,
}) => {
  const gm = await unranked(openTable);
  await bookOf(gm, 1);
  await openSetup(gm);
  await unfoldPaths(gm);
  await givePath(gm, "Spell rank", "system.tier", /\d/);
  await expect(dialog(gm)).toContainText("Spells' levels will be read from another place.");
  await accept(gm);
  expect(await ranks(gm)).toEqual([[[2, "learned"]], [0, 1]]);

  await openSetup(gm);
  await dialog(gm).getByLabel("Rules").selectOption("newera");
  await expect(dialog(gm)).toContainText("Everyone must reload");
  await accept(gm);
  const warning = gm.locator(".notification", { hasText: "Reload the page" });
  await expect(warning).toBeVisible();
  await openSetup(gm);
  await dialog(gm).getByLabel("Rules").selectOption("dolmenwood");
  await accept(gm);
  await expect(warning).toHaveCount(0);

  await openSetup(gm);
  await dialog(gm).getByLabel("Rules").selectOption("newera");
  await accept(gm);
  await gm.reload();
  await started(gm);
  expect(await about(gm, ISOLDE, `api.spellKey(actor.items.getName("Late Bell"))`)).toBe(
    await keyOf(gm, "Late Bell"),
  );
});

test("a script does not teach without end once its type is no longer that of spells", async ({
  openTable,
}) => {
  const gm = await joinAsGm(await openTable({ world: "homebrew" }));
  await chooseTypes(gm, "newera");
  await unfoldPaths(gm);
  await givePath(gm, "Spell level", "system.tier", "1");
  await accept(gm);
  const script = await about(
    gm,
    ISOLDE,
    `(await actor.createEmbeddedDocuments("Item", [api.scriptData(game.items.getName("Candle Stub"))]))[0].uuid`,
  );
  await about(
    gm,
    ISOLDE,
    `void await actor.update({ "flags.scriptorium.typed": { version: 1, casterLevel: 1 } })`,
  );

  await openSetup(gm);
  await dialog(gm).getByRole("group", { name: "Spells are" }).getByLabel("thing").check();
  await dialog(gm).getByRole("group", { name: "Spells are" }).getByLabel("power").uncheck();
  await dialog(gm).getByLabel("Save the paths that do not work").check();
  await expect(dialog(gm)).toContainText("will no longer be spells");
  await accept(gm);
  await meditate(gm, ISOLDE);
  await must(gm, ISOLDE, { type: "learn", script });
  expect(await act(gm, ISOLDE, { type: "learn", script })).toMatchObject({ code: "already-known" });
});
