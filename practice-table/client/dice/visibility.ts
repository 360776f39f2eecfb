/** Who sees a roll. Foundry 14 renamed the setting, the option and the modes. */
import type { Data } from "../../protocol";
import { deprecated } from "../core/deprecation";
import { game } from "../core/game";

/** The name of both the core setting and the option of `ChatMessage.create`. */
export function modeOption(): "rollMode" | "messageMode" {
  return game.release.generation >= 14 ? "messageMode" : "rollMode";
}

/** The mode that the options of `create` or `toMessage` ask for. */
export function modeIn(options: Data): string | undefined {
  if (options.rollMode) deprecated("The option rollMode", 14);
  return options[modeOption()] as string | undefined;
}

export function modeNames(): string[] {
  const modes = ["public", "gm", "blind", "self"];
  return game.release.generation >= 14 ? [...modes, "ic"] : modes.map((mode) => `${mode}roll`);
}

/** Sets `whisper` and `blind` on a message's data. A mode of another generation does nothing. */
export function applyVisibility(data: Data, mode = "roll"): Data {
  const chosen = mode === "roll" ? game.settings.get("core", modeOption()) : mode;
  const [everyone, gm, blind, self] = modeNames();
  const addressed = Array.isArray(data.whisper) && data.whisper.length > 0;
  if (chosen === everyone) data.whisper = [];
  else if (chosen === self) data.whisper = [game.userId];
  else if ((chosen === gm || chosen === blind) && !addressed) {
    data.whisper = game.users.filter((user) => user.isGM).map(({ id }) => id);
  }
  data.blind = chosen === blind;
  return data;
}
