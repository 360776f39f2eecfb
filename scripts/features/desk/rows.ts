/** The context of the rows in `templates/desk/window.hbs`. */

import type { KeyPart } from "../../base/words";
import { say } from "../../base/words";
import type { Entry } from "../../contracts/desk";
import type { Command } from "../../core";
import { nameOf } from "../../foundry/visibility";
import type { RosterRow } from "./roster";

/** What a row's command button holds. */
export interface Order {
  uuid: string;
  command: Command;
}

const about = (name: string, message: string) => say("About", { name, message });

function entryContext(actor: Actor, entry: Entry) {
  const subject = [nameOf(actor), entry.text].join(say("Comma"));
  const buttons = (entry.buttons ?? []).map(({ label, command }) => ({
    label,
    name: about(label, subject),
    command: JSON.stringify({ uuid: actor.uuid, command } satisfies Order),
  }));
  return { ...entry, buttons };
}

export function requestsContext({ actor, requests }: RosterRow) {
  return requests.map((entry) => ({ ...entryContext(actor, entry), uuid: actor.uuid, who: nameOf(actor) }));
}

export function rowContext({ actor, entries, last, problem, unfinished }: RosterRow, chosen: boolean) {
  const name = nameOf(actor);
  const tool = (action: string, icon: string, key: KeyPart<"Desk.">, closed = false) => {
    const label = say(`Desk.${key}`);
    return { action, icon, label, name: about(label, name), closed };
  };
  return {
    uuid: actor.uuid,
    name,
    scene: actor.token?.parent?.name,
    chosen,
    problem,
    unfinished,
    entries: entries.map((entry) => entryContext(actor, entry)),
    tools: [
      tool("panel", "feather-pointed", "Panel"),
      tool("log", "scroll", "Log"),
      tool("undo", "rotate-left", "Undo.Name", !last),
      tool("correct", "pen", "Correct.Name", problem !== undefined),
    ],
  };
}
