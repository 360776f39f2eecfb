/** The sheet's own buttons for memorising and casting go through the rules, as far as the setting says. */

import { asRefusal, reporting } from "../../../base/refused";
import { notify, say } from "../../../base/words";
import { type Command, core, type DolmenwoodView, type Prospect } from "../../../core";
import { situation, view } from "../../../engine/actions/situation";
import { giveCommand } from "../../../features/panel/commands";
import type { DolmenwoodIntegration, SlotClick } from "../adapter";
import { enforcement } from "../settings";
import { spellOf } from "../spells";
import { memorise } from "./memorising";
import { spellsIn, withAnother } from "./slot-choices";

/** Our way of doing what a click asks for, and whether the rules allow it. */
interface Way {
  prospect: Prospect;
  go(): Promise<void>;
}

function ourWay(integration: DolmenwoodIntegration, state: DolmenwoodView, click: SlotClick): Way {
  const { actor } = click;
  const weigh = (command: Command<"dolmenwood">) =>
    core.prospect(integration.ruleset, situation(integration, actor, command), command);

  if (click.type === "cast") {
    const { key } = spellOf(integration.adapter, click.spell);
    const offered = state.prepared.find(({ spell }) => spell.key === key)?.cast.command;
    const command = {
      type: click.type,
      spell: key,
      slot: click.slot,
      bonus: offered?.type === "cast" ? offered.bonus : null,
    };
    return { prospect: weigh(command), go: () => giveCommand(integration, actor, command, click.event) };
  }
  const spell = click.spell && spellOf(integration.adapter, click.spell);
  const go = () => memorise(integration, actor, { spell });
  if (!spell) return { prospect: state.memorise, go };
  const seated = spellsIn(withAnother(state.ranks, spell.key, spell.rank));
  // A spell of a rank without slots found no seat. Named all the same, it gets the rules' reason.
  const spells = seated.includes(spell.key) ? seated : [...seated, spell.key];
  return { prospect: weigh({ type: "memorise", spells }), go };
}

/** Whether the click is ours. If not, the system's own handler runs. */
function take(integration: DolmenwoodIntegration, click: SlotClick): boolean {
  const state = view(integration, click.actor);
  if (!state.keepsBooks) return false;
  const { prospect, go } = ourWay(integration, state, click);
  if (prospect.type === "open") {
    void reporting(go);
    return true;
  }
  const { message } = core.explain(prospect.refusal);
  const enforced = enforcement.get() === "enforce";
  notify("warn", enforced ? message : say("Dolmenwood.Casting.Allowed", { reason: message }));
  return enforced;
}

export function installSheetButtons(integration: DolmenwoodIntegration): void {
  integration.adapter.onSlotClick?.((click) => {
    if (enforcement.get() === "off" || !click.actor.isOwner || !integration.adapter.isCharacter(click.actor))
      return false;
    try {
      return take(integration, click);
    } catch (error) {
      // Rules that cannot be asked must not leave a caster unable to play.
      notify("warn", asRefusal(error).message);
      return false;
    }
  });
}
