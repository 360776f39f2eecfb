import { readFileSync } from "node:fs";
import { about, act, button, cards, dialog, ended } from "../play.ts";
import { expect, rig, test } from "../table.ts";
import { giveScript, knownSpells, ODILE, openMagic, WREN } from "./play.ts";

const MEDITATE = { type: "meditate", ability: "intelligence" };

const change = (page, name, changes) =>
  about(page, name, `void (await actor.update(${JSON.stringify(changes)}))`);

/** Gives Wren the script of a spell that exists nowhere else. */
function giveOddScript(page, name, system) {
  const data = JSON.stringify({ name, type: "Spell", system });
  const script = `api.scriptData(new Item.implementation(${data}))`;
  return about(page, WREN, `(await actor.createEmbeddedDocuments("Item", [${script}]))[0].uuid`);
}

test("numbers stored as text, null fields and an unknown school give the right result", async ({
  openTable,
}) => {
  const page = await (await openTable({ world: "newera" })).join("Player");
  await change(page, WREN, {
    "system.casterLevel": "0",
    "system.energy": { value: null, max: "5" },
    "system.abilities.intelligence": { score: "15", bonus: "1" },
    "system.magic.elemental": { level: null, bonus: "2" },
  });
  await about(page, WREN, `void (await actor.itemTypes.Class[0].update({ "system.level": "3" }))`);
  const { panel } = await openMagic(page, WREN);
  const texts = await giveOddScript(page, "Ember Sum", {
    level: "2",
    rarity: "2",
    school: "PY",
    castType: "C",
  });
  const nulls = await giveOddScript(page, "Nameless Art", {
    level: 1,
    rarity: null,
    school: "ZZ",
    castType: null,
  });
  await expect(panel).toContainText("Elemental 2 · difficulty 15 · 10 min");
  await expect(panel).toContainText("Formless 1 · difficulty 15 · 20 min");

  await rig(page, [14, 10, 19, 10]);
  await act(page, WREN, MEDITATE);
  await expect(panel).toContainText("Meditation Level 18");
  for (const script of [texts, nulls])
    expect(await act(page, WREN, { type: "learn", script })).toMatchObject({ ok: true });
  await expect(cards(page).last()).toContainText("+2 Caster level");
  await expect(cards(page).last()).not.toContainText("Honing");
  expect(await knownSpells(page, WREN)).toEqual(["Ember Sum", "Nameless Art"]);
  expect(
    await about(page, WREN, "[actor._source.system.energy, actor.system.magic.elemental.level]"),
  ).toMatchObject([{ value: 30, max: 35 }, 1]);

  await change(page, WREN, { "system.energy.value": "plenty" });
  await expect(panel.getByRole("alert")).toContainText(`${WREN} has "plenty" in system.energy.value`);
  expect((await act(page, WREN, MEDITATE)).code).toBe("bad-field");
});

test("a damaged or newer flag gives a clear message and is left as it is", async ({ openTable }) => {
  const gm = await (await openTable({ world: "newera" })).join("Gamemaster");
  const { panel } = await openMagic(gm, ODILE);
  const faults = [
    ["{oops", "damaged-data", "damaged"],
    ['{"version":99}', "newer-data", "A newer Scriptorium saved this (format 99"],
    [7, "damaged-data", "damaged"],
    ['{"version":1,"trance":"deep","steps":3,"spell":[],"spells":4}', "damaged-data", "damaged"],
  ];
  const source = () => about(gm, ODILE, "actor.toObject()");
  const expectRefusal = async (command, code) => {
    const before = await source();
    expect(await act(gm, ODILE, { ...command, override: true })).toMatchObject({ ok: false, code });
    expect(await source()).toMatchObject(before);
  };

  for (const flag of ["newera", "journal"]) {
    for (const [value, code, words] of faults) {
      await change(gm, ODILE, { [`flags.scriptorium.${flag}`]: value });
      await expect(panel.getByRole("alert")).toContainText(words);
      await expectRefusal(MEDITATE, code);
    }
    await change(gm, ODILE, { [`flags.scriptorium.${flag}`]: null });
  }

  for (const flag of ["spells", "script"]) {
    const script = await giveScript(gm, ODILE, "Thimble Spark");
    for (const [value, code] of faults) {
      await gm.evaluate(
        async ([uuid, ...flag]) => void (await fromUuidSync(uuid).setFlag("scriptorium", ...flag)),
        [script, flag, value],
      );
      // A failing roll, which needs no copy of the spell, must be refused as well.
      await rig(gm, [2]);
      await expectRefusal({ type: "learn", script, modifier: -5 }, code);
    }
  }
  await expect(panel.getByRole("alert")).toContainText(
    "Script: Thimble Spark: Scriptorium's data here is damaged",
  );
  await expect(cards(gm)).toHaveCount(0);

  await change(gm, ODILE, { "flags.scriptorium.claims": "nonsense" });
  await rig(gm, [14]);
  await button(panel, "Meditate").click({ modifiers: ["Shift"] });
  await expect(button(cards(gm), "Learn Paper Lantern Mirage")).toBeVisible();
  await gm.evaluate(
    async () => void (await game.messages.contents[0].setFlag("scriptorium", "card", "{oops")),
  );
  await expect(cards(gm).getByRole("button"), "no button is left that does nothing").toHaveCount(0);
  await expect(cards(gm)).toContainText("Semi-Conscious");
});

