/** The notice of copies that are out of date. */

import type { Integration } from "../../../contracts/integration";
import type { PanelContent } from "../../../ui/panel";
import { render } from "../../../ui/templates";
import { askToUpdateCopies } from "../copies/dialog";
import { findCopies } from "../copies/finding";

export function copiesBar(integration: Integration): PanelContent {
  return {
    async draw() {
      const all = findCopies(integration);
      const edited = all.filter((copy) => copy.edited);
      // An edited copy is worth a notice only once its entry has changed, since it then lacks that change.
      const isDue = all.length > edited.length || edited.some(({ original }) => original.holding.past);
      return isDue
        ? render("library/copies-bar", { stale: all.length - edited.length, edited: edited.length })
        : "";
    },
    buttons: { copies: () => askToUpdateCopies(integration) },
  };
}
