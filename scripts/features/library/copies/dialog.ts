import { notify, say } from "../../../base/words";
import type { Integration } from "../../../contracts/integration";
import { withUpdates } from "../../../foundry/flags";
import type { Group } from "../../../foundry/forms";
import { valuesIn } from "../../../foundry/forms";
import { nameOf } from "../../../foundry/visibility";
import { ask } from "../../../ui/dialog";
import { differenceRows, marked } from "../differences";
import { canonical } from "../items/entries";
import { nameIn } from "../items/reading";
import type { Copy } from "./finding";
import { findCopies } from "./finding";
import { updateCopies } from "./updating";

/** Showing the GM how copies differ from their entries, and asking which to update. */

/** How many groups show what differs in full. */
const DETAILED = 50;

function placeName({ place }: Copy): string {
  if (place.type === "entry")
    return say("Library.Copies.InEntry", { name: nameIn(place.held.content) ?? "" });
  const document = place.type === "spell" ? place.item : place.holder;
  if (document instanceof Actor) return say("Library.Copies.Promised", { name: document.name });
  const owner = document.actor ? nameOf(document.actor) : say("Source.Sidebar");
  return place.type === "spell" ? owner : say("Library.Copies.InItem", { name: document.name, owner });
}

export async function askToUpdateCopies(integration: Integration): Promise<void> {
  const all = findCopies(integration);
  // Copies of one spell that need the same change are shown together.
  const groups = [
    ...Map.groupBy(all, ({ key, edited, changes, data }) =>
      JSON.stringify([key, changes, edited && data]),
    ).values(),
  ];
  const chosen = await ask("library-copies", {
    title: say("Library.Copies.Title"),
    icon: "fa-solid fa-arrows-rotate",
    submit: say("Library.Copies.Update"),
    template: "library/copies",
    width: 640,
    context: {
      heads: [say("Library.Copies.Copy"), say("Library.Intake.InLibrary")],
      groups: groups.map((copies, at) => {
        const { data, changes, edited, original } = copies[0] as Copy;
        const rows =
          at < DETAILED && differenceRows({ item: data }, { item: withUpdates(data, changes) }).map(marked);
        return {
          name: nameIn(original.content),
          edited,
          rows,
          copies: copies.map((copy) => ({ id: copy.id, label: placeName(copy) })),
        };
      }),
    },
    read: (form: { chosen: Group }) => new Set(valuesIn(form.chosen)),
  });
  if (!chosen) return;
  // One that has been edited since it was shown is no longer what the GM chose.
  const shown = new Map(all.map(({ id, data }) => [id, canonical(data)]));
  const { updated } = await updateCopies(
    integration,
    ({ id, data, edited }) => chosen.has(id) && (!edited || shown.get(id) === canonical(data)),
  );
  notify("info", say("Library.Copies.Done", { count: updated }));
}
