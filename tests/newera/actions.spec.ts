import { about, act, button, cards, clickAgain, dialog, ended, openSheet } from "../play.ts";
import { expect, rig, started, test } from "../table.ts";
import { giveScript, knownSpells, ODILE, openMagic, WREN } from "./play.ts";

const MEDITATE = { type: "meditate", ability: "intelligence" };
const SHIFT = { modifiers: ["Shift"] };

const mind = (page, name) => about(page, name, "api.view(actor).mind");
const source = (page, name) => about(page, name, "actor.toObject()");
const set = (page, key, value) =>
  page.evaluate((pair) => void game.settings.set("scriptorium", ...pair), [key, value]);

/** Stands between a page and the server, and can make what the page sends wait, in order. */
function wire() {
  const waiting = [];
  let trigger = null;
  return {
    waiting,
    attach: (page) =>
      page.routeWebSocket(/socket/, (socket) => {
        const server = socket.connectToServer();
        socket.onMessage((message) => {
          if (waiting.length > 0 || trigger?.test(message)) waiting.push(() => server.send(message));
          else server.send(message);
        });
      }),
    /** Holds everything from the first message that matches. */
    hold(from = /./) {
      trigger = from;
    },
    release() {
      trigger = null;
      for (const send of waiting.splice(0)) send();
    },
  };
}

async function countRolls(page) {
  await page.evaluate(() => {
    const { evaluate } = Roll.prototype;
    globalThis.rolls = 0;
    Roll.prototype.evaluate = function (...options) {
      rolls++;
      return evaluate.apply(this, options);
    };
  });
  return () => page.evaluate("rolls");
}

test("the panel shows each state and why a button is disabled, and cards offer the next step", async ({
  openTable,
}) => {
  const page = await (await openTable({ world: "newera" })).join("Player");
  const { panel } = await openMagic(page, WREN);
  const [state, card] = [panel.getByRole("status"), cards(page).last()];
  await expect(state).toHaveText("Awake");
  await expect(panel).toContainText("No scripts to hand");
  await giveScript(page, WREN, "Read the Dust");
  await expect(panel).toContainText("Psionic 4 · difficulty 25 · 30 min");

  await rig(page, [1, 5, 14, 5, 5]);
  await button(panel, "Meditate").click(SHIFT);
  await expect(state).toContainText("Can meditate again in 1 day");
  await expect(button(panel, "Meditate")).toBeDisabled();
  await expect(panel).toContainText("Too restless to meditate for another 1 day");
  await expect(button(panel, /^Override/)).toHaveCount(0);

  await button(panel, "Pass time").click();
  await dialog(page).getByLabel("How long").fill("0");
  await expect(dialog(page)).toContainText("Give a length of time.");
  await expect(button(dialog(page), "Pass time")).toBeDisabled();
  await dialog(page).getByLabel("How long").fill("23.5");
  await dialog(page).getByLabel("Unit").selectOption("hours");
  await button(dialog(page), "Pass time").click();
  await expect(state).toContainText("Can meditate again in 30 minutes");
  await button(panel, "Wait and meditate").click(SHIFT);
  await expect(card).toContainText("8 misses by 5.");
  await button(card, "Wait and meditate").click(SHIFT);
  await expect(state).toContainText("Meditation Level 17 · 1 hour left");
  await expect(button(card, "Interrupt")).toHaveCount(0);

  await button(card, "Learn Read the Dust").click(SHIFT);
  await expect(card).toContainText("Nothing is learned.");
  await expect(panel.getByRole("progressbar")).toHaveAttribute("value", "1800");
  await expect(cards(page).getByRole("button"), "earlier cards offer nothing").toHaveText(["Try again"]);
  await button(card, "Try again").click(SHIFT);
  await expect(card).toContainText("The trance runs out.");
  await expect(state).toHaveText("Awake");
  expect(await page.evaluate(() => [game.time.worldTime, game.messages.size])).toEqual([0, 6]);
});

