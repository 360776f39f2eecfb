/** Free books for every character who is still owed them. */

import { ifReadable } from "../../base/refused";
import { say } from "../../base/words";
import { view } from "../../engine/actions/situation";
import { giveAll } from "../../engine/party/giving";
import { type Group, valuesIn } from "../../foundry/forms";
import { ask } from "../../ui/dialog";
import type { DolmenwoodIntegration } from "./adapter";

export async function adoptAll(integration: DolmenwoodIntegration): Promise<void> {
  const owed = game.actors.filter((actor) => Boolean(ifReadable(() => view(integration, actor))?.adopt));
  const chosen = await ask("adopt", {
    title: say("Dolmenwood.Shelf.AdoptAll"),
    icon: "fa-solid fa-book",
    submit: say("Dolmenwood.Shelf.AdoptChosen"),
    template: "checklist",
    context: {
      text: say("Dolmenwood.Shelf.AdoptWho"),
      options: owed.map(({ uuid, name }) => ({ value: uuid, label: name, checked: true })),
    },
    read: ({ chosen }: { chosen: Group }) => owed.filter(({ uuid }) => valuesIn(chosen).includes(uuid)),
  });
  await giveAll(integration, chosen ?? [], { type: "adopt" }, { label: say("Dolmenwood.Shelf.AdoptChosen") });
}
