/** Handing out without a mouse. */

import { refusal } from "../../../base/refused";
import { say } from "../../../base/words";
import type { Integration } from "../../../contracts/integration";
import { actorAt, ownActors } from "../../../foundry/actors";
import { ask } from "../../../ui/dialog";
import { handOut } from "../items";
import { current } from "./amending";
import { nameOf } from "./names";
import { alphabetical } from "./rows";

export async function give(integration: Integration, id: string): Promise<void> {
  const party = (actor: Actor) => Number(actor.hasPlayerOwner);
  const others = game.actors.contents.toSorted((a, b) => party(b) - party(a) || alphabetical(a.name, b.name));
  // Selected tokens come first. With none, a GM's own actors are all of them.
  const selected = canvas?.tokens?.controlled.length ? ownActors() : [];
  const actors = [...new Set([...selected, ...others])].filter(
    (actor) => integration.adapter.hasInventory?.(actor) ?? true,
  );
  if (actors.length === 0) throw refusal("nobody-to-give-to");
  const uuid = await ask("library-give", {
    title: say("Library.Window.Give.Title", { name: nameOf(current(id)) }),
    icon: "fa-solid fa-hand-holding",
    submit: say("Library.Window.Give.Submit"),
    template: "select",
    context: {
      name: "actor",
      label: say("Library.Window.Give.Actor"),
      options: actors.map(({ uuid, name }) => ({ value: uuid, label: name })),
    },
    read: ({ actor }: { actor: string }) => actor,
  });
  if (!uuid) return;
  const actor = actorAt(uuid);
  if (!actor) throw refusal("missing-document");
  await handOut(integration, current(id), actor);
}
