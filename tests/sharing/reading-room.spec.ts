import { expect, test } from "../library/server.ts";
import { sharedData, sync } from "../library/sync-steps.ts";
import { library, openWindow, preview, select, stock } from "../library/window-steps.ts";
import { WREN } from "../newera/play.ts";
import { about, button } from "../play.ts";
import { PLANT } from "../random/markers.ts";
import { started } from "../table.ts";
import { calling, read } from "./steps.ts";

test("nothing that NewEra hides from a player is sent for a page, and no link is in the world's data", async ({
  openTable,
  server,
}) => {
  const table = await openTable({ world: "newera" });
  const gm = await table.join("Gamemaster");
  const sent = [];
  gm.on("request", (request) => request.url().includes("/v1/rooms/") && sent.push(request.postData()));
  await server.pair(gm);
  await about(
    gm,
    WREN,
    `void (await actor.createEmbeddedDocuments("Item", [
    ...(await ({ ${PLANT.newera} }).newera(api)), game.items.getName("Script: Thimble Spark").toObject()]))`,
  );
  await about(gm, WREN, "api.library.add(actor.items)");
  await openWindow(gm);
  await library(gm).locator("[data-scriptorium=reveal-all]").click();
  await button(gm.locator(".scriptorium-dialog"), "Reveal").click();

  const pages = [await about(gm, WREN, "api.library.link(actor)"), await calling(gm, "link()")];
  for (const address of pages) await expect.poll(() => read(address)).toContain("Thimble Spark");
  expect(sent.join()).not.toContain("Zqx");
  const player = await table.join("Player");
  for (const address of pages) expect(await sharedData(player)).not.toContain(address.split("/").at(-2));
  expect(await calling(player, "link()")).toBe("gm-only");
});

test("a page follows what is revealed and concealed, outlasts a reload, and goes with its character", async ({
  openTable,
  server,
}) => {
  const gm = await (await openTable({ world: "newera" })).join("Gamemaster");
  expect(await calling(gm, "link()")).toBe("not-paired");
  await server.pair(gm);
  await stock(gm, "Thimble Spark", "Flinch Ward");
  const [revealed, own] = [await calling(gm, "link()"), await about(gm, WREN, "api.library.link(actor)")];
  await openWindow(gm);
  await select(gm, "Flinch Ward");
  await button(preview(gm), /^Reveal/).click();
  await expect.poll(() => read(revealed)).toContain("Flinch Ward");
  expect(await read(revealed)).not.toContain("Thimble Spark");
  await button(preview(gm), /^(Conceal|Hide)/).click();
  await expect.poll(() => read(revealed)).not.toContain("Flinch Ward");

  await gm.reload();
  await started(gm);
  expect(await calling(gm, "link()")).toBe(revealed);
  await about(gm, WREN, "void (await actor.delete())");
  await sync(gm);
  expect(await read(own)).toBe("404");
});
