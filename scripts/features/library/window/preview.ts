/** The selected entry in full. */

import { asRefusal, ifReadable, refusal } from "../../../base/refused";
import { say } from "../../../base/words";
import type { Integration } from "../../../contracts/integration";
import type { Handlers } from "../../../ui/buttons";
import { cleanHtml } from "../../../ui/clean-html";
import type { PanelContent } from "../../../ui/panel";
import { render } from "../../../ui/templates";
import { libraryCore } from "../core";
import { differenceRows } from "../differences";
import { knownBy, previewHtml, readEntry, seesWholeParty, whyNotHandOut, withheld } from "../items";
import { revealed } from "../revealed";
import { detailsOf, type Held, held } from "../store";
import { pairedWith } from "../sync";
import { isOurs, isTrusted, untrusted } from "../trust";
import { Conflicts } from "./conflicts";
import { entryButtons } from "./entry-buttons";
import { History } from "./history";
import { missingPictures } from "./list";
import { factsOf, type Row } from "./rows";

const MOST_NAMED = 100;

export class Preview implements PanelContent {
  readonly buttons: Handlers;
  readonly #integration: Integration | undefined;
  readonly #chosen: () => Row[];
  readonly #redraw: () => unknown;
  readonly #conflicts: Conflicts;
  #drawn: Held | undefined;
  #drawnIds: string[] = [];
  #history: History | undefined;

  constructor(integration: Integration | undefined, chosen: () => Row[], redraw: () => unknown) {
    this.#integration = integration;
    this.#chosen = chosen;
    this.#redraw = redraw;
    this.#conflicts = new Conflicts(integration);
    const drawn = () => {
      if (!this.#drawn) throw refusal("entry-gone");
      return this.#drawn;
    };
    this.buttons = {
      ...entryButtons(integration, drawn, () => this.#drawnIds),
      settle: (order) => this.#conflicts.settle(drawn().id, order),
      history: () => {
        this.#history = this.#history ? undefined : this.#openHistory(drawn());
        return redraw();
      },
      older: () => this.#history?.loadMore().then(redraw),
      read: (key) => {
        this.#history?.toggle(key);
        return redraw();
      },
      restore: (key) => this.#history?.restore(drawn(), key),
    };
  }

  change(name: string, input: HTMLInputElement): void {
    this.#conflicts.choose(name, input);
  }

  /** The GM's entry on show. */
  get held(): Held | undefined {
    return this.#drawn;
  }

  async draw(): Promise<string> {
    const rows = this.#chosen();
    const [row] = rows;
    this.#drawnIds = rows.map(({ id }) => id);
    this.#drawn = row && rows.length === 1 && game.user.isGM ? held(row.id) : undefined;
    const binds = this.#integration?.libraryMapping.bind !== undefined;
    if (!row) return "";
    if (rows.length > 1 && game.user.isGM) {
      const names = rows
        .slice(0, MOST_NAMED)
        .map(({ name }) => name)
        .join(say("Comma"));
      return render("library/chosen", {
        title: say("Library.Window.Several", { count: rows.length }),
        names,
        more: rows.length > MOST_NAMED,
        binds,
      });
    }
    const details = this.#drawn ? await this.#forGm(this.#drawn, row) : forPlayer(row.id);
    return render("library/preview", {
      ...row,
      ...details,
      img: missingPictures.has(row.img) ? "" : row.img,
      binds: binds && row.spells.length > 0,
      origin: row.facets.origin,
      facts: factsOf(row),
      spells: this.#knowers(row),
    });
  }

  #knowers({ spells, name }: Row) {
    const integration = this.#integration;
    const known = integration && ifReadable(() => knownBy(integration));
    return spells.map((spell) => {
      const names = known?.get(spell.key)?.join(say("Comma"));
      return {
        name: spell.name === name && spells.length === 1 ? undefined : spell.name,
        known: Boolean(names),
        who:
          known &&
          (names
            ? say("Library.Window.KnownBy", { names })
            : say(
                `Library.Window.${integration && seesWholeParty(integration) ? "KnownByNobody" : "KnownByNobodySeen"}`,
              )),
      };
    });
  }

  async #forGm(held: Held, { states }: Row) {
    const { content, rivals, holding } = held;
    if (this.#history?.id !== held.id) this.#history = undefined;
    if (this.#history?.isBehind(held)) this.#history = this.#openHistory(held);
    const history = this.#history?.view(held);
    const problem = content === null ? undefined : problemWith(held);
    const entry = problem ? undefined : readEntry(content);
    return {
      gm: true,
      problem,
      usable: entry !== undefined,
      html: entry ? previewHtml(entry) : "",
      whyNot: entry && whyNotHandOut(this.#integration, entry),
      removed: content === null,
      onlyHere: states.includes("only-here") && ifReadable(() => privateNotice(held)),
      revealed: states.includes("revealed"),
      withheldFrom: entry && withheld(held) ? untrusted(holding.sources) : [],
      trusted: holding.sources.filter((source) => !isOurs(source) && isTrusted([source])),
      conflict: rivals.length > 0 && (await render("library/conflict", this.#conflicts.view(held))),
      history: history && (await render("library/history", history)),
    };
  }

  #openHistory(held: Held): History {
    const history = new History(held);
    void history.loadMore().then(this.#redraw);
    return history;
  }
}

function forPlayer(id: string) {
  const { html = "", veiled } = revealed().find((entry) => entry.id === id) ?? {};
  return { html: cleanHtml(html), veiled };
}

function privateNotice(held: Held) {
  const { filed, privateFields } = detailsOf(held);
  const mayShare = held.holding.onlyHere && !pairedWith()?.reader;
  if (held.content === null) return { text: say("Library.Window.RemovedHere"), mayShare, mayRejoin: true };
  if (!filed || !held.holding.onlyHere) return { text: say("Library.Window.OnlyHere"), mayShare };
  const labels = differenceRows(filed.content, held.content, privateFields).map(({ label }) => label);
  return {
    text: say("Library.Window.ChangedHere", { fields: labels.join(say("Comma")) }),
    mayShare,
    mayRejoin: true,
  };
}

function problemWith({ id, content }: Held): string | undefined {
  try {
    libraryCore.checkEntry(id, content);
    return undefined;
  } catch (error) {
    return asRefusal(error).message;
  }
}
