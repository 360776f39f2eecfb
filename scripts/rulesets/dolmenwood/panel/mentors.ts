/** The context of `templates/dolmenwood/mentors.hbs`. */

import { say } from "../../../base/words";
import type { DolmenwoodView } from "../../../core";
import { pageRow } from "./books";
import { minor } from "./projects";

export function mentorsContext({ mentors, services }: DolmenwoodView) {
  return {
    shown: game.user.isGM || mentors.length + services.length > 0,
    mentors: mentors.map(({ id, name, level, spells }) => ({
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
