/** A character's mentors go with them to another world, where they may have no sheet. */

import type { Luggage } from "../../contracts/integration";
import type { Teacher } from "../../core";
import { copies, copyOf } from "../../engine/spells/copies";
import { spellKey } from "../../engine/spells/keys";
import { actorAt } from "../../foundry/actors";
import type { DolmenwoodAdapter } from "./adapter";
import { mentorActors, teacher } from "./character";
import { dolmenwoodCore } from "./core";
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
      return dolmenwoodCore.resettle(state, { absentMentors, oldUuid, newUuid: actor.uuid });
    },
  };
}