test("the dialog weighs the roll as it is filled in, and cancelling spends nothing", async ({
  openTable,
}) => {
  const page = await (await openTable({ world: "newera" })).join("Player");
  const { sheet, panel } = await openMagic(page, WREN);
  const [form, card] = [dialog(page), cards(page).last()];
  const rolled = await countRolls(page);
  const before = await source(page, WREN);

  const closers = [
    () => button(form, "Cancel").click(),
    () => button(form, "Meditate").press("Escape"),
    () => button(page.locator(".scriptorium-window"), "Close").click(),
  ];
  for (const close of closers) {
    await button(panel, "Meditate").click();
    await close();
    await expect(form).toHaveCount(0);
  }
  await expect(sheet).toBeVisible();
  expect([await source(page, WREN), await rolled(), await cards(page).count()]).toEqual([before, 0, 0]);

  await button(panel, "Meditate").click();
  await form.getByLabel("Interrupted after").check();
  await expect(form).toContainText("Chance of success 0%");
  await form.getByLabel("Minutes spent").fill("61");
  await expect(form).toContainText("Minutes spent: Give 60 or less.");
  await form.getByLabel("Minutes spent").fill("25");
  await button(form, "Meditate").click();
  await expect(card).toContainText("Interrupted after 25 minutes.");
  expect([await about(page, WREN, "api.view(actor).now"), await rolled()]).toEqual([1500, 0]);

  await button(card, "Try again").click();
  await form.getByLabel("Situational modifier").fill("2");
  await expect(form).toContainText("Chance of success 65%");
  await form.getByLabel("Advantage", { exact: true }).check();
  await expect(form).toContainText("Chance of success 87.75%");
  await form.getByLabel("Disadvantage").check();
  await expect(form).toContainText("Chance of success 65%");
  await form.getByLabel("Disadvantage").uncheck();
  await rig(page, [3, 12]);
  await button(form, "Meditate").click();
  await expect(card).toContainText("+2 Situational");
  await expect(card.locator(".scriptorium-sum")).toContainText(/3\s*12/);
  await expect(card).toContainText("Advantage keeps the higher die.");
  await expect(panel).toContainText("Meditation Level 17");
  expect(await page.evaluate(() => game.messages.contents.at(-1).rolls.map((roll) => roll.total))).toEqual([
    17,
  ]);

  await button(panel, "Wake").click();
  await expect(panel.getByRole("status")).toHaveText("Awake");
});

test("the GM overrides a refusal, interrupts from the card, moves the clock and starts a fight", async ({
  openTable,
}) => {
  const table = await openTable({ world: "newera" });
  const [gm, player] = await Promise.all([table.join("Gamemaster"), table.join("Player")]);
  const { sheet, panel } = await openMagic(gm, WREN);
  const card = cards(gm).last();
  const script = await giveScript(player, WREN, "Thimble Spark");
  const magic = () =>
    about(
      gm,
      WREN,
      "[actor.system.casterLevel, actor.system.energy.max, actor.system.magic.elemental.level]",
    );

  await test.step("an override is the GM's alone, and the card tells of it", async () => {
    expect((await act(player, WREN, { type: "learn", script, override: true })).ok).toBe(false);
    await rig(gm, [15, 19]);
    await button(panel, "Override: Learn Thimble Spark").click();
    await button(dialog(gm), "Learn").click();
    await expect(cards(player).last()).toContainText("The GM overrode a rule: Meditate first");
    expect([await knownSpells(gm, WREN), await magic()]).toEqual([["Thimble Spark"], [2, 30, 1]]);
  });

  await test.step("an interruption takes back all that the roll gave", async () => {
    await button(card, "Interrupt").click();
    await dialog(gm).getByLabel("Minutes spent").fill("4");
    await button(dialog(gm), "Interrupt").click();
    await expect(card).toContainText("Interrupted after 4 minutes.");
    await expect(cards(player).first()).toHaveClass(/scriptorium-replaced/);
    expect([await knownSpells(gm, WREN), await magic()]).toEqual([[], [0, 0, 0]]);
  });

  await test.step("with the clock kept, the GM passes time and brings the world along", async () => {
    await set(gm, "clockKept", true);
    await expect(panel).toContainText("4 minutes ahead of the world's clock.");
    expect((await act(player, WREN, { type: "pass-time", seconds: 60 })).code).toBe("clock-is-kept");
    await rig(player, [14]);
    await act(player, WREN, MEDITATE);
    await button(card, "Advance the world to here").click();
    await expect(panel).not.toContainText("ahead of");
    await expect(button(card, "Advance the world to here")).toHaveCount(0);
    await expect(button(cards(player), /Advance|Interrupt/)).toHaveCount(0);
    expect(await gm.evaluate("game.time.worldTime")).toBe(3840);
  });

  await test.step("a clock set back twice asks once, and shifts times only if told to", async () => {
    await gm.evaluate(async () => {
      await game.time.advance(-600);
      await game.time.advance(-600);
    });
    await expect(dialog(gm)).toHaveText([/went back by 20 minutes/]);
    await expect(dialog(player)).toHaveCount(0);
    await button(dialog(gm), "Shift them").click();
    await expect.poll(() => about(gm, WREN, "api.view(actor).now")).toBe(2640);
    await expect(panel).toContainText("1 hour left");
    await gm.evaluate("game.time.advance(-600)");
    await button(dialog(gm), "Cancel").click();
    await expect(panel).toContainText("10 minutes ahead");
  });

  await test.step("combat ends the trance, once", async () => {
    await gm.locator("#combat-status button").dispatchEvent("click");
    await expect(sheet).toContainText("That needs calm");
    await expect.poll(() => mind(player, WREN)).toEqual({ type: "awake" });
    await expect(cards(player).filter({ hasText: "Combat ends the trance." })).toHaveCount(1);
    await gm.locator("#combat-status button").dispatchEvent("click");
    await expect(button(panel, "Meditate")).toBeEnabled();
  });
});

