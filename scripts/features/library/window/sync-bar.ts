/** The state of sync, and whatever needs the GM's attention. */

import { onDemand } from "../../../base/on-demand";
import { asRefusal } from "../../../base/refused";
import { say } from "../../../base/words";
import type { Integration } from "../../../contracts/integration";
import type { PanelContent } from "../../../ui/panel";
import { render } from "../../../ui/templates";
import { pictureProblems } from "../pictures/problems";
import { copiesInSetting } from "../revealed";
import { allHeld, held, problems } from "../store";
import { dismissRestore, openPairing, pairedWith, syncNow, syncStatus, unpair } from "../sync";
import { currentPairing } from "../sync/credentials";
import { openAddress } from "../sync/dialog";
import { isLastOwner } from "../sync/owning";
import { confirmed } from "./amending";
import { moment } from "./history";
import { nameOf } from "./names";
import { openWorlds } from "./worlds";

export function syncBar(integration: Integration | undefined, showConflicts: () => void): PanelContent {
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
        owner: currentPairing()?.role === "owner",
        pictures: paired && pictureProblems(),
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
      worlds: openWorlds,
      address: openAddress,
      room: async () => (await onDemand(import("./reading-room"))).openReadingRoom(integration),
      async unpair() {
        const { library = "", here } = pairedWith() ?? {};
        // An owner who cannot ask the server may well be the last.
        const isLast = await isLastOwner().catch((error) => asRefusal(error).code !== "unauthorised");
        if (await confirmed(isLast ? "UnpairOwner" : here ? "Unpair" : "Forget", { name: library }))
          await unpair();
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
