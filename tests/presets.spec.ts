/** Each preset on invented documents of its system's shape, and on the system itself where that is at hand. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { World } from "../practice-table/protocol.ts";
import { readPackage } from "../practice-table/server/packages.ts";
import { ACTORS, SPELLS } from "../practice-table/worlds/homebrew.ts";
import { accept, finish, grantDowntime } from "./dolmenwood/learning-steps.ts";
import { closePanel, ISOLDE, openPanel, typeIn, unfoldPaths } from "./other-systems/steps.ts";
import { about, button, cards, dialog, openSheet, sidebarEntry } from "./play.ts";
import { expect, rig, test } from "./table.ts";

const SPELL = SPELLS.lateBell.name;
const GEAR = "Blank Ledger";
const [TOLLS, RULED] = ["<p>It tolls.</p>", "<p>Ruled in red.</p>"];

const SLOTS = [6, 5, 4, 3, 2, 1];
const byRank = (entry) => Object.fromEntries(SLOTS.map((max, index) => entry(index + 1, max)));
const slotsShown = byRank((rank, max) => [`slots${rank}`, String(max)]);

/**
 * `actor` is a character's stored data, and `derived` is what the system makes of it. `shown` is what each path of the
 * preset leads to.
 */
const SYSTEMS = {
  worldbuilding: {
    actor: { health: { value: 7, max: 9 }, power: { value: 4, max: 5 } },
    spell: { type: "item", system: { description: TOLLS, quantity: 1 } },
    gear: { type: "item", system: { description: RULED, quantity: 1 } },
    shown: { energy: "4", maxEnergy: "5", hitPoints: "7", gearDescription: TOLLS },
  },
  ose: {
    actor: {
      scores: Object.fromEntries(
        Object.entries({ str: 9, int: 18, wis: 13, dex: 9, con: 9, cha: 9 }).map(([key, value]) => [
          key,
          { value },
        ]),
      ),
      details: { level: 11 },
      hp: { value: 7, max: 9 },
      languages: { value: ["Common", "Heron"] },
      spells: { enabled: true, ...byRank((rank, max) => [rank, { max }]) },
    },
    derived: {
      scores: { int: { value: 18, mod: 3 }, wis: { value: 13, mod: 1 } },
      spells: { slots: byRank((rank, max) => [rank, { used: 0, max }]) },
    },
    spell: { type: "spell", system: { lvl: 1, range: "60′", duration: "1 turn", description: TOLLS } },
    gear: { type: "item", system: { description: RULED, quantity: { value: 1, max: 0 } } },
    shown: { spellRange: "60′", spellDuration: "1 turn" },
  },
  dnd5e: {
    actor: { attributes: { hp: { value: 7 } }, currency: { gp: 250, sp: 8 } },
    derived: {
      abilities: { int: { value: 16, mod: 3 }, wis: { value: 12, mod: 1 } },
      details: { level: 11 },
      spells: byRank((rank, max) => [`spell${rank}`, { value: 0, max }]),
      traits: {
        languages: { value: ["common"], custom: "Heron", labels: { languages: ["Common", "Heron"] } },
      },
    },
    spell: { type: "spell", system: { level: 1, school: "ill", description: { value: TOLLS, chat: "" } } },
    gear: { type: "loot", system: { description: { value: RULED, chat: "" }, quantity: 1 } },
    shown: { gold: "250", spellForm: "Psionic" },
  },
};

const SHOWN = {
  ...{
    intelligence: "+3",
    wisdom: "+1",
    level: "11",
    hitPoints: "7",
    languages: "Common, Heron",
    ...slotsShown,
  },
  ...{ spellLevel: "1", spellDescription: TOLLS, gearDescription: RULED, quantity: "1" },
};

const presetsOf = (id: string) =>
  ["newera", "dolmenwood"]
    .flatMap((game) => JSON.parse(readFileSync(`scripts/rulesets/${game}/presets.json`, "utf8")))
    .filter((preset) => preset.id === id);

/** Leaves one character, one spell and one piece of gear. */
const furnish =
  ({ actor, spell, gear }, derived = {}) =>
  (world: World) =>
    Object.assign(world, {
      actors: [{ ...ACTORS.isolde, type: "character", system: { ...actor, ...derived }, items: [] }],
      items: [
        { name: SPELL, ...spell },
        { name: GEAR, ...gear },
      ].map((item) => ({ ...item, ownership: world.items[0].ownership })),
      scenes: [],
      settings: { "ose.hasPromptedDefaultOSETokenRing": true },
    });

async function expectEveryPathRead(gm, id: string, ruleset: string) {
  await dialog(gm).getByLabel("Rules").selectOption(ruleset);
  const shown = { ...SHOWN, ...SYSTEMS[id].shown };
  for (const name of Object.keys(presetsOf(id).find((one) => one.ruleset === ruleset).paths)) {
    const field = dialog(gm).locator(`[name="${ruleset}.${name}"]`);
    await expect(field, name).toHaveAccessibleDescription(shown[name]);
  }
}

