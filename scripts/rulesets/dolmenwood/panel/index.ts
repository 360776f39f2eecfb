/** The Dolmenwood panel of a character. */

import { refusal } from "../../../base/refused";
import { core, type Means } from "../../../core";
import { act } from "../../../engine/actions/act";
import { view } from "../../../engine/actions/situation";
import { handOver } from "../../../engine/handing-over";
import { droppedReference } from "../../../engine/spells/sources";
import { askAndGive } from "../../../features/panel/commands";
import { droppedItem } from "../../../foundry/documents";
import type { PanelContent } from "../../../ui/panel";
import { render } from "../../../ui/templates";
import type { DolmenwoodIntegration } from "../adapter";
import { adoptAll } from "../adopting";
import { castingSection } from "../casting";
import { dailyButtons } from "../casting/section";
import { mentorDialog, proposalDialog } from "../dialogs";
import { openDowntime } from "../downtime";
import { isBook } from "../flags";
import { chooseResearch, learnDropped, openLearn } from "../learn";
import { chooseListed } from "../listed";
import { queueContext } from "../queue";
import { openRewrite } from "../rewrite";
import { booksContext } from "./books";
import { mentorsContext, teachMentor } from "./mentors";
import { projectsContext } from "./projects";

export function panel(integration: DolmenwoodIntegration, actor: Actor): PanelContent {
  const { adapter } = integration;
  const casting = castingSection(integration, actor);

  async function draw(): Promise<string> {
    const state = view(integration, actor);
    const shared = { owner: actor.isOwner, gm: game.user.isGM, caster: !state.unfit };
    const studying = !state.unfit || state.projects.length + state.services.length > 0;
    const [shelf, projects, day] = [booksContext(actor, state), projectsContext(state), dailyButtons(state)];
    const shelved =
      !state.unfit || shelf.adopt || shelf.lost || shelf.books.length + shelf.problems.length > 0;
    const queue = state.queue.projects.length > 0 ? queueContext(state.queue) : undefined;
    const parts = await Promise.all([
      state.unfit && render("dolmenwood/unfit", { text: core.explain(state.unfit).message }),
      (studying || day.daily.length > 0) &&
        render("dolmenwood/toolbar", { ...shared, ...day, ...(studying ? projects : { gm: false }) }),
      casting.draw(state),
      studying && render("dolmenwood/projects", { ...shared, ...projects }),
      shelved && render("dolmenwood/shelf", { ...shared, ...shelf, queued: queue?.total }),
      studying && render("dolmenwood/mentors", { ...shared, ...mentorsContext(state) }),
      // It comes last, so that it moves no button that adds to it.
      queue && render("dolmenwood/queue", { ...shared, ...queue }),
    ]);
    return parts.filter(Boolean).join("");
  }

  return {
    draw,
    buttons: {
      ...casting.buttons,
      learn(json) {
        const { spell, mentor } = JSON.parse(json);
        return openLearn(integration, actor, spell, { mentor });
      },
      research: () => chooseResearch(integration, actor),
      invent: () => askAndGive(integration, actor, proposalDialog(integration, actor)),
      rewrite: () => openRewrite(integration, actor),
      downtime: (command) => openDowntime(integration, actor, JSON.parse(command)),
      listed: () => chooseListed(integration),

      mentor: async () => askAndGive(integration, actor, await mentorDialog(integration)),
      "adopt-all": () => adoptAll(integration),
    },
    change(field, input) {
      const book = input.dataset.value ?? "";
      if (field === "left") return act(integration, actor, { type: "leave-book", book, left: input.checked });
      if (field !== "understood") return casting.change(field, input);
      return act(integration, actor, { type: "understand", book, by: (input.value as Means) || null });
    },
    drops: {
      async Item(data, target) {
        const item = await droppedItem(data);
        if (isBook(item)) return handOver(integration, item, actor);
        if (!adapter.isSpell(item)) throw refusal("not-book-or-spell", { name: item.name });
        const mentor = game.user.isGM && target.closest<HTMLElement>("[data-mentor]")?.dataset.mentor;
        if (mentor) return teachMentor(integration, actor, mentor, item, droppedReference(data));
        return learnDropped(integration, actor, item, droppedReference(data));
      },
      Actor: ({ uuid }) => act(integration, actor, { type: "add-mentor", actor: String(uuid) }),
    },
  };
}