for (const generation of [12, 14]) {
  test(`each roll mode reaches just its people on Foundry ${generation}`, async ({ openTable }) => {
    const table = await openTable({ world: "newera", generation });
    const pages = await Promise.all(["Player", "Gamemaster", "Guest"].map((user) => table.join(user)));
    const [player, , guest] = pages;
    const { panel } = await openMagic(player, WREN);
    await giveScript(player, WREN, "Thimble Spark");
    // The dialog's choice wins over the one under the chat log.
    await player.locator("#chat-controls select").selectOption({ index: 3 });
    await rig(player, [14, 14, 14, 14]);

    const audiences = { public: [1, 1, 1], gm: [1, 1, 0], blind: [0, 1, 0], self: [1, 0, 0] };
    for (const [index, [mode, audience]] of Object.entries(audiences).entries()) {
      await clickAgain(button(panel, "Meditate"));
      await expect(dialog(player).getByLabel("Roll mode")).toHaveValue("self");
      await dialog(player).getByLabel("Roll mode").selectOption(mode);
      await button(dialog(player), "Meditate").click();
      const messages = pages.map((page) => page.locator("#chat-log .chat-message").nth(index));
      for (const message of messages) await expect(message).toBeVisible();
      const seen = await Promise.all(messages.map((message) => message.locator(".scriptorium-card").count()));
      expect(seen, mode).toEqual(audience);
      await expect(cards(guest).getByRole("button")).toHaveCount(0);
    }
    await ended(player, WREN);
  });
}

test("two unlinked tokens of an NPC each have their own trance and spells", async ({ openTable }) => {
  const gm = await (await openTable({ world: "newera" })).join("Gamemaster");
  const everyone = () =>
    gm.evaluate(() => {
      const tokens = game.scenes.active.tokens.filter(({ actorLink }) => !actorLink);
      return [...tokens.map(({ actor }) => actor), tokens[0].baseActor].map((actor) => [
        game.modules.get("scriptorium").api.view(actor).mind.type,
        actor.itemTypes.Spell.length,
      ]);
    });
  await gm.evaluate(async () => {
    const script = game.items.getName("Script: Thimble Spark").toObject();
    await game.actors.getName("Hedge Warlock").createEmbeddedDocuments("Item", [script]);
  });
  await rig(gm, [15, 12, 2, 5]);

  await gm.locator(".token", { hasText: "Hedge Warlock" }).first().dblclick();
  await gm.locator('nav.sheet-tabs a.item[data-tab="magic"]').click();
  await button(gm.locator(".scriptorium-panel"), "Meditate").click(SHIFT);
  await button(cards(gm).last(), "Learn Thimble Spark").click(SHIFT);
  await expect(gm.locator(".scriptorium-panel")).toContainText("Scripts already learned: 1");
  await gm.evaluate(
    (command) =>
      game.modules
        .get("scriptorium")
        .api.act(game.scenes.active.tokens.get("tokenWarlock0002").actor, command),
    MEDITATE,
  );
  expect(await everyone()).toEqual([
    ["semi-conscious", 2],
    ["waiting", 1],
    ["awake", 1],
  ]);
});

