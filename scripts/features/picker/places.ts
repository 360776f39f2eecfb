/** Choosing where new items go: onto an actor, or into the sidebar. */

import { refusal } from "../../base/refused";
import { alphabetical } from "../../base/text";
import { say } from "../../base/words";
import type { Integration } from "../../contracts/integration";
import { ownActors } from "../../foundry/actors";
import { documentAt } from "../../foundry/documents";
import { setting } from "../../foundry/settings";

export const lastRecipient = setting<string>("lastRecipient", "", undefined, false);

/** The context of `templates/select.hbs` for the field `place`. It suggests `first`, else a selected token, else the last recipient. `sidebar` offers that too, or also suggests it for want of any other. */
export function placeField(
  { adapter }: Integration,
  { sidebar = false, first }: { sidebar?: boolean | "suggested"; first?: Actor | undefined } = {},
) {
  const party = (actor: Actor) => Number(actor.hasPlayerOwner);
  const others = game.actors.contents.toSorted((a, b) => party(b) - party(a) || alphabetical(a.name, b.name));
  // With no token selected, a GM's own actors are all of them.
  const selected = [first ?? [], canvas?.tokens?.controlled.length ? ownActors() : []].flat();
  const actors = [...new Set([...selected, ...others])].filter(
    (actor) => adapter.hasInventory?.(actor) ?? true,
  );
  const folders = game.folders.filter(({ type }) => type === "Item");
  const places = [
    ...actors.map(({ uuid, name }) => ({ value: uuid, label: name })),
    ...(sidebar ? [{ value: "", label: say("Source.Sidebar") }] : []),
    ...(sidebar ? folders : []).map(({ uuid, name }) => ({
      value: uuid,
      label: say("Source.Folder", { name }),
    })),
  ];
  if (places.length === 0) throw refusal("nobody-to-give-to");
  const wanted = selected[0]?.uuid ?? lastRecipient.get();
  const options = places.map((place) => ({
    ...place,
    selected: place.value === wanted && (wanted !== "" || sidebar === "suggested"),
  }));
  return { name: "place", label: say("Library.Window.Give.Actor"), options };
}

/** Does the work for the place that was chosen, which is null for the sidebar itself, and remembers that place. */
export async function atPlace(
  uuid: string,
  work: (place: Actor | Folder | null) => Promise<unknown>,
): Promise<void> {
  const place = uuid ? await documentAt(uuid) : null;
  if (uuid && !place) throw refusal("missing-document");
  await work(place as Actor | Folder | null);
  if (uuid) await lastRecipient.set(uuid);
}