test("without its .wasm the module says so, and the sheet still opens", async ({ openTable }) => {
  const table = await openTable({ world: "newera" });
  const page = await table.join("Player", (page) =>
    page.route("**/*.wasm", (route) => route.fulfill({ status: 404 })),
  );
  const words = /Scriptorium could not load scripts\/newera-[\w-]+\.wasm/;
  await expect(page.locator(".notification")).toContainText([words]);
  const { sheet, panel } = await openMagic(page, ODILE);
  await expect(panel.getByRole("alert")).toContainText(words);
  await expect(sheet).toContainText("Flinch Ward");
  expect((await act(page, ODILE, MEDITATE)).code).toBe("no-wasm");
});

test("names with markup, rolls or links show as typed and do nothing", async ({ openTable }) => {
  const name = `<b class="live">x</b> [[1d6]] @UUID[Actor.actorWren0000001]{me} {spell} $& "'&amp;`;
  const page = await (await openTable({ world: "newera" })).join("Player");
  const { panel } = await openMagic(page, WREN);
  const ours = page.locator(".scriptorium, .scriptorium-window, #notifications");
  const expectInert = () => expect(ours.locator(".live, .inline-roll, .content-link")).toHaveCount(0);
  const script = await giveOddScript(page, name, { level: 1, rarity: 1, school: "PY", castType: "C" });
  await expect(panel).toContainText(name);

  await rig(page, [14, 12, 2]);
  await act(page, WREN, MEDITATE);
  await button(cards(page), `Learn ${name}`).click();
  await expect(page.locator(".scriptorium-window .window-title")).toHaveText(`${WREN}: Learn ${name}`);
  await expectInert();
  await button(dialog(page), "Learn").click();
  await expect(cards(page).last()).toContainText(`${name} joins the spell list.`);
  await expect(panel.locator("details")).toContainText(name);
  expect(await knownSpells(page, WREN)).toEqual([name]);

  await panel.locator("summary").click();
  await button(panel, `Show ${name} in chat`).click();
  await expect(cards(page).last()).toContainText(`Anyone present can learn ${name} from this.`);
  await button(cards(page).last(), "Learn").click();
  await expect(page.locator(".notification").last()).toHaveText(`${WREN}: ${name} is already known.`);
  await expectInert();
  expect((await act(page, WREN, { type: "learn", script })).message).toBe(`${name} is already known.`);
});

test("flags saved in version 1 of each format still open", async ({ openTable }) => {
  const sample = (name) => readFileSync(new URL(`../fixtures/${name}-v1.json`, import.meta.url), "utf8");
  const flags = (...names) => ({
    scriptorium: Object.fromEntries(names.map((name) => [name, sample(name)])),
  });
  const edit = ({ actors: [wren] }) => {
    wren.flags = flags("journal");
    wren.items.push({
      name: "Renamed Spark",
      type: "Spell",
      system: { level: 1, rarity: 0 },
      flags: flags("key"),
    });
  };
  const page = await (await openTable({ world: "newera", edit })).join("Player");
  const { panel } = await openMagic(page, WREN);
  await expect(cards(page)).toContainText("A card from version 1");
  expect(await knownSpells(page, WREN)).toEqual(["Renamed Spark", "Kettle Song"]);
  expect(await about(page, WREN, "api.spellKey(actor.itemTypes.Spell[0])")).toBe("newera:204daa18eee279bc");
  await ended(page, WREN);

  await page.evaluate(
    async (samples) => {
      await game.messages.contents[0].update({ flags: samples[0] });
      const { script } = game.items.getName("Script: Count to Three").flags.scriptorium;
      await ChatMessage.create({
        content: "A carving",
        flags: { scriptorium: { ...samples[1].scriptorium, script } },
      });
    },
    [flags("card"), flags("shown", "spells")],
  );
  await rig(page, [19, 19]);
  await button(cards(page), "Meditate").click({ modifiers: ["Shift"] });
  await expect(panel).toContainText("on show");
  await button(cards(page).last(), "Learn Count to Three").click({ modifiers: ["Shift"] });
  await expect.poll(() => knownSpells(page, WREN)).toContain("Count to Three");
});
