/** The dialog in which the GM corrects a NewEra character by hand. */

import type { KeyPart } from "../../base/words";
import { say } from "../../base/words";
import type { CommandDialog } from "../../contracts/command-dialog";
import type { Command } from "../../core";
import { view } from "../../engine/actions/situation";
import { aheadField, correctionDialog, integer, span, tick } from "../../features/desk/correcting";
import type { Entered } from "../../foundry/forms";
import type { NeweraIntegration } from "./adapter";
import { meditation } from "./flags";

const NO_TRANCE = { leftSeconds: 0, level: 0, advantage: false };

export function correction(integration: NeweraIntegration, actor: Actor): CommandDialog<Command<"newera">> {
  const { now, mind } = view(integration, actor);
  const state = meditation.read(actor);
  const present = mind.type === "semi-conscious" ? mind : NO_TRANCE;
  // The view shows no wait while there is a trance.
  const waitLeft = Math.max(0, (state?.waitUntil ?? now) - now);
  const label = (key: KeyPart<"Desk.NewEra.">) => say(`Desk.NewEra.${key}`);

  const length = span("trance", label("TranceLeft"), present.leftSeconds, ["minute"]);
  const level = integer("level", label("Level"), present.level ?? 0);
  const advantage = tick("advantage", label("Advantage"), present.advantage);
  const wait = span("wait", label("WaitLeft"), waitLeft, ["hour", "minute"]);
  const ahead = aheadField(now);
  const firstCast = tick("firstCast", label("AwaitsFirstCast"), state?.awaitsFirstCast ?? false);

  const readTrance = (form: Entered) => {
    const trance = { seconds: length.read(form), level: level.read(form), advantage: advantage.read(form) };
    return Object.values(trance).some((value) => value !== undefined) ? trance : undefined;
  };

  return correctionDialog([length, level, advantage, wait, ahead, firstCast], (form) => ({
    type: "correct",
    trance: readTrance(form),
    waitSeconds: wait.read(form),
    aheadSeconds: ahead.read(form),
    awaitsFirstCast: firstCast.read(form),
  }));
}
