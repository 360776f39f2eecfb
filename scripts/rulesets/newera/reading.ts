/** The spells that a user may read, going by what the rules show them of a character or a script. */

import type { Data } from "../../base/module";
import type { ReadableSpell } from "../../contracts/integration";
import type { SpellSight } from "../../core";
import { view } from "../../engine/actions/situation";
import { copyIn } from "../../engine/spells/copies";
import { spellKey } from "../../engine/spells/keys";
import type { Flagged } from "../../foundry/flags";
import type { NeweraIntegration } from "./adapter";
import { neweraCore } from "./core";
import { shown } from "./flags";
import { holderOf, scriptsOf } from "./sight";

function named({ key, name }: SpellSight, holder: unknown): ReadableSpell[] {
  return key && name ? [{ key, name, copy: () => copyIn(holder as Flagged, key) }] : [];
}

export function readableSpells(
  integration: NeweraIntegration,
  holder: Actor | Item | ChatMessage,
): ReadableSpell[] {
  const { adapter } = integration;
  if (!(holder instanceof Actor)) {
    const scripts = shown.read(holder)?.withdrawn ? [] : scriptsOf(adapter, holder);
    return scripts.flatMap(({ script }) =>
      named(neweraCore.scriptSight("", script, game.user.isGM).spell, holder),
    );
  }
  const { scripts } = view(integration, holder);
  const known = holder.items.filter((item) => adapter.isSpell(item));
  return [
    ...known.map((item) => ({
      key: spellKey(adapter, item),
      name: item.name,
      copy: () => item.toObject() as Data,
    })),
    ...scripts.flatMap(({ spell, uuid }) => named(spell, fromUuidSync(holderOf(uuid), { strict: false }))),
  ];
}
