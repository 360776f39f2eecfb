import { refusal } from "../../../base/refused";
import { alphabetical } from "../../../base/text";
import { say } from "../../../base/words";
import type { Integration } from "../../../contracts/integration";
import { actorAt, ownActors } from "../../../foundry/actors";
import { ask } from "../../../ui/dialog";
import { handOut } from "../items/handing-out";
import { lastRecipient } from "../settings";
import { current } from "./amending";
import { nameOf } from "./names";

/** Handing out without a mouse, and binding spells into books. */

/** The context of `templates/select.hbs` for who gets something. Selected tokens come first, and then the last recipient. */
function recipientField({ adapter }: Integration, sidebar: boolean) {
  const party = (actor: Actor) => Number(actor.hasPlayerOwner);
  const others = game.actors.contents.toSorted((a, b) => party(b) - party(a) || alphabetical(a.name, b.name));
  // With no token selected, a GM's own actors are all of them.
  const selected = canvas?.tokens?.controlled.length ? ownActors() : [];
  const actors = [...new Set([...selected, ...others])].filter(
    (actor) => adapter.hasInventory?.(actor) ?? true,
  );
  const wanted = selected[0]?.uuid ?? lastRecipient.get();
  const options = actors.map(({ uuid, name }) => ({ value: uuid, label: name, selected: uuid === wanted }));
  if (sidebar) options.push({ value: "", label: say("Source.Sidebar"), selected: false });
  if (options.length === 0) throw refusal("nobody-to-give-to");
  return { name: "actor", label: say("Library.Window.Give.Actor"), options };
}

async function deliver(
  integration: Integration,
  ids: string[],
  uuid: string,
  binding?: string,
): Promise<void> {
  const actor = uuid ? actorAt(uuid) : null;
  if (actor === undefined) throw refusal("missing-document");
  await handOut(integration, ids.map(current), actor, binding);
  if (uuid) await lastRecipient.set(uuid);
}

/** One entry's name, or how many there are. */
export function nameOfAll(ids: string[]): string {
  return ids.length === 1
    ? nameOf(current(ids[0] ?? ""))
    : say("Library.Window.Several", { count: ids.length });
}

export async function give(integration: Integration, ids: string[]): Promise<void> {
  await ask("library-give", {
    title: say("Library.Window.Give.Title", { name: nameOfAll(ids) }),
    icon: "fa-solid fa-hand-holding",
    submit: say("Library.Window.Give.Submit"),
    template: "select",
    context: recipientField(integration, false),
    read: ({ actor }: { actor: string }) => actor,
    attempt: (uuid) => deliver(integration, ids, uuid),
  });
}

export async function bind(integration: Integration, ids: string[]): Promise<void> {
  const name = say("Library.Window.Bind.Untitled");
  await ask("library-give", {
    title: say("Library.Window.Bind.Title", { name: nameOfAll(ids) }),
    icon: "fa-solid fa-book",
    submit: say("Library.Window.Bind.Submit"),
    template: "library/bind",
    context: { name, to: recipientField(integration, true) },
    read: (form: { actor: string; title: string }) => form,
    attempt: ({ actor, title }) => deliver(integration, ids, actor, title || name),
  });
}
