/** Every secret holds a marker. The GM clicks at random, and no marker may ever reach a player's or an observer's page. */
import { isClaimed } from "../play.ts";
import { observed } from "../seams/steps.ts";
import { expect, test } from "../table.ts";
import { PLANT } from "./markers.ts";
import { GAMES, SEED, seat } from "./players.ts";

const ROUNDS = 30;
const CLICKS_IN_A_ROUND = 10;
const HIDDEN = "Zqx Lurker";

/** A blind Meditate is made at +77. */
const MARKER = /Zqx|\+77|Meditation Level (7[89]|[89]\d|10\d)\b|"level":(7[89]|[89]\d|10\d)\b/;

/** Runs in a watcher's page. It looks at every change of what Scriptorium draws, and of the chat log. */
function watch([name, source]) {
  const actor = game.actors.getName(name);
  globalThis.leaks = [];
  globalThis.looks = 0;
  const look = () => {
    const parts = document.querySelectorAll("#chat-log, #notifications, .scriptorium-panel, .window-title");
    const texts = [
      ...[...parts].map(({ outerHTML }) => outerHTML),
      ...actor.items.map(({ name }) => name),
      JSON.stringify(game.modules.get("scriptorium").api.view(actor)),
    ];
    for (const text of texts) {
      const at = text.search(new RegExp(source));
      if (at >= 0) leaks.push(text.slice(Math.max(0, at - 200), at + 100));
    }
    looks++;
  };
  new MutationObserver(look).observe(document.body, { subtree: true, childList: true, characterData: true });
  actor.sheet.render(true);
}

for (const [world, { goals, settings, characters, ...scenario }] of Object.entries(GAMES)) {
  test(`no secret reaches a player or an observer while the GM clicks at random in ${world}`, async ({
    openTable,
  }) => {
    test.slow();
    const [name] = characters;
    const edit = (data) => {
      observed(data);
      data.settings = { ...data.settings, ...settings };
      data.actors.push({
        ...structuredClone(data.actors[0]),
        _id: "actorHidden00001",
        name: HIDDEN,
        ownership: { default: 0 },
      });
    };
    const table = await openTable({ world, edit });
    const planter = await table.join("Gamemaster");
    await planter.evaluate(`(async () => {
      const character = game.actors.getName("${name}");
      const holders = await ({ ${PLANT[world]} }).${world}(game.modules.get("scriptorium").api, character);
      await Item.createDocuments(holders);
      for (const actor of [character, game.actors.getName("${HIDDEN}")]) await actor.createEmbeddedDocuments("Item", holders);
    })()`);
    await expect.poll(() => table.session.snapshot().Actor.some(isClaimed)).toBe(false);
    await planter.close();

    const log = [];
    const gm = await seat(
      table,
      "Gamemaster",
      SEED,
      { ...scenario, characters: [name, name, HIDDEN], secretive: true },
      log,
    );
    const watchers = [await table.join("Player"), await table.join("Guest")];
    for (const page of watchers) {
      await page.addStyleTag({ content: "body { display: none !important }" });
      await page.evaluate(watch, [name, MARKER.source]);
    }
    for (let round = 0; round < ROUNDS; round++) {
      await gm({ change: round % 3 === 0, upheavals: 1, clicks: CLICKS_IN_A_ROUND });
      for (const page of watchers)
        expect(
          await page.evaluate("leaks.slice(0, 1)"),
          `SEED=${SEED}\n${log.slice(-12).join("\n")}`,
        ).toEqual([]);
    }
    expect(log.join("\n")).toContain(`open ${HIDDEN}`);
    for (const page of watchers) expect(await page.evaluate("looks")).toBeGreaterThan(ROUNDS);
  });
}
