import { say } from "../../../base/words";
import type { Integration } from "../../../contracts/integration";
import { ask } from "../../../ui/dialog";
import { atPlace, placeField } from "../../picker/places";
import { handOut } from "../items/handing-out";
import { current } from "./amending";
import { nameOf } from "./names";

/** Handing out without a mouse, and binding spells into books. */

function deliver(integration: Integration, ids: string[], uuid: string, binding?: string): Promise<void> {
  return atPlace(uuid, (place) => handOut(integration, ids.map(current), place, binding));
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
    context: placeField(integration),
    read: ({ place }: { place: string }) => place,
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
    context: { name, to: placeField(integration, { sidebar: true }) },
    read: (form: { place: string; title: string }) => form,
    attempt: ({ place, title }) => deliver(integration, ids, place, title || name),
  });
}
