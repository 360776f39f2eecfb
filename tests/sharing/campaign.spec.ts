import AxeBuilder from "@axe-core/playwright";
import { accept, knows, ODO } from "../dolmenwood/learning-steps.ts";
import { expect, test } from "../library/server.ts";
import { emptied, link, statBlock } from "../library/source-steps.ts";
import { LIBRARY_API, syncBar, tryPairing } from "../library/sync-steps.ts";
import { preview, select } from "../library/window-steps.ts";
import { about, button, dismissWelcome, must } from "../play.ts";
import { PLANT } from "../random/markers.ts";
import { rig } from "../table.ts";
import { openSharing, pasteInvitation, phone, picture, read, savedFiles, uploaded } from "./steps.ts";

test("from a first start, a book and its picture reach a second world, and a player's phone", async ({
  openTable,
  server,
  browser,
}) => {
  test.slow();
  const here = await openTable({ world: "dolmenwood" });
  const there = await openTable({
    world: "dolmenwood",
    edit: (world) => [emptied(world), Object.assign(world, { id: "far-side", title: "The Far Side" })],
  });
  const [home, away] = [await here.join("Gamemaster"), await there.join("Gamemaster")];
  for (const page of here.real ? [home, away] : [])
    await page.locator(".welcome-close-btn").dispatchEvent("click");
  await dismissWelcome(away);

  await server.kill();
  await server.start([]);
  const printedCode = () => /Pairing code: (\S+)/.exec(server.printed.join("\n"))?.[1];
  await expect.poll(printedCode).toBeDefined();
  await tryPairing(home, server.url, printedCode());
  await expect(await syncBar(home)).toContainText("Last sync");
  // It looks for a backup to make as it starts, and then once a minute.
  await server.kill();
  await server.start();
  const worlds = await openSharing(home, "Worlds");
  await expect(worlds).toContainText("Last backup:");
  await button(worlds, "Invite").click();
  await pasteInvitation(away, await worlds.getByRole("textbox", { name: "Invitation" }).inputValue());
  await expect(worlds.getByLabel("Role of The Far Side")).toHaveValue("editor");
  await expect(button(await syncBar(away), "Worlds…")).toHaveCount(0);

  await home.evaluate(
    async ([cover, map]) => {
      const { bookData, library } = game.modules.get("scriptorium").api;
      const spell = (name, description) => ({ name, type: "Spell", system: { rank: 1, description } });
      const other = await Item.create(spell("Ladle Ward", "<p>Spoons keep watch.</p>"));
      const words = `<p>A pan repeats @UUID[${other.uuid}]{its neighbour}.</p><img alt="A pan" src="${map}">`;
      const spells = [
        await Item.create(spell("Tin Echo", `${words}<section class="secret">Zqx block</section>`)),
      ];
      await library.add([other, await Item.create({ ...bookData({ name: "Cookery", spells }), img: cover })]);
    },
    [uploaded(here, "a cover.gif"), uploaded(here, "pan.gif")],
  );

  await select(away, "Cookery");
  await link(preview(away), "its neighbour").click();
  await expect(statBlock(away)).toContainText("Spoons keep watch.");
  await away.keyboard.press("Escape");
  await button(preview(away), "Give to…").click();
  await accept(away);
  expect(savedFiles(there).sort(Buffer.compare)).toEqual([picture("a cover.gif"), picture("pan.gif")]);
  expect(await about(away, ODO, `actor.items.getName("Cookery").img`)).toMatch(
    /^worlds\/far-side\/scriptorium\/\w{64}\.gif$/,
  );
  expect(
    await away.evaluate(`${LIBRARY_API}.add(game.actors.contents[0].items.getName("Cookery"))`),
  ).toMatchObject({ same: 1 });

  const spell = await about(away, ODO, "api.view(actor).books[0].pages[0].spell.key");
  await must(away, ODO, { type: "study", spell });
  await must(away, ODO, { type: "downtime", seconds: 86_400 });
  await about(
    away,
    ODO,
    `void (await actor.createEmbeddedDocuments("Item", await ({ ${PLANT.dolmenwood} }).dolmenwood(api, actor)))`,
  );
  const room = await openSharing(away, "Reading room");
  await button(room, `Make a link: ${ODO}`).click();
  await expect(room.getByRole("img", { name: `QR code: ${ODO}` })).toBeVisible();
  const address = await room.getByRole("textbox").inputValue();
  expect(await about(away, ODO, "api.library.link(actor)")).toBe(address);
  expect(await read(address)).toContain("Days worked: 1 of 7. Left: 6.");

  await must(away, ODO, { type: "downtime", seconds: 6 * 86_400 });
  await rig(away, [6], 6);
  await must(away, ODO, {
    type: "finish",
    project: await about(away, ODO, "api.view(actor).projects[0].project.id"),
  });
  expect(await knows(away, "Tin Echo")).toBe(true);
  await expect.poll(() => read(address)).toContain("Known spells");

  const page = await phone(browser, address);
  await expect(page.getByRole("main")).toContainText(/Cookery.*Known spells.*A pan repeats its neighbour/s);
  expect(await page.content()).not.toContain("Zqx");
  await page.getByAltText("A pan").scrollIntoViewIfNeeded();
  await expect(page.getByAltText("A pan")).toHaveJSProperty("naturalWidth", 1);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  }
  await page.getByRole("searchbox").fill("NEIGHBOUR");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { level: 3 })).toHaveText(["Tin Echo"]);
  await page.context().close();

  await button(room, `Revoke the link: ${ODO}`).click();
  await accept(away);
  await expect.poll(() => read(address)).toBe("404");
  expect(await about(away, ODO, "api.library.link(actor)")).not.toBe(address);

  await button(worlds, "Revoke The Far Side").click();
  await accept(home);
  await expect(await syncBar(away)).toContainText("does not know this browser's token");
});
