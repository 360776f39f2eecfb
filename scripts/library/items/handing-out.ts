/** Giving an entry to an actor, as a script or in a book. */

import { core, coreReady, type LibraryEntry } from "../../core";
import { withUpdates } from "../../flags";
import { actorUnder } from "../../foundry/actors";
import { createItem } from "../../foundry/documents";
import { hooks } from "../../foundry/hooks";
import { onRenderSheet } from "../../foundry/sheets";
import { dragData } from "../../foundry/versions";
import type { Game } from "../../games/game";
import { type Data, MODULE } from "../../module";
import { type Refused, refusal, reporting } from "../../refused";
import { stamp } from "../../spells/keys";
import { notify, say } from "../../words";
import { type Held, held as heldAt, openLibrary } from "../store";
import { isTrusted } from "../trust";
import { requireRules } from "./adding";
import { cleanEntry, hasActiveParts } from "./cleaning";
import { readEntry } from "./reading";

const DRAG_TYPE = "ScriptoriumEntry";

function obstacle(rules: Game | undefined, entry: LibraryEntry): Refused | undefined {
  if (entry.system !== game.system.id) return refusal("other-system", { system: entry.system });
  if (!rules) return refusal("not-set-up", { system: game.system.title });
  return entry.ruleset === rules.ruleset ? undefined : refusal("other-ruleset", { ruleset: entry.ruleset });
}

export function whyNotHandOut(rules: Game | undefined, entry: LibraryEntry): string | undefined {
  return obstacle(rules, entry)?.message;
}

/** Whether effects or other modules' flags would be left out. */
export function withheld({ content, holding }: Held): boolean {
  const entry = readEntry(content);
  return entry !== undefined && !isTrusted(holding.sources) && hasActiveParts(entry);
}

function itemData({ stocking }: Game, id: string, entry: LibraryEntry): Data {
  const spell = (item: Data, key: string) =>
    new Item.implementation(withUpdates(item, stamp.update({ key })) as never);
  const { kind, item, facts } = entry;
  if (kind === "spell") return stocking.wrap(spell(item, String(facts.key)));

  const held = Object.entries(entry.spells ?? {});
  const marks = Object.fromEntries(held.map(([key, { facts }]) => [key, facts]));
  const data = withUpdates(
    item,
    stocking.rebuild(
      { kind, id, facts, spells: marks },
      held.map(([key, { item }]) => spell(item, key)),
    ),
  );
  // Read back, so that facts which the rules would refuse never reach an actor.
  stocking.holder(data as unknown as Item);
  return data;
}

export async function handOut(installed: Game | undefined, held: Held, actor: Actor): Promise<void> {
  await coreReady();
  if (!game.user.isGM) throw refusal("gm-only");
  if (held.content === null) throw refusal("missing-document");
  core.checkEntry(held.id, held.content);
  const entry = held.content as LibraryEntry;
  const why = obstacle(installed, entry);
  if (why) throw why;

  const rules = requireRules(installed);
  const item = await createItem(
    itemData(rules, held.id, cleanEntry(entry, isTrusted(held.holding.sources))),
    actor,
  );
  notify("info", say("HandedOver", { name: actor.name, item: item.name }));
  if (withheld(held)) notify("warn", say("Library.Withheld", { item: item.name }));
}

export function dragDataFor({ id }: Held): Data {
  return { type: DRAG_TYPE, [MODULE]: id };
}

export function installHandingOut(rules: () => Game | undefined): void {
  const give = (data: Data, actor: Actor) =>
    reporting(async () => {
      await openLibrary();
      const held = heldAt(String(data[MODULE]));
      if (!held) throw refusal("missing-document");
      await handOut(rules(), held, actor);
    });

  hooks.on("dropCanvasData", (_: unknown, data: Data & { x: number; y: number }) => {
    const actor = data.type === DRAG_TYPE && actorUnder(data.x, data.y);
    if (actor) void give(data, actor);
  });

  // Not every sheet fires Foundry's drop hook, so we listen ahead of the sheet.
  const listening = new WeakSet<HTMLElement>();
  for (const hook of ["renderActorSheet", "renderActorSheetV2"]) {
    onRenderSheet<Actor>(hook, (sheet, root) => {
      if (listening.has(root)) return;
      listening.add(root);
      const onDrop = (event: DragEvent) => {
        const data = dragData(event);
        if (data.type !== DRAG_TYPE) return;
        event.preventDefault();
        event.stopImmediatePropagation();
        void give(data, sheet.document);
      };
      root.addEventListener("drop", onDrop, { capture: true });
    });
  }
}
