import { expect, test } from "../library/server.ts";
import { syncBar, tryPairing } from "../library/sync-steps.ts";
import { dialog } from "../play.ts";

test("pairing waits while the browser asks whether it may call the local network", async ({
  openTable,
  server,
}) => {
  const table = await openTable({ world: "newera" });
  const gm = await table.join("Gamemaster", (page) => page.clock.install());
  // A browser holds the request until its question is answered.
  const asked = new Promise((resolve) => gm.route("**/v1/pair", resolve));
  await tryPairing(gm, server.url, await server.invite());
  const route = await asked;
  await gm.clock.fastForward("01:00");
  await route.continue();
  await expect(dialog(gm)).toHaveCount(0);
  await expect(await syncBar(gm)).toContainText("Campaign");
});
