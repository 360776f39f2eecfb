/** The dialog for rewriting lost spells. */

import { asRefusal, Refused } from "../../base/refused";
import { say } from "../../base/words";
import type { Command } from "../../core";
import { act } from "../../engine/actions/act";
import { odds, view } from "../../engine/actions/situation";
import { type Group, valuesIn } from "../../foundry/forms";
import { ask } from "../../ui/dialog";
import { render } from "../../ui/templates";
import type { DolmenwoodIntegration } from "./adapter";
import { dolmenwoodCore } from "./core";
import { bookField } from "./learn";
import { queued } from "./queue";
import { ranked, terms } from "./wording";

type Answer = Command<"dolmenwood"> & { type: "rewrite"; queue: boolean };

export async function openRewrite(integration: DolmenwoodIntegration, actor: Actor): Promise<void> {
  const { rewritable, books } = view(integration, actor);
  const title = rewritable.some(({ lost }) => lost) ? "Title" : "Spare";
  const toGive = ({ queue, ...command }: Answer) => (queue ? queued(command) : command);
  const command = await ask<Answer>(actor.uuid, {
    title: say("About", { name: actor.name, message: say(`Dolmenwood.Rewrite.${title}`) }),
    icon: "fa-solid fa-feather",
    submit: say("Dolmenwood.Learn.Begin"),
    template: "dolmenwood/rewrite",
    width: 520,
    holder: actor.uuid,
    context: {
      spells: rewritable
        .toSorted((a, b) => Number(b.lost) - Number(a.lost))
        .map((one) => ({
          ...one.spell,
          lost: one.lost,
          text: ranked(one.spell),
          spells: [one.spell],
          terms: terms(one.terms),
          book: bookField(books, one.spell.key),
        })),
    },
    read: (form) => ({
      type: "rewrite",
      queue: form.queue === true,
      entries: valuesIn(form.spell as Group).map((spell) => ({
        spell,
        book: String(form[spell] ?? "") || null,
      })),
    }),
    async preview(command) {
      const chosen = rewritable.filter(({ spell }) =>
        command.entries.some((entry) => entry.spell === spell.key),
      );

      const text = say("Dolmenwood.Rewrite.Total", {
        terms: terms(dolmenwoodCore.rewritingTerms(chosen.map(({ spell }) => spell.rank))),
      });
      // The total is what tells a player how much to save up, so it is shown beside a refusal too.
      await odds(integration, actor, toGive(command)).catch((error) => {
        const { code, message } = asRefusal(error);
        throw new Refused(code, chosen.length > 0 ? `${text} ${message}` : message);
      });
      return render("question", { text });
    },
  });
  if (command) await act(integration, actor, toGive(command));
}
