/** Gathers the facts about a character from the sheet, our flags, the inventory and the chat log. */

import { asRefusal, naming } from "../../base/refused";
import type { Named } from "../../contracts/integration";
import type { Command, NeweraCharacter, Place, SeenScript } from "../../core";
import { lastAction } from "../../engine/actions/last-action";
import { audienceOf } from "../../engine/cards/audience";
import { presentKey } from "../../engine/spells/aliases";
import { copyIn } from "../../engine/spells/copies";
import { spellKey } from "../../engine/spells/keys";
import { isFighting } from "../../foundry/combats";
import type { NeweraAdapter } from "./adapter";
import { meditation, shown } from "./flags";
import { isBook, isScript, scriptOf } from "./inscribing";
import { holderOf, readScript, scriptsOf } from "./sight";

export type ScriptHolder = Item | ChatMessage;

export function references(actor: Actor, command: Command<"newera">): unknown[] {
  const about = command.type === "interrupt" ? lastAction(actor, "newera")?.command : command;
  const uuids =
    about?.type === "learn" ? [about.script] : about?.type === "run-plan" ? [about.scripts].flat() : [];
  return uuids.map((uuid) => (typeof uuid === "string" ? holderOf(uuid) : uuid));
}

export function character(
  adapter: NeweraAdapter,
  actor: Actor,
  command: Command<"newera"> | undefined,
  named: Named,
): NeweraCharacter {
  // A script that the command names is read first and strictly, so that its own fault is the answer.
  const wanted = [...named].flatMap(([uuid, holder]) =>
    holder instanceof Item || holder instanceof ChatMessage ? see(adapter, actor, holder, uuid) : [],
  );
  // The copy is needed only after a success, but finding it damaged then would waste the roll.
  if (command?.type === "learn" || command?.type === "run-plan") {
    for (const { uuid, script } of wanted)
      copyIn(named.get(holderOf(uuid)) as ScriptHolder, script.spell.key);
  }
  const others = scriptsInView(adapter, actor).seen.filter(({ uuid }) => !named.has(holderOf(uuid)));
  const spells = actor.items.filter((item) => adapter.isSpell(item));
  const original =
    command?.type === "transcribe"
      ? spells.find((spell) => spellKey(adapter, spell) === presentKey(String(command.spell)))
      : undefined;
  return {
    ...adapter.character(actor),
    known: spells.map((spell) => ({
      key: spellKey(adapter, spell),
      name: spell.name,
      // One whose level nobody has given eases no honing.
      level: adapter.typed.lacksLevel(spell) ? 0 : adapter.spellLevel(spell),
      form: adapter.spellForm(spell),
    })),
    scripts: [...wanted, ...others],
    inCombat: isFighting(actor),
    knowsTranscribe: spells.some((spell) => adapter.isTranscribe(spell)),
    hasBlank: blankScript(adapter, actor) !== undefined,
    // Its id is for the rules to give.
    original: original && scriptOf(adapter, original, { id: "" }),
    state: naming(actor, () => meditation.read(actor)),
    lastAction:
      command?.type === "undo" || command?.type === "interrupt" ? lastAction(actor, "newera") : undefined,
  };
}

/** The scripts that the character holds or that are on show, and why any others could not be read. */
export function scriptsInView(
  adapter: NeweraAdapter,
  actor: Actor,
): { seen: SeenScript[]; problems: string[] } {
  const holders = [...actor.items, ...game.messages].filter((holder) => isScript(holder) || isBook(holder));
  const problems: string[] = [];
  const seen = holders.flatMap((holder) => {
    try {
      return see(adapter, actor, holder, holder.uuid).filter(({ place }) => place !== "elsewhere");
    } catch (error) {
      if (holder instanceof Item) problems.push(asRefusal(error).message);
      return [];
    }
  });
  return { seen, problems };
}

function see(adapter: NeweraAdapter, actor: Actor, holder: ScriptHolder, uuid: string): SeenScript[] {
  if (holder instanceof Item) {
    const held = naming(holder, () => scriptsOf(adapter, holder));
    const place =
      holder.actor?.uuid !== actor.uuid ? "elsewhere" : adapter.isStored(holder) ? "stored" : "carried";
    const name = isBook(holder) ? "" : holder.name;
    return held.map((one) => ({ ...one, uuid: one.uuid.replace(holder.uuid, uuid), name, place }));
  }
  const written = readScript(adapter, holder);
  const { name = "", item, withdrawn = true } = shown.read(holder) ?? {};
  const place = withdrawn || !holder.visible ? "elsewhere" : placeOnShow(adapter, item);
  return written ? [{ uuid, name, place, audience: audienceOf(holder), script: written }] : [];
}

/** A script on show follows its item into storage. One whose item has gone stays on show, as a carving would. */
function placeOnShow(adapter: NeweraAdapter, uuid: string | undefined): Place {
  const item: unknown = uuid && fromUuidSync(uuid, { strict: false });
  return item instanceof Item && item.actor && adapter.isStored(item) ? "elsewhere" : "shown";
}

export function blankScript(adapter: NeweraAdapter, actor: Actor): Item | undefined {
  return actor.items.find((item) => adapter.isBlankScript(item) && !adapter.isStored(item));
}
