/** Every version of one entry: those that this world keeps, and the server's, fetched a page at a time. */

import { asRefusal } from "../../../base/refused";
import type { KeyPart } from "../../../base/words";
import { say } from "../../../base/words";
import { core, type LibraryDocument, type Member } from "../../../core";
import { differenceRows, marked } from "../differences";
import { askReach, nameIn, previewHtml, readEntry } from "../items";
import { canonical } from "../items/entries";
import { amendOne, detailsOf, type Held, saving } from "../store";
import { history, pairedWith } from "../sync";

type Revision = Awaited<ReturnType<typeof history>>["revisions"][number];

/** How many changed fields a revision names. */
const NAMED = 4;

export function moment(at: number): string {
  const today = new Date(at).toDateString() === new Date().toDateString();
  return new Date(at).toLocaleString(game.i18n.lang, {
    dateStyle: today ? undefined : "medium",
    timeStyle: "short",
  });
}

interface Version {
  /** Tells it from the entry's other versions, however the list grows. */
  key: string;
  content: unknown;
  world: string;
  at?: number | null;
  what: string;
  /** Who had a hand in it. They go with it, so that restoring it does not vouch for them. */
  sources?: Member[];
  wasPrivate?: boolean;
}

const line = (key: KeyPart<"Library.Window.History.">, facts = {}) =>
  say(`Library.Window.History.${key}`, facts);

function change(before: unknown, after: unknown): string {
  if (!after) return say("Library.Window.State.removed");
  if (!before) return line("Added", { name: nameIn(after) ?? "" });
  const labels = differenceRows(before, after).map(({ label }) => label);
  const fields = [...labels.slice(0, NAMED), ...(labels.length > NAMED ? ["…"] : [])].join(say("Comma"));
  return fields ? line("Changed", { fields }) : "";
}

/** A revision's own version, and the rivals that it brought. `before` is null if it is known to be the first. */
function versionsIn(
  { position, author, at, document }: Revision,
  before?: LibraryDocument | null,
): Version[] {
  const { content, rivals, by } = document;
  const sources = [...(document.sources ?? []), author];
  const known = before?.rivals.map((rival) => canonical(rival.content));
  const sides = rivals.flatMap((rival, index) => {
    const what = line(rival.content === null ? "RemovalInConflict" : "InConflict");
    const side = {
      key: `${position}-${index}`,
      content: rival.content,
      world: rival.world,
      at,
      what,
      sources,
    };
    return known?.includes(canonical(rival.content)) ? [] : side;
  });
  const changed =
    before === undefined ? (nameIn(content) ?? change(null, content)) : change(before?.content, content);
  const settled = (before?.rivals.length ?? 0) > rivals.length && line("Settled");
  const what = [settled, changed, by && line("Resent", { world: author.name })].filter(Boolean).join(" · ");
  const own = {
    key: String(position),
    content,
    world: by ?? author.name,
    at,
    what: what || line("Same"),
    sources,
  };
  return what || sides.length === 0 ? [...sides, own] : sides;
}

export class History {
  readonly id: string;
  readonly #head: string | undefined;
  readonly #revisions: Revision[] = [];
  #more = false;
  #note: string | undefined;
  /** The key of the version that is being read. */
  #open: string | undefined;
  #drawn: Version[] = [];

  constructor({ id, holding }: Held) {
    this.id = id;
    this.#head = holding.base?.revision;
    if (pairedWith()) this.#note = line(pairedWith()?.here ? "Loading" : "Elsewhere");
  }

  isBehind({ holding }: Held): boolean {
    return this.#head !== holding.base?.revision;
  }

  async loadMore(): Promise<void> {
    if (!pairedWith()?.here) return;
    try {
      const { revisions, more } = await history(this.id, this.#revisions.at(-1)?.position);
      this.#revisions.push(...revisions);
      this.#more = more;
      this.#note = this.#revisions.length === 0 ? line("None") : undefined;
    } catch (error) {
      this.#note = asRefusal(error).message;
    }
  }

  /** This world's versions that the server does not have, and then the server's. */
  #versions(held: Held): Version[] {
    const earliest = this.#more ? undefined : null;
    const served = this.#revisions.flatMap((one, at) =>
      versionsIn(one, this.#revisions[at + 1]?.document ?? earliest),
    );
    const isServed = new Set(served.map(({ content }) => canonical(content)));
    const { provenance, onlyHere } = held.holding;
    const present = {
      content: held.content,
      by: onlyHere ? { at: provenance?.at } : provenance,
      private: onlyHere,
      lost: false,
    };
    const kept = [present, ...detailsOf(held).earlier];
    const own = kept.map(({ content, by, private: wasPrivate, lost }, at) => {
      const older = kept.slice(at + 1).find((one) => !one.lost);
      const what = lost
        ? line("Lost")
        : older
          ? change(older.content, content)
          : (nameIn(content) ?? change(null, content));
      return {
        key: core.derivedId(canonical(content), "version"),
        content,
        world: (by && "world" in by && by.world) || say("Library.Window.ThisWorld"),
        at: by?.at,
        what: [what, wasPrivate && line("Private")].filter(Boolean).join(" · "),
        wasPrivate,
        lost,
      };
    });
    // The server has a losing side as it was sent, and this world has it with the other side's later changes.
    const servedSides = new Set(
      served.filter(({ what }) => what === line("InConflict")).map(({ world }) => world),
    );
    const isNew = ({ content, lost, wasPrivate, world }: (typeof own)[number]) =>
      !(lost && !wasPrivate && servedSides.has(world)) &&
      !isServed.has(canonical(content)) &&
      Boolean(isServed.add(canonical(content)));
    const unserved = own.filter(isNew);
    // A version with no time stays where it is among those of this world.
    const timeOf = (version: Version) =>
      version.at ??
      unserved.slice(unserved.findIndex(({ key }) => key === version.key)).find(({ at }) => at)?.at ??
      0;
    const first = unserved.filter(({ content }) => content === held.content);
    return [...first, ...[...unserved.slice(first.length), ...served].sort((a, b) => timeOf(b) - timeOf(a))];
  }

  /** The context of `templates/library/history.hbs`. */
  view(held: Held) {
    this.#drawn = this.#versions(held);
    const present = canonical(held.content);
    const same = this.#drawn.map(({ content }) => canonical(content) === present);
    return {
      note: this.#note,
      more: this.#more,
      bound: line(pairedWith() ? "BoundPaired" : "Bound", { count: detailsOf(held).mostEarlier }),
      versions: this.#drawn.map(({ key, content, world, at, what }, index) => ({
        key,
        world,
        time: at && moment(at),
        what,
        current: index === same.indexOf(true),
        restorable: content !== null && !same[index],
        same: same[index],
        reading: key === this.#open && reading(held.content, content),
      })),
    };
  }

  toggle(key: string): void {
    this.#open = this.#open === key ? undefined : key;
  }

  /** `held` is the entry as the GM sees it. */
  async restore(held: Held, key: string): Promise<void> {
    const version = this.#drawn.find((one) => one.key === key);
    const reach = version && (await askReach(held, version.content, version.wasPrivate));
    if (!version || !reach) return;
    await amendOne(
      this.id,
      saving({ shown: held.content, content: version.content, reach }, version.sources),
    );
  }
}

/** A version beside the present one or, if that is removed, by itself. */
function reading(present: unknown, content: unknown) {
  const entry = readEntry(content);
  if (present === null) return { html: entry && previewHtml(entry) };
  return { heads: [line("Then"), line("Current")], rows: differenceRows(content, present).map(marked) };
}
