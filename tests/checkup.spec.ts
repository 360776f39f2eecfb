import type { Page } from "@playwright/test";
import { button, dialog, openSheet } from "./play.ts";
import { expect, rig, started, test } from "./table.ts";

const GAMES = [
  { world: "newera", count: 22, hero: "Odile Varga", place: '.tab[data-tab="magic"]', sides: 20 },
  { world: "dolmenwood", count: 24, hero: "Odo Quillfeather", place: ".tab-magic", sides: 6 },
];

const report = (page: Page) => page.locator(".scriptorium-checkup").last();
const notices = (page: Page) => page.locator(".notification", { hasText: "cannot find the place" });

async function reload(page: Page) {
  await page.reload();
  await started(page);
}

async function openSettings(page: Page) {
  await page.getByRole("tab", { name: /Settings/ }).click();
  await button(page, "Configure Settings").click();
}

async function begin(page: Page) {
  await openSettings(page);
  await button(page.locator("#settings-config"), "Check this world").click();
}

async function check(page: Page): Promise<string> {
  await begin(page);
  return report(page).getByLabel("Report").inputValue({ timeout: 120_000 });
}

const failures = (text: string) => text.split("\n").filter((line) => line.startsWith("FAIL"));

for (const { world, count, hero, place, sides } of GAMES) {
  test(`${world}: every check passes after bad dice and a closed tab, and the world is as it was`, async ({
    openTable,
    systems,
  }) => {
    test.slow();
    const table = await openTable({ world, insecure: true, generation: systems ? undefined : 14 });
    const page = await table.join("Gamemaster");
    const stored = async () => [table.session.snapshot(), await page.evaluate("game.time.worldTime")];
    const before = await stored();

    await page.evaluate(`Hooks.on("scriptorium.act", (_, { faces }) => {
      if (faces.length > 0) Actor.implementation.prototype.update = () => new Promise(() => (window.stalled = true));
    })`);
    await begin(page);
    await page.waitForFunction("window.stalled");
    await reload(page);
    expect(await stored()).not.toEqual(before);

    // The first two faces go to the check of the dice.
    await rig(page, [1, 1, 1, 1], sides);
    await page.evaluate(`{
      const { evaluate } = Roll.prototype;
      Roll.prototype.evaluate = function (options) {
        window.prompted ||= options?.allowInteractive !== false;
        return evaluate.call(this, options);
      };
      document.addEventListener("copy", ({ target }) => {
        window.copied = target.value.slice(target.selectionStart, target.selectionEnd);
      });
    }`);
    const text = await check(page);
    expect(failures(text)).toEqual([]);
    expect(text).toContain(`All ${count - Number(table.real && world === "dolmenwood")} checks passed.`);
    expect(text).toMatch(/Foundry: 1\d.*\nSystem: \S+ \d.*\nScriptorium: \d.*\nBrowser: .*Chrome/);
    expect(text).toContain("Origin: plain http");
    expect(await page.evaluate("window.prompted")).toBe(false);

    await button(report(page), "Copy").click();
    await expect(report(page)).toContainText("Copied.");
    expect(await page.evaluate("window.copied")).toBe(text);

    expect(await stored()).toEqual(before);
  });

  test(`${world}: broken assumptions fail their own checks, and moved markup gives one notice`, async ({
    openTable,
  }) => {
    test.slow();
    const table = await openTable({ world });
    const page = await table.join("Gamemaster");
    // Ahead of the module's own listener, as if the system's template had changed.
    const moveMarkup = (at: Page) =>
      at.evaluate(`for (const hook of ["renderNewEraActorSheet", "renderDolmenSheet"]) {
        Hooks.on(hook, ({ element }) => (element.jquery ? element[0] : element).querySelector('${place}')?.remove());
        Hooks.events[hook].unshift(Hooks.events[hook].pop());
      }`);
    const openByHeader = async (at: Page) => {
      const sheet = await openSheet(at, hero);
      if (world === "dolmenwood") await sheet.locator('[data-action="toggleControls"]').click();
      await sheet.locator('.scriptorium-open, [data-action="scriptoriumOpen"]').click();
      await expect(at.locator(".scriptorium-window .scriptorium-panel button").first()).toBeVisible();
    };

    await moveMarkup(page);
    await page.evaluate(`{
      Hooks.on("preCreateChatMessage", (message) => {
        message.updateSource({ content: message.content.replaceAll("data-value", "title") });
      });
      Object.defineProperty(window, "BroadcastChannel", {
        get() { throw new Error("Gamemaster may not reach " + location.href); },
      });
    }; null`);
    const text = await check(page);
    expect(failures(text)).toEqual([
      expect.stringMatching(/what the library needs \(Error: \[hidden\] may not reach \[hidden\]\)/),
      expect.stringMatching(/Chat keeps our buttons \(data-value: expected/),
      expect.stringMatching(/character's sheet .*panel: expected true, found false/),
    ]);
    await expect(report(page).getByRole("listitem").first()).toContainText("FAIL");
    await expect(notices(page)).toHaveCount(1);

    await reload(page);
    await moveMarkup(page);
    await openByHeader(page);
    await expect(notices(page)).toHaveCount(0);

    await page.evaluate("game.settings.set('scriptorium', 'misplacedIn', '0.0.1').then(() => null)");
    const player = await table.join("Player");
    await moveMarkup(player);
    await openByHeader(player);
    await expect(notices(player)).toHaveCount(0);
    await openSettings(player);
    await expect(player.locator("#settings-config")).toBeVisible();
    await expect(button(player, "Check this world")).toHaveCount(0);

    await page.evaluate(`void game.actors.getName("${hero}").sheet.render()`);
    await expect(notices(page)).toHaveCount(1);
  });
}

test("a world that is not set up, or can make no script, fails, and every broken character is named", async ({
  openTable,
}) => {
  const page = await (await openTable({ world: "homebrew" })).join("Gamemaster");
  await button(dialog(page), "Cancel").click();
  expect(failures(await check(page))).toEqual([
    expect.stringContaining("Scriptorium is not set up for Plainsheet"),
  ]);

  const types = { actor: ["hero"], spell: ["power"], gear: "thing" };
  const definition = {
    apiVersion: 1,
    id: "plainsheet",
    ruleset: "newera",
    types,
    paths: { level: "system.gone", spellLevel: "system.gone" },
  };
  await page.evaluate(
    (text) => game.settings.set("scriptorium", "setup", text).then(() => null),
    JSON.stringify({ version: 1, definitions: [definition] }),
  );
  await reload(page);
  expect(failures(await check(page))).toEqual([
    expect.stringMatching(/Every character.*Isolde Finch.*Barnaby Quill/),
    expect.stringMatching(/A script or a book can be made.*has nothing at system.gone/),
  ]);
});
