import { ifReadable } from "../../base/refused";
import { notify, say } from "../../base/words";
import { coreLoaded } from "../../core";
import { view } from "../../engine/actions/situation";
import { hasFlag } from "../../foundry/flags";
import { whenReady } from "../../foundry/hooks";
import type { DolmenwoodIntegration } from "./adapter";
import { students } from "./downtime";
import { studies } from "./flags";
import { title } from "./wording";

/** Tells owners of a project that is ready. Its card may be private, or long scrolled away for a player who was offline. */
export function installReadyNotice(integration: DolmenwoodIntegration): void {
  const told = new Set<string>();
  const tell = (actor: Actor) => {
    if (game.user.isGM || !actor.isOwner || !hasFlag(actor, studies.name)) return;
    for (const { project, finish } of ifReadable(() => view(integration, actor))?.projects ?? []) {
      // Work can be undone or corrected, and is then ready a second time.
      if (!finish) told.delete(project.id);
      // The queue finishes its own.
      const isTakenCareOf = finish?.prospect.type === "open" && studies.read(actor)?.fromQueue === project.id;
      if (!finish || isTakenCareOf || told.has(project.id)) continue;
      told.add(project.id);
      notify(
        "info",
        say("Dolmenwood.Project.ReadyNotice", { name: actor.name, project: title(project.work) }),
      );
    }
  };
  Hooks.on("updateActor", tell);
  whenReady(async () => (await coreLoaded()) && students(integration).forEach(tell));
}
