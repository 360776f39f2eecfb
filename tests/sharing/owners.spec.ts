import { accept } from "../dolmenwood/learning-steps.ts";
import { expect, test } from "../library/server.ts";
import { add, expectEverywhere, listed, sync, syncBar } from "../library/sync-steps.ts";
import { button, dialog } from "../play.ts";
import { calling, openSharing, read } from "./steps.ts";

async function twoWorlds(openTable, server, role = "editor") {
  const owner = await (await openTable({ world: "newera" })).join("Gamemaster");
  const other = await (await openTable({ world: "newera-abroad" })).join("Gamemaster");
  await server.pair(owner, "owner");
  await calling(other, `pair("${server.url}", "${await calling(owner, `invite("${role}")`)}")`);
  await sync(other);
  return { owner, other };
}

test("a revoked world and a revoked link stay revoked when an older backup is restored", async ({
  openTable,
  server,
}) => {
  const { owner, other } = await twoWorlds(openTable, server);
  const address = await calling(owner, "link()");
  const backup = await server.backUp();
  await button(await openSharing(owner, "Reading room"), "Revoke the link: Revealed library").click();
  await accept(owner);
  await button(await openSharing(owner, "Worlds"), /^Revoke NewEra/).click();
  await accept(owner);
  await expect.poll(() => calling(other, "sync()")).toBe("unauthorised");

  await owner.context().route("**/v1/**", (route) => route.abort());
  await server.restore(backup);
  expect(await calling(other, "sync()")).toBeUndefined();
  expect(await read(address)).toContain("Revealed library");
  await owner.context().unrouteAll();
  await sync(owner);
  expect(await calling(other, "sync()")).toBe("unauthorised");
  expect(await read(address)).toBe("404");
});

test("a role that an owner changes takes effect, and what a reader wrote stays its own", async ({
  openTable,
  server,
}) => {
  const { owner, other } = await twoWorlds(openTable, server, "reader");
  expect([await calling(other, "link()"), await calling(other, `invite("reader")`)]).toEqual([
    "read-only",
    "not-owner",
  ]);
  await add(other, "Private Whistle");
  await (await openSharing(owner, "Worlds")).getByLabel(/Role of .*Far Harbour/).selectOption("owner");
  await expect.poll(() => sync(other).then(() => calling(other, `invite("reader")`))).not.toBe("not-owner");
  await sync(other);
  await expect(button(await syncBar(other), "Worlds…")).toBeVisible();
  await add(other, "Public Whistle");
  await expectEverywhere([owner], ["Public Whistle"]);
  expect(await listed(other)).toHaveLength(2);
});

test("the last owner is not removed by a change of role, by pairing again, or by Unpair unwarned", async ({
  openTable,
  server,
}) => {
  const { owner } = await twoWorlds(openTable, server);
  const role = (await openSharing(owner, "Worlds")).getByLabel(/Role of .*Reading Room/);
  await role.selectOption("reader");
  await expect(owner.locator("#notifications")).toContainText("must keep an owner");
  await expect(role).toHaveValue("owner");
  expect(await calling(owner, `pair("${server.url}/#${await server.invite()}")`)).toBe("last-owner-pairs");
  await button(await syncBar(owner), "Unpair").dispatchEvent("click");
  await expect(dialog(owner)).toContainText("No other world is known to own");
  await button(dialog(owner), "Cancel").click();
  expect(await calling(owner, `invite("chief")`)).toBe("bad-command");
});

test("the only owner moves to another address of its server, and keeps its role and its links", async ({
  openTable,
  server,
}) => {
  const table = await openTable({ world: "newera" });
  const owner = await table.join("Gamemaster");
  await server.pair(owner, "owner");
  const link = await calling(owner, "link()");
  await owner.route("**/proxied/**", (route) =>
    route.continue({ url: route.request().url().replace("/proxied", "") }),
  );
  await button(await openSharing(owner, "Worlds"), "Change address…").click();
  await dialog(owner).getByLabel("Address").fill(new URL(owner.url()).origin);
  await button(dialog(owner), "Change").click();
  await expect(dialog(owner)).toContainText("not as a Scriptorium server");
  await dialog(owner).getByLabel("Address").fill(`${server.url}/proxied`);
  await accept(owner);
  expect(await calling(owner, "link()")).toBe(link.replace("/read/", "/proxied/read/"));
  expect(await calling(owner, `invite("reader")`)).toMatch(/^\w{4}-\w{4}-\w{4}$/);
});
