/** A script shown in chat, such as a carving on a wall. The message holds a whole copy of the script. */

import type { Data } from "../../base/module";
import { asRefusal, ifReadable, refusal, reporting } from "../../base/refused";
import { core } from "../../core";
import { table } from "../../engine/actions/situation";
import { addressOf } from "../../engine/cards/audience";
import { copies } from "../../engine/spells/copies";
import { actingCharacter } from "../../features/chat/acting-character";
import { giveCommand } from "../../features/panel/commands";
import { onRenderMessage, postMessage } from "../../foundry/chat";
import { update, written } from "../../foundry/documents";
import { flagPath, hasFlag, rawFlag, withUpdates } from "../../foundry/flags";
import { isHidden } from "../../foundry/visibility";
import { onButtons } from "../../ui/buttons";
import type { NeweraIntegration } from "./adapter";
import type { ScriptHolder } from "./character";
import { neweraCore } from "./core";
import { script, shown } from "./flags";
import { playersSight, readScript } from "./sight";

type Shown = NonNullable<ReturnType<typeof shown.read>>;

function contents(holder: ScriptHolder): Data {
  return Object.fromEntries([script, copies].map(({ name }) => [flagPath(name), rawFlag(holder, name)]));
}

/** The message's data for a script, whose card tells only what players may know. */
function showing({ adapter }: NeweraIntegration, holder: ScriptHolder, about: Shown): Data {
  const read = readScript(adapter, holder);
  if (!read) throw refusal("missing-script");
  const content = neweraCore.scriptCard(playersSight(about.name, read), about.withdrawn);
  return { content, ...contents(holder), ...shown.update(about) };
}

export async function show(integration: NeweraIntegration, item: Item): Promise<void> {
  const { actor, name, uuid } = item;
  if (!item.isOwner) throw refusal("not-owner", { name });
  if (actor && integration.adapter.isStored(item)) throw refusal("in-storage", { name });
  const speaker = actor && !isHidden(actor) ? ChatMessage.getSpeaker({ actor }) : { alias: game.user.name };
  const message = { speaker, ...addressOf(core.audience(table(integration))) };
  await postMessage(withUpdates(message, showing(integration, item, { name, item: uuid, withdrawn: false })));
}

/** The messages whose scripts are on show, with what each says of its script. */
export function onShow(): [ChatMessage, Shown][] {
  return game.messages.contents.flatMap((message) => {
    const about = ifReadable(() => shown.read(message));
    return about && !about.withdrawn ? [[message, about]] : [];
  });
}

export async function withdraw(
  integration: NeweraIntegration,
  message: ChatMessage,
  about: Shown,
): Promise<void> {
  written(await update(message, showing(integration, message, { ...about, withdrawn: true })), about.name);
}

/** Brings the cards that show an item up to date. One that does not name its item is known by the script's id. */
async function followEdit(integration: NeweraIntegration, item: Item): Promise<void> {
  const idOf = (holder: ScriptHolder) => ifReadable(() => script.read(holder))?.id;
  for (const [message, about] of onShow()) {
    const showsIt = about.item ? about.item === item.uuid : idOf(message) === idOf(item);
    if (showsIt && message.isOwner)
      await update(message, showing(integration, item, { ...about, name: item.name }));
  }
}

/** The card does not say for whom it was clicked, so a refusal does. */
async function learnFrom(
  integration: NeweraIntegration,
  message: ChatMessage,
  event: MouseEvent,
): Promise<void> {
  const actor = actingCharacter(integration);
  await giveCommand(integration, actor, { type: "learn", script: message.uuid }, event).catch((error) => {
    throw asRefusal(error).about(actor.name);
  });
}

function wireCard(integration: NeweraIntegration, message: ChatMessage, card: HTMLElement): void {
  const about = shown.read(message);
  if (!about || about.withdrawn) {
    card.classList.add("scriptorium-withdrawn");
    card.querySelector(".scriptorium-buttons")?.remove();
    return;
  }

  if (!message.isAuthor && !game.user.isGM) card.querySelector("[data-scriptorium=withdraw]")?.remove();
  onButtons(card, {
    "learn-shown": (_, event) => learnFrom(integration, message, event),
    withdraw: () => withdraw(integration, message, about),
  });
}

export function installShownScripts(integration: NeweraIntegration): void {
  Hooks.on("updateItem", (item, _, __, userId) => {
    if (userId === game.user.id && hasFlag(item, script.name))
      void reporting(() => followEdit(integration, item));
  });
  onRenderMessage((message, html) => {
    const card = html.querySelector<HTMLElement>(".scriptorium-card");
    if (card && hasFlag(message, shown.name)) void reporting(() => wireCard(integration, message, card));
  });
}
