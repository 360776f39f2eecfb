/** The dialog in which the GM corrects a NewEra character by hand. */

import { view } from "../../actions/situation";
import type { Command } from "../../core";
import { aheadField, correctionDialog, integer, span, tick } from "../../desk/correcting";
import type { CommandDialog } from "../../ui/command-dialog";
import { say } from "../../words";
import type { NeweraGame } from ".";
import { meditation } from "./flags";

const NO_TRANCE = { leftSeconds: 0, level: 0, advantage: false };

export function correction(rules: NeweraGame, actor: Actor): CommandDialog<Command<"newera">> {
  const { now, mind } = view(rules, actor);
  const state = meditation.read(actor);
  const present = mind.type === "semi-conscious" ? mind : NO_TRANCE;
  // The view shows no wait while there is a trance.
  const waitLeft = Math.max(0, (state?.waitUntil ?? now) - now);
  const label = (key: string) => say(`Desk.NewEra.${key}`);

  const length = span("trance", label("TranceLeft"), present.leftSeconds, ["minute"]);
  const level = integer("level", label("Level"), present.level ?? 0);
  const advantage = tick("advantage", label("Advantage"), present.advantage);
  const wait = span("wait", label("WaitLeft"), waitLeft, ["hour", "minute"]);
  const ahead = aheadField(now);
  const firstCast = tick("firstCast", label("AwaitsFirstCast"), state?.awaitsFirstCast ?? false);

  const readTrance = (form: FormData) => {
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