test("the header button opens the panel under a replacement sheet, until the actor is deleted", async ({
  openTable,
}) => {
  const page = await (await openTable({ world: "newera", generation: 13 })).join("Gamemaster");
  await page.evaluate(
    async (names) => {
      class OldSheet extends foundry.appv1.sheets.ActorSheet {
        _renderInner = async () => $("<form>Another sheet</form>");
      }
      class NewSheet extends foundry.applications.sheets.ActorSheetV2 {
        _renderHTML = async () => "Another sheet";
        _replaceHTML = (text, content) => content.replaceChildren(text);
      }
      for (const [index, Sheet] of [OldSheet, NewSheet].entries()) {
        game.actors.constructor.registerSheet("world", Sheet);
        await game.actors.getName(names[index]).setFlag("core", "sheetClass", `world.${Sheet.name}`);
      }
    },
    [WREN, ODILE],
  );
  const window = page.locator(".scriptorium-window");

  const old = await openSheet(page, WREN);
  await expect(old).toContainText("Another sheet");
  await old.locator(".scriptorium-open").click();
  await rig(page, [14]);
  await button(window, "Meditate").click(SHIFT);
  await expect(window).toContainText("Meditation Level 17");
  await ended(page, WREN);
  await about(page, WREN, "void (await actor.delete())");
  await expect(window).toHaveCount(0);

  const modern = await openSheet(page, ODILE);
  await modern.locator("[data-action=toggleControls]").click();
  await button(modern, "Scriptorium").click();
  await expect(window).toContainText("Paper Lantern Mirage");
});

test("each house rule takes effect as soon as it is set", async ({ openTable }) => {
  const gm = await (await openTable({ world: "newera" })).join("Gamemaster");
  const { panel } = await openMagic(gm, WREN);
  const learn = { type: "learn", script: await giveScript(gm, WREN, "Thimble Spark") };
  await rig(gm, [14, 12, 2]);
  await act(gm, WREN, MEDITATE);
  const chance = panel.locator(".scriptorium-chance");
  await expect(chance).toHaveText("95% to learn");
  await set(gm, "replacedOneCounts", false);
  await expect(chance).toHaveText("100% to learn");

  const blunder = () =>
    about(
      gm,
      WREN,
      `(await api.odds(actor, ${JSON.stringify({ ...MEDITATE, modifier: -5 })})).odds.criticalFailure`,
    );
  expect(await blunder()).toBeCloseTo(0.2);
  await set(gm, "criticals", "natural");
  await expect.poll(blunder).toBeCloseTo(0.05);

  await gm.evaluate(async () => void (await game.settings.set("scriptorium", "unlockOn", "casting")));
  await act(gm, WREN, learn);
  await expect(panel).toContainText("Casting this first spell will unlock");
  expect(await about(gm, WREN, "actor.system.casterLevel")).toBe(0);
  await button(cards(gm).last(), "First cast").click();
  await expect(cards(gm).last()).toContainText("Unlocked! Caster level 2, and +30 energy.");

  await about(gm, WREN, `void (await actor.itemTypes.Class[0].update({ "system.level": 9 }))`);
  await button(panel, /^Raise caster level/).click();
  await expect(cards(gm).last()).toContainText("Caster level rises to");
});

