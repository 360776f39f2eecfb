/** Free books for every character who is still owed them. */

import { view } from "../../actions/situation";
import { giveAll } from "../../desk/party";
import { ifReadable } from "../../refused";
import { ask } from "../../ui/dialog";
import { say } from "../../words";
import type { DolmenwoodGame } from ".";

export async function adoptAll(rules: DolmenwoodGame): Promise<void> {
  const owed = game.actors.filter((actor) => Boolean(ifReadable(() => view(rules, actor))?.adopt));
  const chosen = await ask("adopt", {
    title: say("Dolmenwood.Shelf.AdoptAll"),
    icon: "fa-solid fa-book",
    submit: say("Dolmenwood.Shelf.AdoptChosen"),
    template: "checklist",
    context: {
      text: say("Dolmenwood.Shelf.AdoptWho"),
      options: owed.map(({ uuid, name }) => ({ value: uuid, label: name, checked: true })),
    },
    read: (form) => owed.filter(({ uuid }) => form.getAll("chosen").includes(uuid)),
  });
  await giveAll(rules, chosen ?? [], { type: "adopt" }, { label: say("Dolmenwood.Shelf.AdoptChosen") });
}
