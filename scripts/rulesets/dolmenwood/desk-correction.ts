/** The dialog in which the GM corrects a Dolmenwood character by hand. */

import type { KeyPart } from "../../base/words";
import { say } from "../../base/words";
import type { CommandDialog } from "../../contracts/command-dialog";
import { type Command, core } from "../../core";
import { view } from "../../engine/actions/situation";
import { aheadField, correctionDialog, span, tick } from "../../features/desk/correcting";
import type { DolmenwoodIntegration } from "./adapter";
import { studies } from "./flags";
import { title } from "./wording";

export function correction(
  integration: DolmenwoodIntegration,
  actor: Actor,
): CommandDialog<Command<"dolmenwood">> {
  const state = view(integration, actor);
  const label = (key: KeyPart<"Desk.Dolmenwood.">, facts = {}) => say(`Desk.Dolmenwood.${key}`, facts);

  const projects = state.projects.map(({ project: { id, work, terms, worked } }, at) => {
    const text = label("Worked", { project: title(work), time: core.duration(terms.seconds) });
    return { id, ...span(`project${at}`, text, worked, ["day"]) };
  });
  const downtime = span("downtime", label("DowntimeLeft"), state.downtimeSeconds, ["day"]);
  const ahead = aheadField(state.now);
  const bars = state.bars.map(({ spell }, at) => ({
    key: spell.key,
    ...tick(`bar${at}`, label("LiftBarOn", { spell: spell.name }), false),
  }));
  const forget = tick("forget", label("ForgetMemorising"), false);
  const fields = [
    ...projects,
    downtime,
    ahead,
    ...bars,
    ...(studies.read(actor)?.memorising ? [forget] : []),
  ];

  return correctionDialog(fields, (form) => ({
    type: "correct",
    progress: projects.flatMap(({ id, read }) => {
      const workedSeconds = read(form);
      return workedSeconds === undefined ? [] : { project: id, workedSeconds };
    }),
    downtimeSeconds: downtime.read(form),
    aheadSeconds: ahead.read(form),
    liftBars: bars.filter(({ read }) => read(form)).map(({ key }) => key),
    forgetMemorising: forget.read(form),
  }));
}
