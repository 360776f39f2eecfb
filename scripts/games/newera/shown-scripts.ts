/** A script shown in chat, such as a carving on a wall. The message holds a whole copy of the script. */

import { core } from "../../core";
import { flagPath, hasFlag, rawFlag, withUpdates } from "../../flags";
import { ownActors } from "../../foundry/actors";
import { addressed, currentRollMode, onRenderMessage, postMessage } from "../../foundry/chat";
import { update } from "../../foundry/documents";
import type { Data } from "../../module";
import { refusal, reporting } from "../../refused";
import { copies } from "../../spells/copies";
import { onButtons } from "../../ui/buttons";
import { perform } from "../../ui/perform";
import { say } from "../../words";
import type { NeweraGame } from ".";
import type { ScriptHolder } from "./character";
import { script, shown } from "./flags";
import { scriptItem } from "./inscribing";

function contents(holder: ScriptHolder): Data {
  return Object.fromEntries([script, copies].map(({ name }) => [flagPath(name), rawFlag(holder, name)]));
}

export async function show(item: Item): Promise<void> {
  const written = script.read(item);
  if (!written) throw refusal("missing-script");
  if (!item.isOwner) throw refusal("not-owner", { name: item.name });
  const speaker = item.actor ? ChatMessage.getSpeaker({ actor: item.actor }) : { alias: game.user.name };
  const message = { content: core.scriptCard(item.name, written), speaker };
  const flagged = withUpdates(message, contents(item), shown.update({ name: item.name, withdrawn: false }));
  await postMessage(addressed(flagged, currentRollMode()));
}

function learner(rules: NeweraGame): Actor {
  const [actor, another] = ownActors().filter((actor) => rules.adapter.isCharacter(actor));
  if (!actor || another) throw refusal("choose-character");
  return actor;
}

function enliven(rules: NeweraGame, message: ChatMessage, card: HTMLElement): void {
  const { name, withdrawn } = shown.read(message) ?? { name: "", withdrawn: true };
  if (withdrawn) {
    card.classList.add("scriptorium-withdrawn");
    card.querySelector(".scriptorium-buttons")?.replaceChildren(say("NewEra.Script.Withdrawn"));
    return;
  }

  if (!message.isAuthor && !game.user.isGM) card.querySelector("[data-scriptorium=withdraw]")?.remove();
  onButtons(card, {
    "learn-shown": (_, event) =>
      perform(rules, learner(rules), { type: "learn", script: message.uuid }, event),
    withdraw: () => update(message, shown.update({ name, withdrawn: true })),
  });
  card.draggable = true;
  card.addEventListener("dragstart", (event) => {
    const data = scriptItem(rules.adapter, { name, ...contents(message) });
    event.dataTransfer?.setData("text/plain", JSON.stringify({ type: "Item", data }));
  });
}

export function installShownScripts(rules: NeweraGame): void {
  onRenderMessage((message, html) => {
    const card = html.querySelector<HTMLElement>(".scriptorium-card");
    if (card && hasFlag(message, shown.name)) void reporting(() => enliven(rules, message, card));
  });
}