for (const [id, shape] of Object.entries(SYSTEMS)) {
  test(`the presets for ${id} are valid, and read a character and a spell of its shape`, async ({
    openTable,
    systems,
  }) => {
    test.skip(systems !== undefined, "It needs no real system");
    const model = { Actor: { character: {} }, Item: { [shape.spell.type]: {}, [shape.gear.type]: {} } };
    const manifest = { id, title: id, version: "1" };
    const system = { kind: "system", folder: import.meta.dirname, manifest, model, packs: [] };
    const table = await openTable({ world: "homebrew", system, edit: furnish(shape, shape.derived) });
    const gm = await table.join("Gamemaster");

    await expect(dialog(gm)).toBeVisible();
    await unfoldPaths(gm);
    for (const ruleset of ["newera", "dolmenwood"]) await expectEveryPathRead(gm, id, ruleset);
    await button(dialog(gm), "Cancel").click();

    for (const preset of presetsOf(id))
      await about(gm, ISOLDE, `api.registerAdapter(${JSON.stringify(preset)})`);
    expect(await about(gm, ISOLDE, "api.view(actor).locked")).toBe(true);
  });
}

for (const [id, generation] of Object.entries({ worldbuilding: 12, ose: 13 })) {
  test(`the real ${id} is set up from its preset, and plays both games`, async ({ openTable, systems }) => {
    test.skip(!systems || !existsSync(join(systems, id)), "SYSTEMS_DIR does not hold this system");
    test.slow();
    const system = await readPackage("system", join(systems, id));

    async function setUp(ruleset: string) {
      // Old-School Essentials asks for its templates at the server's root.
      const table = await openTable({
        world: "homebrew",
        system,
        generation,
        prefix: "",
        edit: furnish(SYSTEMS[id]),
      });
      const [gm, page] = await Promise.all([table.join("Gamemaster"), table.join("Player")]);
      await expect(dialog(gm)).toBeVisible();
      await unfoldPaths(gm);
      await expectEveryPathRead(gm, id, ruleset);
      await accept(gm);
      if (id === "worldbuilding") {
        const facts = await openPanel(gm, SPELL, "Items");
        await typeIn(facts, ruleset === "newera" ? "Spell level" : "Spell rank", "1");
        await closePanel(facts);
      }
      return { gm, page, panel: await openPanel(page, ISOLDE) };
    }

    /** The system's own sheet lists both, and Scriptorium takes only one of them for a spell. */
    async function expectLearned(page, carrier: string) {
      const spells = `actor.items.filter((item) => { try { return api.spellKey(item); } catch {} })`;
      expect(await about(page, ISOLDE, `${spells}.map(({ name }) => name)`)).toEqual([SPELL]);
      const sheet = await openSheet(page, ISOLDE);
      for (const name of [SPELL, carrier])
        await expect(sheet.getByText(name, { exact: true })).toBeAttached();
    }

    await test.step("meditate and learn", async () => {
      const { gm, page, panel } = await setUp("newera");
      await panel.getByLabel("Class").selectOption("Artificer");
      const script = `Script: ${SPELL}`;
      await (await sidebarEntry(gm, "Items", SPELL)).click({ button: "right" });
      await gm.getByRole("menuitem", { name: "Make a script" }).click();
      const sheet = await openSheet(gm, ISOLDE);
      await (await sidebarEntry(gm, "Items", script)).dragTo(sheet.locator(".window-content"));

      await rig(page, [17, 12, 19]);
      await button(panel, "Meditate").click();
      await accept(page);
      await button(panel, `Learn ${SPELL}`).click();
      await accept(page);
      await expect(cards(page).last()).toContainText("Unlocked!");
      await expectLearned(page, script);
      if (id === "worldbuilding")
        expect(await about(page, ISOLDE, "actor.system.power")).toMatchObject({ value: 24, max: 25 });
    });

    await test.step("study and memorise", async () => {
      const { gm, ...player } = await setUp("dolmenwood");
      const { page, panel } = player;
      if (id === "worldbuilding") await typeIn(panel, "Rank 1 slots", "1");
      const book = await openPanel(gm, GEAR, "Items");
      await (await sidebarEntry(gm, "Items", SPELL)).dragTo(book);
      await expect(book).toContainText(SPELL);
      await closePanel(book);
      const sheet = await openSheet(gm, ISOLDE);
      await (await sidebarEntry(gm, "Items", GEAR)).dragTo(sheet.locator(".window-content"));

      await button(panel, `Learn ${SPELL}`).click();
      await accept(page);
      await grantDowntime({ page: gm, panel: await openPanel(gm, ISOLDE) });
      await finish(player, 6);
      await button(panel, "Memorise").click();
      await dialog(page).getByLabel("Rank 1, slot 1").selectOption(SPELL);
      await accept(page);
      await button(panel, `Cast ${SPELL}`).click({ modifiers: ["Shift"] });
      await expect(page.locator("#chat-log")).toContainText("It tolls.");
      await expectLearned(page, GEAR);
    });
  });
}
