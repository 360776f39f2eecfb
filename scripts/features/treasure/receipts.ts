/** A card for the GM that lists what was made, and can take it back. */

import * as v from "valibot";
import type { Data } from "../../base/module";
import { ifReadable } from "../../base/refused";
import { notify, say } from "../../base/words";
import type { Integration } from "../../contracts/integration";
import { core, coreLoaded, coreReady } from "../../core";
import { addressOf } from "../../engine/cards/audience";
import { placeItems } from "../../engine/handing-over";
import { takenMark } from "../../engine/offers/marks";
import { fingerprint } from "../../engine/writing/created-items";
import { writePlan } from "../../engine/writing/transaction";
import { writtenAt } from "../../engine/writing/values";
import { removal } from "../../engine/writing/writes";
import { onRenderMessage, postMessage } from "../../foundry/chat";
import { writeItems } from "../../foundry/documents";
import { hasFlag, ownFlag, withUpdates } from "../../foundry/flags";
import { onButtons } from "../../ui/buttons";
import { render } from "../../ui/templates";
import { thingName } from "../reading/things";

export const TREASURE_ICON = "fa-solid fa-gem";

/** Each item's UUID, and its fingerprint as it was made. */
const receipt = ownFlag("receipt", 1, { items: v.array(v.tuple([v.string(), v.string()])) });

export async function placeTreasure(
  integration: Integration,
  list: Data[],
  place: Actor | Folder | null,
): Promise<void> {
  const items = (await placeItems(integration, list, place)).flatMap(
    (uuid) => (writtenAt(uuid) as Item | undefined) ?? [],
  );
  const content = await render("receipt", {
    title: core.inert(say("Treasure.Receipt", { name: place?.name ?? say("Source.Sidebar") })),
    names: items.map(({ name }) => core.inert(name)),
  });
  const message = {
    content,
    speaker: { alias: game.user.name },
    ...addressOf({ type: "whisper", gms: true, users: [], blind: false }),
  };
  await postMessage(
    withUpdates(message, receipt.update({ items: items.map((item) => [item.uuid, fingerprint(item)]) })),
  );
}

/** What has been edited, moved or taken since stays. */
async function takeBack(integration: Integration, message: ChatMessage): Promise<void> {
  const made = receipt.read(message)?.items ?? [];
  const untouched = () =>
    made.flatMap(([uuid, print]) => {
      const item = writtenAt(uuid);
      return item instanceof Item && fingerprint(item) === print && !takenMark(uuid) ? item : [];
    });
  const items = untouched();
  const actor = items[0]?.actor;
  if (actor)
    await writePlan(integration, actor, () => ({
      action: foundry.utils.randomID(),
      writes: untouched().map(removal),
    }));
  else
    await writeItems(
      null,
      "delete",
      items.flatMap(({ id }) => id ?? []),
    );
  await message.delete();
  notify("info", say("Treasure.TakenBack", { count: items.length, kept: made.length - items.length }));
}

/** The spells are not stored in the card, which Foundry sends to every player's browser. */
function drawSpells(integration: Integration, message: ChatMessage, html: HTMLElement): void {
  const { items = [] } = ifReadable(() => receipt.read(message)) ?? {};
  for (const [at, line] of html.querySelectorAll(".scriptorium-line").entries()) {
    const item = writtenAt(items[at]?.[0] ?? "");
    if (!(item instanceof Item)) continue;
    const { name, contents } = thingName(integration, item);
    line.innerHTML = `${name} <span class="scriptorium-detail">${contents}</span>`;
  }
}

export function installReceipts(integration: Integration): void {
  onRenderMessage((message, html) => {
    if (!game.user.isGM || !hasFlag(message, receipt.name)) return;
    onButtons(html, { "take-back": () => takeBack(integration, message) }, coreReady);
    void coreLoaded().then(() => drawSpells(integration, message, html));
  });
}
