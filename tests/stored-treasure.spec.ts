/** Version 1 of what treasure, loot, written scripts and sharing store. The fixture is what the module wrote. */
import stored from "./fixtures/treasure-v1.json" with { type: "json" };
import { expect, test } from "./library/server.ts";
import { ODILE, WREN } from "./newera/play.ts";
import { expectGear } from "./newera/script-steps.ts";
import { about, button, cards, must } from "./play.ts";
import { calling, openSharing, uploaded } from "./sharing/steps.ts";

test("a spell book, a receipt, a loot card, a written script and a reading room open as they were left", async ({
  openTable,
  server,
}) => {
  const edit = (world) => Object.assign(world, { actors: stored.actors, settings: stored.settings });
  const table = await openTable({ world: "newera", edit });
  const gm = await table.join("Gamemaster");
  await gm.evaluate(
    (data) => ChatMessage.createDocuments(data, { keepId: true }).then(() => null),
    stored.messages,
  );
  expect(await about(gm, WREN, "api.view(actor).scripts.length")).toBe(3);
  await expect(cards(gm).last()).toContainText(`Taken by ${WREN}`);
  await button(cards(gm).first(), "Undo").click();
  await expectGear(gm, WREN, ["Script: Thimble Spark"]);
  await must(gm, ODILE, { type: "undo" });
  await expectGear(gm, ODILE, ["Blank", "Script: Paper Lantern Mirage", "Script: Read the Dust"]);

  await server.pair(gm);
  const room = await openSharing(gm, "Reading room");
  await expect(room.getByRole("textbox", { name: WREN })).toBeVisible();
  const added = { name: "Dim Dot", type: "Spell", img: uploaded(table, "dot.gif"), system: { level: 1 } };
  await calling(gm, `add(new Item.implementation(${JSON.stringify(added)}))`);
  const { own } = JSON.parse(await gm.evaluate(`game.settings.get("scriptorium", "libraryPictures")`));
  expect(own).toEqual([
    ...JSON.parse(stored.settings["scriptorium.libraryPictures"]).own,
    expect.any(String),
  ]);
});
