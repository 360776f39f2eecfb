/** Giving entries tags, and taking them away. */

import { isObject } from "../../../base/module";
import { say } from "../../../base/words";
import type { Group } from "../../../foundry/forms";
import { valuesIn } from "../../../foundry/forms";
import { ask } from "../../../ui/dialog";
import { usualReach } from "../items/reach";
import { distinctTags, sameTag, withTags } from "../items/tags";
import { allHeld } from "../store/holdings";
import { amend, saving } from "../store/writing";
import { current } from "./amending";
import { nameOfAll } from "./giving";

export async function tag(ids: string[]): Promise<void> {
  const present = distinctTags(ids.map((id) => current(id).content));
  const known = distinctTags(allHeld().map(({ content }) => content));
  const answer = await ask("library-tag", {
    title: say("Library.Window.Tag.Title", { name: nameOfAll(ids) }),
    icon: "fa-solid fa-tag",
    submit: say("Save"),
    template: "library/tags",
    context: { known, present },
    read: ({ added, kept }: { added: string; kept: Group }) => ({
      added: added.split(",").map((typed) => known.find((tag) => sameTag(tag, typed.trim())) ?? typed),
      removed: present.filter((tag) => !valuesIn(kept).includes(tag)),
    }),
  });
  if (!answer) return;
  const edits = ids.map(current).flatMap(({ id, content: shown }) => {
    const content = isObject(shown) && withTags(shown, answer.added, answer.removed);
    // Only the tags go, even from an entry whose other fields were changed only here.
    return content && content !== shown
      ? { id, amendment: saving({ shown, content, reach: usualReach(undefined) }) }
      : [];
  });
  const [failure] = await amend(edits);
  if (failure) throw failure.refused.about(nameOfAll([failure.id]));
}
