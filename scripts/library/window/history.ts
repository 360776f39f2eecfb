/** One entry's revisions, fetched from the server a page at a time. */

import { asRefusal } from "../../refused";
import { say } from "../../words";
import { askReach } from "../items";
import type { Held } from "../store";
import { amendOne } from "../store";
import { history, syncStatus } from "../sync";
import { current } from "./amending";
import { compare } from "./fields";
import { nameIn } from "./names";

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

export class History {
  readonly id: string;
  readonly #head: string | undefined;
  #revisions: Revision[] = [];
  #more = false;
  #note: string | undefined = say("Library.Window.History.Loading");

  constructor({ id, holding }: Held) {
    this.id = id;
    this.#head = holding.base?.revision;
  }

  isBehind({ holding }: Held): boolean {
    return this.#head !== holding.base?.revision;
  }

  async loadMore(): Promise<void> {
    if (!syncStatus().paired) {
      this.#note = say("Library.Window.History.NeedsServer");
      return;
    }
    try {
      const { revisions, more } = await history(this.id, this.#revisions.at(-1)?.position);
      this.#revisions.push(...revisions);
      this.#more = more;
      this.#note = this.#revisions.length === 0 ? say("Library.Window.History.None") : undefined;
    } catch (error) {
      this.#note = asRefusal(error).message;
    }
  }

  /** The context of `templates/library/history.hbs`. */
  view({ content }: Held) {
    const standing = JSON.stringify(content);
    const same = this.#revisions.map(({ document }) => JSON.stringify(document.content) === standing);
    return {
      note: this.#note,
      more: this.#more,
      revisions: this.#revisions.map(({ position, author, at, document }, index) => ({
        position,
        world: author.name,
        time: moment(at),
        what: this.#change(index),
        current: index === same.indexOf(true),
        restorable: document.content !== null && !same[index],
      })),
    };
  }

  /** The revision's own sources go with it, so that restoring it does not vouch for them. */
  async restore(position: number): Promise<void> {
    const revision = this.#revisions.find((revision) => revision.position === position);
    const reach = revision && (await askReach(current(this.id)));
    if (!revision || !reach) return;
    const { content, sources = [] } = revision.document;
    await amendOne(this.id, { edit: { content, reach, sources: [...sources, revision.author] } });
  }

  #change(index: number): string {
    const [after, before] = [index, index + 1].map((at) => this.#revisions[at]?.document);
    const name = nameIn(after?.content) ?? this.id;
    if (after?.rivals.length) return say("Library.Window.State.conflict");
    if (!after?.content) return say("Library.Window.State.removed");
    if (!before && this.#more) return name;
    if (!before?.content) return say("Library.Window.History.Added", { name });
    const labels = compare([before.content, after.content]).flatMap((one) => (one.differs ? one.label : []));
    if (labels.length === 0)
      return say(`Library.Window.History.${before.rivals.length ? "Settled" : "Same"}`);
    const fields = [...labels.slice(0, NAMED), ...(labels.length > NAMED ? ["…"] : [])].join(say("Comma"));
    return say("Library.Window.History.Changed", { fields });
  }
}
