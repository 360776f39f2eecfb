/** Finding a copy of a spell that this user may read. */

import type { Data } from "../../base/module";
import { ifReadable } from "../../base/refused";
import type { Integration } from "../../contracts/integration";
import { core } from "../../core";
import { takenMark } from "../../engine/offers/marks";
import { offerFlag } from "../../engine/offers/posting";
import { presentKey, spellingsOf } from "../../engine/spells/aliases";
import { spellEntryId } from "../../engine/spells/keys";
import { ENTRY_REFERENCE, openSpells, referredTo } from "../../engine/spells/sources";
import { statBlock, statBlockHtml } from "../../engine/spells/stat-block";
import { writtenAt } from "../../engine/writing/values";
import { cleanHtml } from "../../ui/clean-html";
import { revealed, revealedCopies } from "../library/revealed";

/** A card knows a spell by its name alone. */
export interface Sought {
  name: string;
  key?: string | undefined;
  /** A link in a description knows it by its library entry. */
  entry?: string | undefined;
  /** The reference to what should be looked at first. */
  holder?: string | undefined;
}

const isSought =
  ({ name, key, entry }: Sought) =>
  (spell: { key: string; name: string }) => {
    if (entry) return spellingsOf(presentKey(spell.key)).some((key) => spellEntryId(key) === entry);
    return key ? presentKey(spell.key) === presentKey(key) : core.sameName(spell.name, name);
  };

/** What a card still offers can be read before it is taken. */
function onOffer(message: ChatMessage): Item[] {
  const { items = [] } = ifReadable(() => offerFlag.read(message)) ?? {};
  return items
    .filter((uuid) => !takenMark(uuid))
    .map(writtenAt)
    .filter((item) => item instanceof Item);
}

function readIn(integration: Integration, holder: unknown, sought: Sought): Data | undefined {
  if (holder instanceof Item && integration.adapter.isSpell(holder))
    return game.user.isGM ? (holder.toObject() as Data) : undefined;
  if (
    !(holder instanceof Actor || holder instanceof Item || holder instanceof ChatMessage) ||
    !holder.visible
  )
    return undefined;
  const holders = holder instanceof ChatMessage ? [holder, ...onOffer(holder)] : [holder];
  // The rules refuse to show a character to someone who may not look at them.
  return ifReadable(() =>
    holders
      .flatMap((one) => integration.readableSpells(one))
      .find(isSought(sought))
      ?.copy(),
  );
}

/** Clean HTML: from the holder, else from any character whom the user can see, else from what the GM has opened or revealed. */
export async function findStatBlock(integration: Integration, sought: Sought): Promise<string | undefined> {
  const html = (spell: Data) => statBlockHtml(statBlock(integration.adapter.spellLayout(), spell));
  const characters = game.actors.filter(
    (actor) => actor.hasPlayerOwner && integration.adapter.isCharacter(actor),
  );
  const first = await referredTo(sought.entry ? ENTRY_REFERENCE + sought.entry : (sought.holder ?? ""));
  for (const holder of [first, ...characters]) {
    const spell = readIn(integration, holder, sought);
    if (spell) return html(spell);
  }
  const open = (await openSpells(integration)).find(isSought(sought));
  if (open) return html((await open.item()).toObject() as Data);

  await revealedCopies.open();
  const entry = revealed().find(({ kind, spells }) => kind === "spell" && spells.some(isSought(sought)));
  return entry && cleanHtml(entry.html);
}
