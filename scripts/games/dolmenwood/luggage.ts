/** A character's mentors go with them to another world, where they may have no sheet. */

import type { DolmenwoodAdapter } from "../../adapters/adapter";
import { core, type Teacher } from "../../core";
import { actorAt } from "../../foundry/actors";
import { copies, copyOf } from "../../spells/copies";
import { spellKey } from "../../spells/keys";
import type { Luggage } from "../game";
import { mentorActors, teacher } from "./character";
import { spellItems } from "./spells";

export function luggage(adapter: DolmenwoodAdapter): Luggage<"dolmenwood"> {
  return {
    pack(actor) {
      const mentors = mentorActors(actor);
      const taught = mentors
        .flatMap((mentor) => spellItems(adapter, mentor))
        .map((item) => [spellKey(adapter, item), item] as const);
      const spells = {
        ...Object.fromEntries(taught.map(([key, item]) => [key, copyOf(item, key)])),
        ...copies.read(actor)?.spells,
      };
      return {
        packed: mentors.map((mentor) => teacher(adapter, mentor)),
        changes: copies.update({ spells }),
      };
    },
    unpack(actor, state, packed, oldUuid) {
      const absentMentors = ((packed ?? []) as Teacher[]).filter(({ id }) => !actorAt(id));
      return core.resettle(state, { absentMentors, oldUuid, newUuid: actor.uuid });
    },
  };
}
