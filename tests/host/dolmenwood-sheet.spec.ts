import { ODO, sit } from "../dolmenwood/learning-steps.ts";
import { about, button, cards, dialog, must } from "../play.ts";
import { expect, test } from "../table.ts";
import { notice } from "./steps.ts";

const blanks = (page) => about(page, ODO, `actor.items.filter(({ name }) => name === "New Spell").length`);

async function addSpell({ page, sheet }) {
  await about(page, ODO, "void actor.sheet.bringToFront()");
  await sheet.locator('[data-action="addSpell"][data-spell-type="arcane"]').click();
}

test("Add Spell leads a player who keeps books to invent the spell, as far as the setting says", async ({
  openTable,
  systems,
}) => {
  test.skip(systems !== undefined, "Dolmenwood 1.7 has no such button");
  const table = await openTable({ world: "dolmenwood" });
  const [gm, player] = await Promise.all([sit(table, "Gamemaster"), sit(table, "Player")]);
  const { page } = player;
  const added = (count) => expect.poll(() => blanks(page)).toBe(count);
  const opened = (count) => expect(page.locator('.sheet input[value="New Spell"]')).toHaveCount(count);

  await addSpell(player);
  await opened(1);

  await must(page, ODO, { type: "adopt" });
  await addSpell(player);
  await expect(page.locator(".scriptorium-window")).toContainText("Invent a spell");
  await button(dialog(page), "Cancel").click();
  await added(1);

  await addSpell(gm);
  await added(2);

  await gm.page.evaluate('game.settings.set("scriptorium", "enforcement", "warn").then(() => null)');
  await page.waitForFunction('game.settings.get("scriptorium", "enforcement") === "warn"');
  await addSpell(player);
  await expect(notice(page, "without being learned")).toBeVisible();
  await added(3);
});

test("the card of a cast keeps the spell's link to the codex", async ({ openTable }) => {
  const page = await (await openTable({ world: "dolmenwood" })).join("Gamemaster");
  const codex = await page.evaluate('JournalEntry.create({ name: "Codex" }).then(({ uuid }) => uuid)');
  const links = { "Bark Ward": codex, "Dry Boots": "x]{y} [[1d6]]" };
  const spells = [];
  for (const [name, uuid] of Object.entries(links)) {
    const linked = `await actor.items.getName("${name}").update({ "system.codexUuid": "${uuid}" })`;
    spells.push(await about(page, ODO, `api.spellKey(${linked})`));
  }
  await must(page, ODO, { type: "adopt" });
  await must(page, ODO, { type: "memorise", spells, override: true });
  for (const spell of spells) await must(page, ODO, { type: "cast", spell });

  const label = await page.evaluate('game.i18n.localize("DOLMEN.Magic.CodexLink")');
  await expect(cards(page).last()).toContainText("Dry Boots");
  const texts = page.locator("#chat-log .scriptorium-spell-text");
  await expect(texts.last()).not.toContainText(label);
  await expect(texts.locator("a.content-link")).toHaveText([label]);
  await expect(texts.locator("a.content-link")).toHaveAttribute("data-uuid", codex);
});
