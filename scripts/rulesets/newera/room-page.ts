/** A character's page in the reading room. */

import { ifReadable } from "../../base/refused";
import { alphabetical } from "../../base/text";
import { say } from "../../base/words";
import type { PageSection } from "../../contracts/room-page";
import type { ScriptView } from "../../core";
import { publicView } from "../../engine/actions/situation";
import { copyIn } from "../../engine/spells/copies";
import type { NeweraIntegration } from "./adapter";
import { neweraCore } from "./core";
import { isBook } from "./inscribing";
import { holderOf } from "./sight";

function scriptItem(holder: Item, script: ScriptView) {
  const { name, terms } = neweraCore.scriptWords(script);
  const { key } = script.spell;
  return {
    name,
    note: [terms, script.known && say("Room.Learned")].filter(Boolean).join(say("Dot")),
    spell: key && !script.known ? ifReadable(() => copyIn(holder, key)) : undefined,
  };
}

export function roomPage(integration: NeweraIntegration, actor: Actor): PageSection[] {
  const carried = publicView(integration, actor).scripts.flatMap((script) => {
    const holder = actor.items.find(({ uuid }) => uuid === holderOf(script.uuid));
    return holder ? { book: isBook(holder) ? holder : undefined, item: scriptItem(holder, script) } : [];
  });
  return [...Map.groupBy(carried, ({ book }) => book)].map(([book, scripts]) => ({
    heading: book?.name ?? say("NewEra.Panel.Scripts"),
    img: book?.img,
    items: scripts.map(({ item }) => item).sort((a, b) => alphabetical(a.name, b.name)),
  }));
}
