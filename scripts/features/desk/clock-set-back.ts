/** When the world's clock is set back, the GM is offered to move every character's times with it. */

import { reporting } from "../../base/refused";
import { MINUTE } from "../../base/seconds";
import { say } from "../../base/words";
import type { Integration } from "../../contracts/integration";
import { core, coreReady } from "../../core";
import { giveAll, isGiving } from "../../engine/party/giving";
import { allActors, hasOwnFlag } from "../../foundry/actors";
import { onClockMoved } from "../../foundry/time";
import { ask } from "../../ui/dialog";

/** A step back of a few rounds, as from Previous Round, is not worth a question. */
const LEAST_SECONDS = 10 * MINUTE;

export function installClockWatch(integration: Integration): void {
  /** The seconds set back and not yet answered for, since a GM may click "back" several times. */
  let behind = 0;

  const offerShift = async () => {
    await coreReady();
    const seconds = behind;
    const affected = allActors().filter(
      (actor) => integration.adapter.isCharacter(actor) && hasOwnFlag(actor, integration.ruleset),
    );
    const accepted =
      affected.length > 0 &&
      (await ask("clock", {
        title: say("Time.SetBack.Title"),
        icon: "fa-solid fa-clock-rotate-left",
        submit: say("Time.SetBack.Shift"),
        template: "question",
        context: { text: say("Time.SetBack.Question", { time: core.duration(seconds) }) },
        read: () => true,
      }));
    // A later jump has replaced this question with its own.
    if (behind !== seconds) return;
    behind = 0;
    if (!accepted) return;
    await giveAll(
      integration,
      affected,
      { type: "shift-time", seconds: -seconds },
      { label: say("Time.SetBack.Shift") },
    );
  };

  onClockMoved((delta) => {
    // The desk puts right a move of its own that lands late.
    if (-delta < LEAST_SECONDS || isGiving()) return;
    behind += Math.floor(-delta);
    void reporting(offerShift);
  });
}
