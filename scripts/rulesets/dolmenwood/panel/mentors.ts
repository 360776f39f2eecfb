/** A character's mentors in the panel. */

import { refusal } from "../../../base/refused";
import { say } from "../../../base/words";
import type { DolmenwoodView } from "../../../core";
import { act } from "../../../engine/actions/act";
import { copyOf } from "../../../engine/spells/copies";
import { identify } from "../../../engine/spells/identifying";
import { spellKey } from "../../../engine/spells/keys";
import { writePlan } from "../../../engine/writing/transaction";
import { itemCreation } from "../../../engine/writing/writes";
import { actorAt } from "../../../foundry/actors";
import type { DolmenwoodIntegration } from "../adapter";
import { spellItems } from "../spells";
import { pageRow } from "./books";
import { minor } from "./projects";

/** Gives a mentor a spell that was dropped on them. One with a sheet keeps their spells there. */
export async function teachMentor(
  integration: DolmenwoodIntegration,
  actor: Actor,
  mentor: string,
  spell: Item,
  source: string,
): Promise<void> {
  const { adapter } = integration;
  if (!(await identify(adapter, spell))) return;
  const sheet = actorAt(mentor);
  if (!sheet) return void (await act(integration, actor, { type: "teach-mentor", mentor, source }));
  const key = spellKey(adapter, spell);
  const planning = () => {
    if (spellItems(adapter, sheet).some((known) => spellKey(adapter, known) === key))
      throw refusal("already-known", { spell: spell.name });
    const action = foundry.utils.randomID();
    return { action, writes: [itemCreation(sheet, action, copyOf(spell, key))] };
  };
  await writePlan(integration, sheet, planning);
}

/** The context of `templates/dolmenwood/mentors.hbs`. */
export function mentorsContext({ mentors, services }: DolmenwoodView) {
  return {
    shown: game.user.isGM || mentors.length + services.length > 0,
    mentors: mentors.map(({ id, name, level, spells }) => ({
      id,
      name,
      detail: level === null ? say("Dolmenwood.Mentor.Gone") : say("Dolmenwood.Mentor.Level", { level }),
      pages: spells.map((page) => pageRow(page, id)),
      remove: minor({ type: "remove-mentor", mentor: id }, "Mentor.Remove", name),
    })),
    services: services.map(({ id, mentor, text }) => ({
      text: say("Dolmenwood.Mentor.Owed", { mentor, text }),
      clear: minor({ type: "clear-service", service: id }, "Mentor.Clear", text),
    })),
  };
}
