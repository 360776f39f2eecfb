import type { DolmenwoodHouseRules } from "../../core";
import { setting } from "../../foundry/settings";

export const clockKept = setting<boolean>("clockKept", true);

export const houseSettings = {
  simpleBooks: setting<boolean>("simpleBooks", false),
  replaceUncast: setting<boolean>("replaceUncast", true),
  playersTakeDowntime: setting<boolean>("playersTakeDowntime", false),
};

/** What becomes of a click on the sheet's own buttons that the rules would refuse. */
export const enforcement = setting("enforcement", "enforce" as "enforce" | "warn" | "off", [
  "enforce",
  "warn",
  "off",
]);

export function house(): DolmenwoodHouseRules {
  return {
    simpleBooks: houseSettings.simpleBooks.get(),
    replaceUncast: houseSettings.replaceUncast.get(),
    playersTakeDowntime: houseSettings.playersTakeDowntime.get(),
  };
}
