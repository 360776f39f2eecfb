/** The state of sync, and whatever needs the GM's attention. */

import { asRefusal } from "../../../base/refused";
import { say } from "../../../base/words";
import type { PanelContent } from "../../../ui/panel";
import { render } from "../../../ui/templates";
import { copiesInSetting } from "../revealed";
import { allHeld, held, problems } from "../store";
import { dismissRestore, openPairing, pairedWith, syncNow, syncStatus, unpair } from "../sync";
import { confirmed } from "./amending";
import { moment } from "./history";
import { nameOf } from "./names";

export function syncBar(showConflicts: () => void): PanelContent {
  return {
    async draw() {
      const { paired, lastSync, restoredAt, waiting, error, refused } = await syncStatus();
      const named = refused.map(({ id, message }) => {
        const entry = held(id);
        return say("Library.Window.Sync.Refused", { name: entry ? nameOf(entry) : id, message });
      });
      return render("library/sync", {
        paired,
        waiting,
        error,
        last: lastSync && moment(lastSync),
        restored: restoredAt && moment(restoredAt),
        conflicts: allHeld().filter(({ rivals }) => rivals.length > 0).length,
        problems: [...named, ...problems(), ...revealingProblems()],
      });
    },
    buttons: {
      pair: () => openPairing(),
      sync: () => syncNow(),
      conflicts: showConflicts,
      noted: dismissRestore,
      async unpair() {
        const { library = "", here } = pairedWith() ?? {};
        if (await confirmed(here ? "Unpair" : "Forget", { name: library })) await unpair();
      },
    },
  };
}

function revealingProblems(): string[] {
  try {
    copiesInSetting();
    return [];
  } catch (error) {
    return [asRefusal(error).message];
  }
}
