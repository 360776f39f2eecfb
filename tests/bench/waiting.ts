/** What a user waits for on a hosted Foundry: real clicks, on a line that takes 150 ms each way. */
import type { Browser, Locator, Page } from "@playwright/test";
import { openTable, rig, type Table } from "../../practice-table/drive.ts";
import type { Source, World } from "../../practice-table/protocol.ts";
import { about, button, dialog, must, openSheet } from "../play.ts";
import type { Figures } from "./statistics.ts";

const DELAY_MS = 150;
const [WREN, ODO] = ["Wren Ashdown", "Odo Quillfeather"];
const [PARTY, SPELLS] = [8, 45];

/** A request's place in the row is one more than that of any request that was answered before it was sent. */
const COUNTER = `{
  const request = game.socket.request.bind(game.socket);
  let [answered, pending] = [0, 0];
  const tally = { trips: 0, toCard: 0, msToCard: 0, bytes: 0, renders: 0 };
  let clickedAt = 0;
  addEventListener("click", () => (clickedAt = performance.now()), { capture: true });
  Hooks.on("renderActorSheet", () => tally.renders++);
  Hooks.on("renderActorSheetV2", () => tally.renders++);
  game.socket.request = async (message) => {
    const place = answered + 1;
    tally.bytes += new Blob([JSON.stringify(message)]).size;
    pending++;
    const answer = await request(message).finally(() => pending--);
    tally.trips = answered = Math.max(answered, place);
    if (message.write?.documentName === "ChatMessage")
      Object.assign(tally, { toCard: place, msToCard: performance.now() - clickedAt });
    return answer;
  };
  globalThis.takeTally = async () => {
    for (let calm = 0; calm < 10; calm = pending > 0 ? 0 : calm + 1) await new Promise((go) => setTimeout(go, 50));
    const taken = { ...tally };
    for (const key in tally) tally[key] = answered = 0;
    return taken;
  };
}; null`;

type Tally = Record<"trips" | "toCard" | "msToCard" | "bytes" | "renders", number>;

async function seat(table: Table, user: string) {
  const page = await table.join(user);
  await page.evaluate(COUNTER);
  const line = table.session.line(user);
  const measure = async (target: Locator, modifiers: "Shift"[] = []): Promise<Tally> => {
    await page.evaluate("takeTally()");
    line.delay = DELAY_MS;
    await target.click({ modifiers });
    const tally = await page.evaluate<Tally>("takeTally()");
    line.delay = 0;
    if (tally.toCard === 0) throw new Error(`No card came of ${target}`);
    return tally;
  };
  return { page, measure };
}

async function panelOf(page: Page, name: string): Promise<Locator> {
  const sheet = await openSheet(page, name);
  await sheet.locator('nav [data-tab*="magic" i]').first().click();
  return sheet.locator(".scriptorium-panel");
}

async function newera(table: Table) {
  const { page, measure } = await seat(table, "Player");
  for (let seconds = 1; seconds <= 50; seconds++) await must(page, WREN, { type: "pass-time", seconds });
  const script = `api.scriptData(game.items.getName("Thimble Spark"))`;
  await about(page, WREN, `void (await actor.createEmbeddedDocuments("Item", [${script}]))`);
  const panel = await panelOf(page, WREN);
  await rig(page, [14, 12, 2]);
  const meditate = await measure(button(panel, "Meditate"), ["Shift"]);
  return { meditate, learn: await measure(button(panel, "Learn Thimble Spark"), ["Shift"]) };
}

async function dolmenwood(table: Table) {
  const { page, measure } = await seat(table, "Player");
  const adopt = await measure(button(await panelOf(page, "Caster 1"), "Put my spells into books"));
  await page.evaluate(`game.actors.getName("Caster 1").sheet.close().then(() => null)`);
  await must(page, ODO, { type: "adopt" });
  const panel = await panelOf(page, ODO);
  await button(panel, "Memorise").click();
  await dialog(page).locator("select").first().selectOption({ label: "Bark Ward" });
  const memorise = await measure(button(dialog(page), "Memorise"));
  const cast = await measure(button(panel, /^Cast Bark Ward/), ["Shift"]);

  const gm = await seat(table, "Gamemaster");
  await gm.page.getByRole("tab", { name: "Actors", exact: true }).click();
  await button(gm.page, "GM's desk").click();
  await button(gm.page.locator(".scriptorium-desk"), "Grant downtime").click();
  return { adopt, memorise, cast, party: await gm.measure(button(dialog(gm.page), "Grant downtime")) };
}

/** The players have eight casters, of whom one knows 45 spells. */
function crowd(world: World): void {
  const odo = world.actors.find(({ name }) => name === ODO) as Source & { items: Source[] };
  const spell = odo.items.find(({ name }) => name === "Bark Ward");
  const spells = Array.from({ length: SPELLS }, (_, at) => ({
    ...spell,
    _id: undefined,
    name: `Ward ${at}`,
  }));
  const others = odo.items.filter(({ type }) => type !== spell?.type);
  const casters = Array.from({ length: PARTY - 1 }, (_, at) => ({
    ...odo,
    _id: `caster000000000${at}`,
    name: `Caster ${at + 1}`,
    items: at === 0 ? [...others, ...spells] : odo.items,
  }));
  world.actors = [odo, ...casters];
  world.scenes = [];
}

export async function measureWaiting(browser: Browser): Promise<Figures> {
  const systems = process.env.SYSTEMS_DIR;
  const first = await openTable(browser, { world: "newera" }, systems);
  const { meditate, learn } = await newera(first).finally(first.close);
  const second = await openTable(browser, { world: "dolmenwood", edit: crowd }, systems);
  const { adopt, memorise, cast, party } = await dolmenwood(second).finally(second.close);
  const worst = (key: keyof Tally) => Math.max(...[meditate, learn, memorise, cast].map((one) => one[key]));
  return {
    trips_to_card: worst("toCard"),
    trips_to_end: worst("trips"),
    click_to_card_ms: worst("msToCard"),
    party_trips: party.trips,
    books_trips: adopt.trips,
    books_renders: adopt.renders,
    meditate_kb: meditate.bytes / 1000,
  };
}
