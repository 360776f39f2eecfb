import dolmenwood from "../../../practice-table/worlds/dolmenwood.ts";
import newera from "../../../practice-table/worlds/newera.ts";
import { ODO } from "../../dolmenwood/learning-steps.ts";
import { WREN } from "../../newera/play.ts";
import { expect } from "../../table.ts";
import { test } from "./table.ts";

const PANEL = ".scriptorium-panel";
const BUTTON = `${PANEL} button`;
const CARD = "#chat-log .scriptorium-card";

test.slow();

async function hand(user, item, name) {
  await user.click("#sidebar-tabs [data-tab=items]");
  await user.drag(["#items .entry-name", item], [".token", name]);
  await user.sees(".notification", item);
}

async function openMagic(user, name) {
  await user.click("#sidebar-tabs [data-tab=actors]");
  await user.click("#actors .entry-name", name);
  await user.click('.sheet nav [data-tab="magic"]');
}

const spells = (user, name) =>
  user.page.evaluate((name) => game.actors.getName(name).itemTypes.Spell.map((spell) => spell.name), name);

test("in Firefox, a NewEra apprentice takes a script, meditates and learns, while the GM watches", async ({
  openInFirefox,
}) => {
  const join = await openInFirefox(newera);
  const [gm, player] = [await join("Gamemaster"), await join("Player")];
  await hand(player, "Script: Thimble Spark", WREN);
  await openMagic(player, WREN);

  await player.rig([14, 9, 19]);
  await player.click(BUTTON, "Meditate");
  await player.sees(".scriptorium-dialog", "Chance of success 55%");
  await player.accept();
  await player.sees(CARD, "Meditation Level 17");
  await player.click(BUTTON, "Learn Thimble Spark");
  await player.accept();

  await gm.sees(CARD, "Unlocked!");
  expect(await spells(gm, WREN)).toEqual(["Thimble Spark"]);
});

test("in Firefox, a Dolmenwood magician studies a book in the GM's downtime, memorises and casts", async ({
  openInFirefox,
  systems,
}) => {
  const spell = "Heron's Patience";
  const join = await openInFirefox(dolmenwood);
  const [gm, player] = [await join("Gamemaster"), await join("Player")];
  if (systems) await gm.click(".welcome-close-btn");
  await openMagic(gm, ODO);
  await hand(player, "Ferryman's Daybook", ODO);
  await openMagic(player, ODO);

  await player.click(BUTTON, `Learn ${spell}`);
  await player.accept();
  await gm.sees(PANEL, "Running");
  await gm.click(BUTTON, "Grant downtime");
  await gm.accept();

  await player.rig([6], 6);
  await player.click(BUTTON, "Finish: ");
  await player.accept();
  await gm.sees(CARD, `${spell} is learned.`);
  expect(await spells(gm, ODO)).toContain(spell);

  await player.click(BUTTON, "Memorise");
  await player.choose('.scriptorium-dialog [aria-label="Rank 2, slot 1"]', "Heron");
  await player.accept();
  await player.click(BUTTON, `Cast ${spell}`);
  await gm.sees("#chat-log .scriptorium-spell-text", "Range");
});
