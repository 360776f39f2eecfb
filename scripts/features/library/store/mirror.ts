/** A copy in memory of one flag of every document in a compendium of the world, which follows that compendium. */

import { Listeners } from "../../../base/listeners";
import { asRefusal } from "../../../base/refused";
import { rawFlag } from "../../../foundry/flags";
import { type JournalPack, packDocuments, watchWorldPack, worldPack } from "../../../foundry/packs";

/** What one document was found to hold. */
interface Reading<T> {
  stored: unknown;
  value?: T;
  problem?: string;
}

export class Mirror<T extends { id: string }> {
  readonly changes = new Listeners();
  /** By each value's own id. */
  readonly values = new Map<string, T>();
  /** By the document's id. */
  readonly #readings = new Map<string, Reading<T>>();
  #source: JournalPack | undefined;
  #watching = false;

  /** `parse` is given a document's id and its flag, and throws if it cannot read that. */
  constructor(
    private readonly pack: string,
    private readonly flag: string,
    private readonly parse: (id: string, stored: unknown) => T,
  ) {}

  /** Loads it, once. Reading never creates the compendium. */
  async open(): Promise<void> {
    if (!this.#watching) this.#watch();
    this.#watching = true;
    await this.refresh();
  }

  /** A document's flag, whether or not it could be read. */
  stored(id: string): unknown {
    return this.#readings.get(id)?.stored;
  }

  /** Why each document that is damaged or newer cannot be read. They are left untouched. */
  problems(): string[] {
    return [...this.#readings.values()].flatMap(({ problem }) => problem ?? []);
  }

  /** Reads these documents again, and any that have come or gone. */
  async refresh(ids: string[] = []): Promise<void> {
    const pack = worldPack(this.pack);
    const gone = [...this.#readings.keys()].filter((id) => pack !== this.#source || !pack?.index.has(id));
    const come = [...(pack?.index.keys() ?? [])].filter((id) => !this.#readings.has(id));
    const stale = [...new Set([...ids, ...gone, ...come])];
    if (pack) await packDocuments(pack, stale);
    if (pack !== worldPack(this.pack)) return this.refresh(ids);
    this.#source = pack;
    if (stale.filter((id) => this.#note(id, pack?.get(id))).length > 0) this.changes.tell();
  }

  #read(id: string, document: JournalEntry): Reading<T> {
    const stored = rawFlag(document, this.flag);
    try {
      return stored === undefined ? { stored } : { stored, value: this.parse(id, stored) };
    } catch (error) {
      return { stored, problem: asRefusal(error).about(document.name).message };
    }
  }

  /** Tells whether that changed anything. */
  #note(id: string, document: JournalEntry | undefined): boolean {
    const before = this.#readings.get(id);
    if (document && before && before.stored === rawFlag(document, this.flag)) return false;
    const now = document && this.#read(id, document);
    if (now) this.#readings.set(id, now);
    else this.#readings.delete(id);
    if (now?.value) this.values.set(now.value.id, now.value);
    else if (before?.value) this.values.delete(before.value.id);
    return before?.stored !== now?.stored;
  }

  /** Foundry calls a hook for each document of a write, and one refresh serves them all. */
  #watch(): void {
    let touched: string[] | undefined;
    watchWorldPack(this.pack, (ids) => {
      if (!touched) {
        queueMicrotask(() => {
          this.refresh(touched).catch(console.error);
          touched = undefined;
        });
      }
      touched ??= [];
      touched.push(...ids);
    });
  }
}
