/** Random spells in a dialog: the same for the same wish, so that what is made is what was shown. */

import { refusal } from "../../base/refused";
import { say } from "../../base/words";
import type { Integration } from "../../contracts/integration";
import { rulesetOf } from "../../contracts/ruleset";
import type { Lot, SpellKey } from "../../core";
import { spellKey } from "../../engine/spells/keys";
import type { OfferedSpell } from "../../engine/spells/sources";
import { render } from "../../ui/templates";
import { libraryCore, libraryPart } from "../library/core";
import { sourceLoader } from "../picker";

export interface Wish {
  source: string;
  lots: Lot[];
  /** Whether to leave out what the players' characters know. */
  unknown: boolean;
}

export class Drawing {
  readonly #integration: Integration;
  readonly #load: ReturnType<typeof sourceLoader>;
  readonly #seed = crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
  /** The rerolls belong to one wish, and are dropped when it changes. */
  #rerolled = { wish: "", lines: [] as number[] };

  constructor(integration: Integration) {
    this.#integration = integration;
    this.#load = sourceLoader(integration);
  }

  /** Makes the preview's buttons work. */
  wire(form: HTMLFormElement): void {
    form.addEventListener("click", ({ target }) => {
      const line = (target as Element).closest<HTMLElement>("[data-scriptorium=reroll]")?.dataset.value;
      if (!line) return;
      this.#rerolled.lines.push(Number(line));
      form.dispatchEvent(new Event("input"));
    });
  }

  /** Refuses a wish that no spell meets. */
  async spells(wish: Wish): Promise<OfferedSpell[]> {
    const [offered] = await Promise.all([this.#load(wish.source), libraryPart.load()]);
    if (this.#rerolled.wish !== JSON.stringify(wish))
      this.#rerolled = { wish: JSON.stringify(wish), lines: [] };
    const keys = libraryCore.drawHoard({
      spells: offered.map(({ key, facts }) => ({ ...facts, key })),
      lots: wish.lots,
      excluded: wish.unknown ? this.#knownToParty() : [],
      seed: this.#seed,
      rerolls: this.#rerolled.lines,
    });
    if (keys.length === 0) throw refusal("none-match");
    const byKey = new Map(offered.map((spell) => [spell.key, spell]));
    return keys.flatMap((key) => byKey.get(key) ?? []);
  }

  async preview(wish: Wish): Promise<string> {
    const spells = await this.spells(wish);
    const wanted = wish.lots.reduce((sum, { count }) => sum + count, 0);
    const lines = spells.map(({ key, name, reference, facts }, at) => {
      const { level, form, rarity } = rulesetOf(this.#integration).labels(facts);
      const reroll = {
        action: "reroll",
        value: at,
        icon: "dice",
        name: say("Treasure.Reroll", { number: at + 1 }),
      };
      return {
        key,
        name,
        holder: reference,
        detail: [level, form, rarity].filter(Boolean).join(say("Dot")),
        reroll,
      };
    });
    return render("treasure/lines", {
      lines,
      short: spells.length < wanted && { found: spells.length, wanted },
    });
  }

  #knownToParty(): SpellKey[] {
    const { adapter } = this.#integration;
    const party = game.actors.filter((actor) => actor.hasPlayerOwner && adapter.isCharacter(actor));
    return party.flatMap(({ items }) =>
      items.filter((item) => adapter.isSpell(item)).map((item) => spellKey(adapter, item)),
    );
  }
}