test("five clicks during lag, or two users at once, give one spell and one card", async ({ openTable }) => {
  const table = await openTable({ world: "newera" });
  const wires = [wire(), wire()];
  const [player, gm] = await Promise.all([
    table.join("Player", wires[0].attach),
    table.join("Gamemaster", wires[1].attach),
  ]);
  await giveScript(player, WREN, "Thimble Spark");
  const script = await giveScript(player, WREN, "Count to Three");
  const { panel } = await openMagic(player, WREN);
  await rig(player, [19, 15, 2, 19]);
  await act(player, WREN, MEDITATE);
  const rolled = await countRolls(player);

  wires[0].hold();
  for (const within of [panel, panel, cards(player), panel, cards(player)]) {
    await button(within, "Learn Thimble Spark").click({ ...SHIFT, force: true });
  }
  wires[0].release();
  await expect(panel).toContainText("Scripts already learned: 1");
  await expect(cards(gm)).toHaveCount(2);
  expect(await rolled(), "one to learn and one to hone").toBe(2);
  await ended(gm, WREN);

  await rig(gm, [19, 19]);
  await act(gm, WREN, MEDITATE);
  await expect(cards(player)).toHaveCount(3);
  await ended(player, WREN);
  for (const line of wires) line.hold();
  const answers = Promise.all([player, gm].map((page) => act(page, WREN, { type: "learn", script })));
  await expect.poll(() => wires.map(({ waiting }) => waiting.length)).toEqual([1, 1]);
  for (const line of wires) line.release();
  expect((await answers).map(({ ok }) => ok).sort()).toEqual([false, true]);
  await expect(cards(gm)).toHaveCount(4);
  expect(await knownSpells(gm, WREN)).toEqual(["Thimble Spark", "Count to Three"]);

  await test.step("a click on what an action has just shown waits for that action to close", async () => {
    await ended(player, WREN);
    await rig(player, [5]);
    wires[0].hold(/"-=/);
    await button(panel, "Meditate").click(SHIFT);
    await button(cards(player).last(), "Wait and meditate").click(SHIFT);
    await expect(button(cards(player).last(), "Wait and meditate")).toHaveAttribute("aria-busy", "true");
    wires[0].release();
    await expect(cards(gm).last()).toContainText("Time passed: 1 hour.");
  });
});

test("an action cut short is finished after a reload, or offers Resume and Discard", async ({
  openTable,
}) => {
  const page = await (await openTable({ world: "newera" })).join("Player");
  const veto = (hook) =>
    page.evaluate((name) => {
      const id = Hooks.on(name, () => false);
      globalThis.lift = () => Hooks.off(name, id);
    }, hook);
  const script = await giveScript(page, WREN, "Thimble Spark");
  await rig(page, [14, 12, 2]);
  await act(page, WREN, MEDITATE);
  await veto("preCreateItem");
  await act(page, WREN, { type: "learn", script });
  expect(await knownSpells(page, WREN)).toEqual([]);

  await page.reload();
  await started(page);
  const { panel } = await openMagic(page, WREN);
  await expect(cards(page)).toHaveCount(2);
  await expect(panel).toContainText("Scripts already learned: 1");
  expect(await knownSpells(page, WREN)).toEqual(["Thimble Spark"]);
  expect(await about(page, WREN, "actor.system.energy.max")).toBe(30);
  await ended(page, WREN);

  for (const way of ["Resume", "Discard"]) {
    await veto("preCreateChatMessage");
    await clickAgain(button(panel, "Pass time"), SHIFT);
    await expect(panel.getByRole("alert")).toContainText("The last action is not fully written yet.");
    expect((await act(page, WREN, MEDITATE)).code).toBe("unfinished");
    await page.evaluate("lift()");
    await button(panel, way).click();
    await expect(panel.getByRole("alert")).toHaveCount(0);
    await expect(cards(page)).toHaveCount(3);
  }

  await test.step("a claim that cannot be closed is not tried for ever, and loses nothing", async () => {
    await page.evaluate(() => {
      const closes = ({ flags }) => JSON.stringify(flags).includes("-=");
      const id = Hooks.on("preUpdateActor", (_, changes) => !closes(changes));
      globalThis.lift = () => Hooks.off("preUpdateActor", id);
    });
    await act(page, WREN, { type: "pass-time", seconds: 60 });
    await expect(panel.getByRole("alert")).toContainText(`stopped a change to ${WREN}`);
    await page.evaluate("lift()");
    await button(panel, "Resume").click();
    await expect(panel.getByRole("alert")).toHaveCount(0);
    await expect(cards(page)).toHaveCount(4);
  });
});
