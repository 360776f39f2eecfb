/** What the user may know of a script. The rules decide; this gathers what they need, and guards the item's name. */

import { ifReadable, reporting } from "../../base/refused";
import { say } from "../../base/words";
import { coreLoaded, type Script, type ScriptSight } from "../../core";
import { copyIn } from "../../engine/spells/copies";
import { update, worldItems } from "../../foundry/documents";
import type { Flagged } from "../../foundry/flags";
import { whenReady } from "../../foundry/hooks";
import type { NeweraAdapter } from "./adapter";
import { neweraCore } from "./core";
import { script, scriptBook, shown } from "./flags";

/** A script with its secrecy. One that does not say has that of its copy of the spell. */
export function readScript(
  adapter: NeweraAdapter,
  holder: Flagged & { name?: string | null },
): Script | undefined {
  const written = script.read(holder);
  if (!written) return undefined;
  const copy = () => copyIn(holder, written.spell.key) as unknown as Item;
  // An unidentified script goes by its item's name, wherever the GM has typed that.
  const guise = written.guise && (shown.read(holder)?.name ?? holder.name ?? written.guise);
  const secrecy = written.secrecy ?? ifReadable(() => adapter.spellSecrecy(copy())) ?? "nothing";
  return { ...written, secrecy, ...(guise && { guise }) };
}

/** A script in a book goes by the book's UUID, this mark, and its own id. */
const PAGE = "#";

export const holderOf = (uuid: string) => uuid.split(PAGE)[0] ?? "";

/** The script of an item or a message, or the scripts of a book. */
export function scriptsOf(
  adapter: NeweraAdapter,
  holder: Item | ChatMessage,
): { uuid: string; script: Script }[] {
  const own = readScript(adapter, holder);
  const pages = scriptBook.read(holder)?.scripts ?? [];
  return own
    ? [{ uuid: holder.uuid, script: own }]
    : pages.map((script) => ({ uuid: holder.uuid + PAGE + script.id, script }));
}

export function playersSight(title: string, written: Script): ScriptSight {
  return neweraCore.scriptSight(title, written, false);
}

/** The name for a script's item that is now called `title`. It gives the spell away just when players may know it. */
export function fittingName(title: string, written: Script, oldGuise?: string | null): string {
  const usual = say("NewEra.Script.Name", { spell: written.spell.name });
  const standIns = [say("NewEra.Script.Unknown"), say("NewEra.Script.Illegible"), oldGuise];
  return neweraCore.scriptWords(playersSight(standIns.includes(title) ? usual : title, written)).title;
}

/** A GM's client renames each script that was hidden while it kept its spell's name. */
export function installNameGuard(adapter: NeweraAdapter): void {
  whenReady(async () => {
    if (!game.users.activeGM?.isSelf || !(await coreLoaded())) return;
    for (const item of worldItems()) {
      const written = ifReadable(() => readScript(adapter, item));
      if (written && playersSight(item.name, written).title === null)
        await reporting(() => update(item, { name: fittingName(item.name, written) }));
    }
  });
}
