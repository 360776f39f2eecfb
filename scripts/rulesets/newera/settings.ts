import type { Criticals, NeweraHouseRules, UnlockOn } from "../../core";
import { setting } from "../../foundry/settings";

export const clockKept = setting<boolean>("clockKept", false);

export const houseSettings = {
  criticals: setting<Criticals>("criticals", "stepped", ["stepped", "natural"]),
  replacedOneCounts: setting<boolean>("replacedOneCounts", true),
  unlockOn: setting<UnlockOn>("unlockOn", "learning", ["learning", "casting"]),
  playOutFirstSpell: setting<boolean>("playOutFirstSpell", true),
};

export function house(): NeweraHouseRules {
  return {
    criticals: houseSettings.criticals.get(),
    replacedOneCounts: houseSettings.replacedOneCounts.get(),
    unlockOn: houseSettings.unlockOn.get(),
    playOutFirstSpell: houseSettings.playOutFirstSpell.get(),
  };
}
