/** The sheet's own buttons for memorising and casting go through the rules, as far as the setting says. */

import { situation, view } from "../../../actions/situation";
import type { SlotClick } from "../../../adapters/adapter";
import { type Command, core, type DolmenwoodView, type Prospect } from "../../../core";
import { asRefusal, reporting } from "../../../refused";
import { perform } from "../../../ui/perform";
import { notify, say } from "../../../words";
import type { DolmenwoodGame } from "..";
import { enforcement } from "../settings";
import { spellOf } from "../spells";
import { memorise } from "./memorising";
import { spellsIn, withAnother } from "./seating";

/** Our way of doing what a click asks for, and whether the rules allow it. */
interface Way {
  prospect: Prospect;
  go(): Promise<void>;
}

function ourWay(rules: DolmenwoodGame, state: DolmenwoodView, click: SlotClick): Way {
  const { actor } = click;
  const weigh = (command: Command<"dolmenwood">) =>
    core.prospect(rules.ruleset, situation(rules, actor, command), command);

  if (click.type === "cast") {
    const command = { type: click.type, spell: spellOf(rules.adapter, click.spell).key, slot: click.slot };
    return { prospect: weigh(command), go: () => perform(rules, actor, command, click.event) };
  }
  const spell = click.spell && spellOf(rules.adapter, click.spell);
  const go = () => memorise(rules, actor, { spell });
  if (!spell) return { prospect: state.memorise, go };
  const seated = spellsIn(withAnother(state.ranks, spell.key, spell.rank));
  // A spell of a rank without slots found no seat. Named all the same, it gets the rules' reason.
  const spells = seated.includes(spell.key) ? seated : [...seated, spell.key];
  return { prospect: weigh({ type: "memorise", spells }), go };
}

/** Whether the click is ours. If not, the system's own handler runs. */
function take(rules: DolmenwoodGame, click: SlotClick): boolean {
  const state = view(rules, click.actor);
  if (!state.keepsBooks) return false;
  const { prospect, go } = ourWay(rules, state, click);
  if (prospect.type === "open") {
    void reporting(go);
    return true;
  }
  const { message } = core.explain(prospect.refusal);
  const enforced = enforcement.get() === "enforce";
  notify("warn", enforced ? message : say("Dolmenwood.Casting.Allowed", { reason: message }));
  return enforced;
}

export function installSheetButtons(rules: DolmenwoodGame): void {
  rules.adapter.onSlotClick?.((click) => {
    if (enforcement.get() === "off" || !click.actor.isOwner || !rules.adapter.isCharacter(click.actor))
      return false;
    try {
      return take(rules, click);
    } catch (error) {
      // Rules that cannot be asked must not leave a caster unable to play.
      notify("warn", asRefusal(error).message);
      return false;
    }
  });
}
