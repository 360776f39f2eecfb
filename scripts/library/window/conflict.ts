/** A conflict's sides, next to each other. */

import { refusal } from "../../refused";
import type { Handlers } from "../../ui/buttons";
import { say } from "../../words";
import { keepBoth } from "../items";
import type { Held } from "../store";
import { amendOne } from "../store";
import { current } from "./amending";
import { compare } from "./fields";

/** The context of `templates/library/conflict.hbs`. */
export function conflictView({ content, rivals }: Held) {
  const fields = compare([content, ...rivals.map((rival) => rival.content)]);
  return {
    sides: [
      { title: say("Library.Window.Conflict.Standing"), removed: content === null, rival: "" },
      ...rivals.map((rival, index) => ({
        title: say("Library.Window.Conflict.From", { world: rival.world }),
        removed: rival.content === null,
        rival: String(index),
        both: content !== null && rival.content !== null,
      })),
    ],
    differing: fields.filter(({ differs }) => differs),
    same: fields.filter(({ differs }) => !differs),
  };
}

/** `drawn` gives the entry as the user sees it. A choice among sides that have changed since is refused. */
export function conflictButtons(drawn: () => Held): Handlers {
  const unchanged = () => {
    const sides = ({ content, rivals }: Held) => JSON.stringify([content, rivals]);
    const now = current(drawn().id);
    if (sides(now) !== sides(drawn())) throw refusal("conflict-changed");
    return now;
  };
  return {
    keep: (rival) =>
      amendOne(unchanged().id, () => unchanged() && { settle: rival === "" ? null : Number(rival) }),
    "keep-both": () => keepBoth(unchanged()),
  };
}
