/** The whole of the real system's pack and class tables, and the windows that only it has. */
import { about } from "../play.ts";
import { expect, test } from "../table.ts";
import { knownSpells, WREN } from "./play.ts";
import { meditate, sheetAt, showTab, WIDE } from "./script-steps.ts";

test.use(WIDE);
test.skip(({ systems }) => !systems, "needs the real system");

const DIFFICULTY_BY_RARITY = [15, 10, 15, 20, 25, 25, 25, 25, 25];
const MINUTES_BY_CAST_TYPE = { C: 10, Q: 10, S: 20, F: 20, R: 30, G: 30, L: 30 };
const ENCHANTMENT_MINUTES = 60;
const CLASS_LEVELS = Array.from({ length: 30 }, (_, index) => index + 1);

/**
 * Runs in the page. For each lesson, a fresh copy of the entranced apprentice, with the lesson's class if
 * it has one, reads a script of its spell and rolls only 20s.
 */
async function teach([apprentice, lessons]) {
  const BATCH = 40;
  const { api } = game.modules.get("scriptorium");
  const { _id, ...model } = game.actors.getName(apprentice).toObject();
  CONFIG.Dice.randomUniform = () => 0.01;

  const pupil = async ({ spell, career }) => ({
    ...model,
    items: [
      ...(career ? [{ name: "Class", type: "Class", system: career }] : model.items),
      api.scriptData(await fromUuid(spell)),
    ],
  });
  const learn = async (actor) => {
    const { now, scripts } = api.view(actor);
    const [{ uuid, difficulty, spell }] = scripts;
    const { code = null } = await api.act(actor, { type: "learn", script: uuid });
    const known = [...actor.itemTypes.Spell, ...actor.itemTypes.Enchantment];
    const { casterLevel, energy } = actor.system;
    return {
      terms: { difficulty, minutes: (api.view(actor).now - now) / 60, form: spell.form },
      known: known.map((item) => ({
        name: item.name,
        key: api.spellKey(item),
        data: JSON.stringify(item.toObject().system),
      })),
      magic: { code, casterLevel, energy: [energy.value, energy.max] },
    };
  };

  const results = [];
  for (let start = 0; start < lessons.length; start += BATCH) {
    const actors = await Actor.createDocuments(
      await Promise.all(lessons.slice(start, start + BATCH).map(pupil)),
    );
    results.push(...(await Promise.all(actors.map(learn))));
    await Actor.deleteDocuments(actors.map(({ id }) => id));
    await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
  }
  return results;
}

test("all 555 spells and enchantments are learned on their own terms, and 98 recipes are refused", async ({
  openTable,
}) => {
  test.slow();
  const page = await (await openTable({ world: "newera" })).join("Gamemaster");
  const { spells, recipes } = await page.evaluate(async () => {
    const { api } = game.modules.get("scriptorium");
    const all = await game.packs.get("newera-sol366.spells").getDocuments();
    const refusal = (item) => {
      try {
        return api.scriptData(item);
      } catch ({ message }) {
        return message;
      }
    };
    return {
      recipes: all.filter(({ type }) => type === "Potion").map((item) => [item.name, refusal(item)]),
      spells: all
        .filter(({ type }) => type !== "Potion")
        .map((item) => {
          const { rarity, castType, form } = item.system;
          const { uuid, name, type } = item;
          return {
            uuid,
            name,
            type,
            rarity,
            castType,
            form,
            key: api.spellKey(item),
            data: JSON.stringify(item.toObject().system),
          };
        }),
    };
  });
  expect(recipes).toHaveLength(98);
  expect(recipes).toEqual(recipes.map(([name]) => [name, `${name} is not a spell that can be learned.`]));
  expect(spells).toHaveLength(555);
  expect(new Set(spells.map(({ key }) => key)).size).toBe(555);

  await meditate(page, WREN);
  const results = await page.evaluate(teach, [WREN, spells.map(({ uuid }) => ({ spell: uuid }))]);
  expect(results.map(({ terms, known }) => ({ terms, known }))).toEqual(
    spells.map(({ name, key, data, type, rarity, castType, form }) => ({
      terms: {
        difficulty: DIFFICULTY_BY_RARITY[rarity],
        minutes: type === "Enchantment" ? ENCHANTMENT_MINUTES : MINUTES_BY_CAST_TYPE[castType],
        form: form === "genericCast" ? null : form,
      },
      known: [{ name, key, data }],
    })),
  );
});

test("each of the 13 classes unlocks as its own table says, or is refused, at every level", async ({
  openTable,
}) => {
  test.slow();
  const page = await (await openTable({ world: "newera" })).join("Gamemaster");
  const { classes, energyByCasterLevel, spell } = await page.evaluate(async () => {
    const source = new URL("systems/newera-sol366/module/helpers/classFeatures.mjs", document.baseURI);
    const { ClassInfo } = await import(source.href);
    const { common: _shared, ...byClass } = ClassInfo.features;
    return {
      classes: Object.entries(byClass).map(([id, features]) => {
        const columns = features.flatMap(({ tableValues }) => tableValues ?? []);
        const column = (name) => columns.find(({ field }) => field === name)?.values;
        return {
          name: id.capitalize(),
          levels: column(`casterLevel.${id}`),
          energy: column("immenseEnergy"),
        };
      }),
      energyByCasterLevel: CONFIG.NEWERA.baseEnergyMaximums,
      spell: game.items.getName("Thimble Spark").uuid,
    };
  });
  expect(classes).toHaveLength(13);

  const at = (column, level) => column?.slice(0, level + 1).at(-1);
  const cases = classes.flatMap(({ name, levels, energy }) =>
    CLASS_LEVELS.map((level) => {
      const casterLevel = at(levels, level) ?? 0;
      const max = at(energy, level) ?? energyByCasterLevel[casterLevel];
      const code = casterLevel > 0 ? null : "no-spellcasting";
      return { career: { selectedClass: name, level }, magic: { code, casterLevel, energy: [max, max] } };
    }),
  );
  await meditate(page, WREN);
  const results = await page.evaluate(teach, [WREN, cases.map(({ career }) => ({ spell, career }))]);
  expect(results.map(({ magic }, index) => ({ career: cases[index].career, magic }))).toEqual(cases);
});

test("the Spell Browser and Spell Studies give spells as before, even when dropped on the panel", async ({
  openTable,
}) => {
  const page = await (await openTable({ world: "newera" })).join("Player");
  const sheet = await sheetAt(page, WREN, "magic");
  const browser = page.locator(".window-app", { has: page.locator(".window-title", { hasText: /^Spell / }) });
  const take = async (index) => {
    await browser.waitFor();
    await page.evaluate(() => void Object.values(ui.windows).at(-1).setPosition({ left: 800 }));
    await expect(browser.locator(".scriptorium-panel, .scriptorium-open")).toHaveCount(0);
    await showTab(sheet, "magic");
    await browser.locator("[draggable=true]").nth(index).dragTo(sheet.locator(".scriptorium-heading"));
    await expect.poll(() => knownSpells(page, WREN)).toHaveLength(index + 1);
    await browser.getByRole("button", { name: "Close" }).click();
  };

  await sheet.locator(".spell-browser").click();
  await take(0);
  await showTab(sheet, "class");
  await sheet.locator('.spell-studies[data-level="1"]').first().click();
  await take(1);

  const state = "[actor.system.classes.scholar.spellStudies[1][0], api.view(actor).locked]";
  expect(await about(page, WREN, state)).toEqual([4, true]);
  await expect(page.locator(".notification.warning, .notification.error, .scriptorium-card")).toHaveCount(0);
});
