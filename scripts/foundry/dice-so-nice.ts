/** Dice So Nice rolls its dice when a message is made, which is after the sheet has given the result away. */

import type { Data } from "../base/module";
import type { Address } from "./chat";

/** Its animation may never end, as in a tab that has gone to the background. */
const LONGEST_MS = 10_000;

interface Dice3D {
  showForRoll(
    roll: Roll,
    user: User,
    synchronize: boolean,
    users: string[] | null,
    blind: boolean,
  ): Promise<unknown>;
}

const dice3d = () => (game as unknown as { dice3d?: Dice3D }).dice3d;

/** Shows the dice to those who will get their card, and waits until they have landed. */
export async function showDice(rolls: Roll[], { whisper, blind }: Address): Promise<void> {
  const dice = dice3d();
  if (!dice) return;
  const users = whisper.length > 0 ? whisper : null;
  const landing = rolls.map(async (roll) =>
    dice.showForRoll(roll, game.user, true, users, blind && !game.user.isGM),
  );
  await Promise.race([Promise.allSettled(landing), new Promise((resume) => setTimeout(resume, LONGEST_MS))]);
}

/** The update that has a message's dice heard, or keeps them from being shown a second time. */
export function diceEffect(): Data {
  return dice3d() ? { "flags.dice-so-nice.skip": true } : { sound: CONFIG.sounds.dice };
}
