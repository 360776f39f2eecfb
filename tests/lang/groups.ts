/** The members of each group whose keys are built from any text, read from where they are declared. */
import { durationUnits, modifierSources } from "./rust.ts";
import type { Scripts } from "./scripts.ts";

/** These always post a card, whose title the log takes. Any other command needs a title of its own. */
// biome-ignore format: a list of words
const TOLD = [
  "meditate", "learn", "interrupt", "wake", "break-trance", "pass-time", "unlock", "first-cast", "raise-caster-level", "correct",
  "undo", "study", "lesson", "agree", "research", "propose", "approve", "dismiss", "rewrite", "pause", "resume",
  "abandon", "finish", "downtime", "end-downtime", "memorise", "cast", "declare", "withdraw", "disrupt",
  "buy-book", "gather", "adopt",
];

/** The keys that the types allow, and that are never asked for. */
export const UNREACHED = TOLD.map((command) => `Log.Untold.${command}`);

/** For each key with unknown parts, what goes in the place of those. */
export function groups(scripts: Scripts): Record<string, string[]> {
  return {
    "Checkup.Checks.*": scripts.fields("checkup/", "name", "run"),
    "Checkup.Versions.*": scripts.constant("checkup/", "versions"),
    "Degree.*": scripts.type("Degree"),
    "Dolmenwood.Card.Disrupted.*": scripts.type("Disruption"),
    "Dolmenwood.Card.Understood.*": scripts.type("Means"),
    "Dolmenwood.Casting.Bonus.*": scripts.fields("casting/", "standing", "effect"),
    "Dolmenwood.Casting.Unit.*": scripts.constant("casting/", "UNITS"),
    "Dolmenwood.Shelf.Understood.*": [...scripts.type("Means"), "not"],
    "Dolmenwood.Statistic.*": scripts.type("Statistic"),
    "Duration.*.*": durationUnits().flatMap((unit) => [`${unit}.one`, `${unit}.other`]),
    "Duration.*.name": scripts.constant("ui/", "UNITS"),
    "Facts.Class.*": scripts.type("Class"),
    "Facts.Kind.*": scripts.type("Kind"),
    "Facts.Names.*": ["NeweraPath", "DolmenwoodPath"].flatMap((name) =>
      scripts.type(name, { folder: "adapters/" }),
    ),
    "Library.Intake.Choice.*": scripts.fields("library/", "key", "value"),
    "Library.Sync.Refusal.*": scripts.constant("library/", "EXPLAINED"),
    "Library.Window.Kind.*": scripts.type("EntryKind"),
    "Library.Window.State.*": scripts.constant("library/", "STATES"),
    "Modifier.*": [...modifierSources(), ...scripts.type("Form")],
    "NewEra.Form.*": [...scripts.type("Form"), "none"],
    "NewEra.TranceEnd.*": scripts.type("TranceEnd"),
    "Reason.*": scripts.type("Reason"),
    "Refusal.*": scripts.type("Refusal", { field: "code" }),
    "Value.*": scripts.type("Value"),
  };
}
