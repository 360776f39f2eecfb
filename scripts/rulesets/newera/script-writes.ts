/** The writes for a script that an action identifies, writes, or takes back. */

import * as v from "valibot";
import { ifReadable, refusal } from "../../base/refused";
import type { Write } from "../../contracts/writes";
import type { NeweraChange, RecordOf, Script } from "../../core";
import { knownSpell } from "../../engine/spells/keys";
import { edit, itemCreation, removal } from "../../engine/writing/writes";
import { portableData } from "../../foundry/documents";
import { ownFlag, withUpdates } from "../../foundry/flags";
import type { NeweraAdapter } from "./adapter";
import { pagesOf, rebinding } from "./books";
import { blankScript } from "./character";
import { script } from "./flags";
import { isBook, rewriting, scriptData } from "./inscribing";
import { holderOf } from "./sight";

type Change = NeweraChange & { type: "script" };

/** On a script that a character wrote: the blank that it was, which an undo gives back. */
const usedBlank = ownFlag("blank", 1, { id: v.string(), data: v.looseObject({}) });

function identifying(adapter: NeweraAdapter, actor: Actor, changes: Change[]): Write[] {
  return [...Map.groupBy(changes, ({ uuid }) => holderOf(uuid))].flatMap(([uuid, own]) => {
    const item = actor.items.find((item) => item.uuid === uuid);
    const [{ before, after } = {}] = own;
    if (!item || !before || !after) return [];
    if (!isBook(item)) return edit(item, rewriting(adapter, item, before, after));
    const pages = pagesOf(item).map((page) => ({
      ...page,
      script: own.find((one) => one.after?.id === page.script.id)?.after ?? page.script,
    }));
    return edit(item, rebinding(item, pages));
  });
}

function writing(adapter: NeweraAdapter, actor: Actor, written: Script, onBlank: boolean): Write[] {
  const data = scriptData(adapter, knownSpell(adapter, actor, written.spell.key), written);
  const blank = onBlank && blankScript(adapter, actor);
  if (!blank) return [itemCreation(actor, written.id, data)];
  const { rest } = adapter.takeBlank(blank);
  const made = withUpdates(data, usedBlank.update({ id: blank.id ?? "", data: portableData(blank) }));
  return [itemCreation(actor, written.id, made), rest ? edit(blank, rest) : removal(blank)];
}

function unwriting(adapter: NeweraAdapter, actor: Actor, { id }: Script): Write[] {
  const item = actor.items.find((item) => ifReadable(() => script.read(item))?.id === id);
  if (!item) throw refusal("missing-script");
  const blank = usedBlank.read(item);
  if (!blank) return [removal(item)];
  const stack = actor.items.get(blank.id);
  if (!stack) return [itemCreation(actor, blank.id, blank.data), removal(item)];
  const counts = Object.keys(adapter.takeBlank(blank.data as unknown as Item).rest ?? {});
  const restored = counts.map((path) => [path, Number(foundry.utils.getProperty(stack, path)) + 1]);
  return [edit(stack, Object.fromEntries(restored)), removal(item)];
}

export function scriptWrites(
  adapter: NeweraAdapter,
  actor: Actor,
  { changes, events }: RecordOf<"newera">,
): Write[] {
  const own = changes.filter((change) => change.type === "script");
  const onBlank = events.some((event) => event.type === "transcribed" && event.onBlank);
  return [
    ...identifying(adapter, actor, own),
    ...own.flatMap(({ before, after }) => {
      if (after && !before) return writing(adapter, actor, after, onBlank);
      return before && !after ? unwriting(adapter, actor, before) : [];
    }),
  ];
}
