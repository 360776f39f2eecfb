/** What we assume of the browser and of Foundry, under any game system. */

import { MODULE } from "../../base/module";
import { HOUR } from "../../base/seconds";
import { say } from "../../base/words";
import type { Check, Expect } from "../../contracts/checks";
import { core } from "../../core";
import { coreReady } from "../../core/parts";
import { facesOf, rollDice } from "../../engine/actions/dice";
import { addressOf } from "../../engine/cards/audience";
import { currentRollMode, onRenderMessage, postMessage, ROLL_MODES } from "../../foundry/chat";
import { flagPath, rawFlag, withUpdates } from "../../foundry/flags";
import { createWorldPack, packDocuments, watchWorldPack, writeToPack } from "../../foundry/packs";
import { cleanHtml } from "../../ui/clean-html";
import { render } from "../../ui/templates";
import { libraryPart } from "../library/core";
import { appearing, needed } from "./check";
import { probeSetting } from "./probe-setting";
import { marked, PACK } from "./scratch";

/** Text that merging, dot expansion or sanitising would change. */
export const AWKWARD_TEXT = JSON.stringify({ "a.b": "<b onclick='x'>é & ü</b>", "-=c": null });

async function wasm(expect: Expect): Promise<void> {
  await Promise.all([coreReady(), libraryPart.load()]);
  libraryPart.exports();
  expect("derivedId", /^[A-Za-z0-9]{16}$/.test(core.derivedId("check", "id")));
  expect("duration", core.duration(HOUR).includes("SCRIPTORIUM"), false);
}

async function dice(expect: Expect): Promise<void> {
  const roll = await rollDice({ sides: 20, keep: "higher" }, 3, true);
  const faces = facesOf(roll);
  expect("faces", faces.length, 2);
  expect("total", roll.total, Math.max(...faces) + 3);
}

async function chat(expect: Expect): Promise<void> {
  const _id = foundry.utils.randomID();
  const label = say("Checkup.Name");
  const content = await render("button", { action: "check", command: AWKWARD_TEXT, name: label, label });
  let drawn: HTMLElement | undefined;
  const stop = onRenderMessage((message, html) => {
    if (message.id === _id) drawn = html;
  });
  try {
    const message = needed(
      await postMessage(
        marked({ _id, content, ...addressOf({ type: "whisper", gms: true, users: [], blind: false }) }),
      ),
    );
    expect("keepId", message.id, _id);
    expect("whisper", message.whisper.includes(game.user.id));
    expect("currentRollMode", ROLL_MODES.includes(currentRollMode()));
    expect("onRenderMessage", (await appearing(() => drawn)) instanceof HTMLElement);
    const button = drawn?.querySelector<HTMLElement>("button[data-scriptorium=check]");
    expect("data-value", button?.dataset.value, AWKWARD_TEXT);
    expect("aria-label", button?.ariaLabel, label);
  } finally {
    stop();
  }
}

async function compendium(expect: Expect): Promise<void> {
  const name = say("Checkup.Name");
  const pack = await createWorldPack(PACK, name);
  const _id = foundry.utils.randomID();
  const heard: string[] = [];
  const stop = watchWorldPack(PACK, (ids) => heard.push(...ids));
  try {
    await writeToPack(pack, "create", [{ _id, name, [flagPath("dotted")]: AWKWARD_TEXT }]);
    expect("index", pack.index.has(_id));
    expect("dotted key", rawFlag(needed((await packDocuments(pack, [_id]))[0]), "dotted"), AWKWARD_TEXT);
    heard.length = 0;
    await writeToPack(pack, "update", [withUpdates({ _id }, { [flagPath("probe")]: AWKWARD_TEXT })]);
    expect("watchWorldPack", await appearing(() => heard.includes(_id)));
    const [cached] = await packDocuments(pack, [_id]);
    expect("flags", rawFlag(needed(cached), "probe"), AWKWARD_TEXT);
    expect("_id__in", (await pack.getDocuments({ _id__in: [_id] })).length, 1);
  } finally {
    stop();
  }
}

/** The set-up and the revealed entries are JSON kept as text, which Foundry must not parse on the way. */
async function worldSetting(expect: Expect): Promise<void> {
  await probeSetting.set(AWKWARD_TEXT);
  expect("text", probeSetting.get(), AWKWARD_TEXT);
  const stored = game.settings.storage.get("world") as unknown as Collection<Setting>;
  await stored.find(({ key }) => key === `${MODULE}.probe`)?.delete();
}

function browser(expect: Expect): void {
  expect("DOMPurify", cleanHtml("<p onclick='x'>a</p>"), "<p>a</p>");
  expect("BroadcastChannel", typeof BroadcastChannel, "function");
  expect("getRandomValues", crypto.getRandomValues(new Uint8Array(4)).length, 4);
  expect("localStorage", typeof localStorage.length, "number");
  expect("serverTime", Number.isFinite(game.time.serverTime));
  expect("worldTime", Number.isFinite(game.time.worldTime));
}

export const platformChecks: Check[] = [
  { name: "wasm", run: wasm },
  { name: "browser", run: browser },
  { name: "dice", run: dice },
  { name: "chat", run: chat },
  { name: "setting", run: worldSetting },
  { name: "compendium", run: compendium },
];
