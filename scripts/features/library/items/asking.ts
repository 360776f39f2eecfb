/** What the GM is asked before entries are taken in, and told afterwards. */

import type { KeyPart } from "../../../base/words";
import { notify, say } from "../../../base/words";
import { type Group, valuesIn } from "../../../foundry/forms";
import { ask } from "../../../ui/dialog";
import { differenceRows, marked } from "../differences";
import { held } from "../store";
import type { Candidate } from "./entries";
import type { Choice, Decision, Match, Sorted, Taken } from "./intake";
import { isShared, usualReach } from "./reach";
import { nameIn } from "./reading";

/** How many rows show what differs in full. Any more name the fields. */
const DETAILED = 50;

function comparison({ shown, content }: Match, inFull: boolean) {
  const rows = differenceRows(shown, content);
  const fields = rows.map(({ label }) => label).join(say("Comma"));
  const heads = [say("Library.Intake.InLibrary"), say("Library.Intake.Arriving")];
  return {
    match: say("Library.Intake.Match", { name: nameIn(shown) ?? "", fields }),
    heads,
    rows: inFull && rows.map(marked),
  };
}

/** Shows what would be taken in, and asks about each difference. `file` is the name of the file, if it is one. */
export function decide(
  { added, removed, same, different, refused }: Sorted,
  file?: string,
): Promise<(Decision & { trusted: boolean }) | undefined> {
  const choicesFor = ({ id }: Candidate): { value: Choice; key: KeyPart<"Library.Intake.Choice."> }[] => {
    const existing = held(id);
    const updates =
      existing && isShared(existing)
        ? ([
            { value: "everywhere", key: "everywhere" },
            { value: "here", key: "here" },
          ] as const)
        : ([{ value: usualReach(existing), key: "update" }] as const);
    return [{ value: "skip", key: "skip" }, ...updates, { value: "separate", key: "separate" }];
  };
  return ask("intake", {
    title: file ? say("Library.Intake.Import", { file }) : say("Library.Intake.Title"),
    icon: "fa-solid fa-file-import",
    submit: say("Library.Intake.Add"),
    template: "library/intake",
    width: 640,
    context: {
      file,
      counts: say("Library.Intake.Counts", {
        added: added.length,
        same: same.length,
        different: different.length,
      }),
      added: added
        .slice(0, 200)
        .map(({ content }) => content.item.name)
        .join(say("Comma")),
      several: different.length > 1,
      removed: removed.map(({ id, content }) => ({ value: id, label: content.item.name })),
      different: different.map((candidate, at) => ({
        name: candidate.content.item.name,
        ...comparison(candidate, at < DETAILED),
        choices: choicesFor(candidate).map(({ value, key }) => ({
          value,
          label: say(`Library.Intake.Choice.${key}`),
        })),
      })),
      refused,
    },
    wire(form) {
      for (const button of form.querySelectorAll<HTMLElement>("[data-all]")) {
        button.addEventListener("click", () => {
          for (const select of form.querySelectorAll("select"))
            select.selectedIndex = (Number(button.dataset.all) + select.length) % select.length;
        });
      }
    },
    read: (form: { choice: Group; revived: Group; trusted?: boolean }) => ({
      choices: valuesIn(form.choice) as Choice[],
      revived: valuesIn(form.revived),
      trusted: form.trusted === true,
    }),
  });
}

export function report({ added, updated, same, refused }: Taken): void {
  notify("info", say("Library.Intake.Done", { added, updated, same }));
  const [first] = refused;
  if (first)
    notify(
      "warn",
      refused.length > 1 ? say("Library.Intake.Refused", { count: refused.length, first }) : first,
    );
}
