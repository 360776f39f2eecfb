/** An entry's conflicts: the disputed fields side by side, and the GM's choice among them. */

import { ifReadable, Refused, refusal } from "../../../base/refused";
import { say } from "../../../base/words";
import type { Integration } from "../../../contracts/integration";
import type { Dispute } from "../../../core";
import { type DifferenceRow, differenceRows, marked, plainText } from "../differences";
import { fieldAt, withField } from "../fields";
import { addRival, nameIn, readEntry, usualReach, withFreshFacts } from "../items";
import { previewHtml } from "../items/reading";
import { amendOne, detailsOf, type Held } from "../store";
import { pairedWith } from "../sync";
import { current } from "./amending";

type Way = "standing" | "rival" | "chosen" | "both";

/** A click this soon after a conflict was settled was aimed at that one, and not at whatever has taken its place. */
const TOO_SOON_MS = 700;

const isRemoval = ({ standing, rival }: Dispute) => standing === null || rival === null;

function rowsOf(dispute: Dispute): DifferenceRow[] {
  const { standing, rival, fields } = dispute;
  if (!isRemoval(dispute)) return differenceRows(standing, rival, fields);
  const fate = (side: unknown) =>
    side === null
      ? say("Library.Window.State.removed")
      : [
          say("Library.Window.Conflict.Edited", { name: nameIn(side) ?? "" }),
          ...[readEntry(side) ?? []].flat().map((entry) => plainText(previewHtml(entry))),
        ].join("\n");
  return [{ path: [], label: say("Library.Window.Conflict.Entry"), texts: [fate(standing), fate(rival)] }];
}

/** The fields that are not shown go with those that are: a fact with the field that it is worked out from. */
function withUnshown(integration: Integration | undefined, dispute: Dispute, taken: string[][]): string[][] {
  const { standing, rival, fields } = dispute;
  const shown = rowsOf(dispute).map(({ path }) => path);
  if (taken.length === 0 || taken.length === shown.length) return taken.length > 0 ? fields : [];
  const mixed = readEntry(
    taken.reduce((entry, path) => withField(entry, { path, value: fieldAt(rival, path) }), standing),
  );
  const fresh = mixed && ifReadable(() => withFreshFacts(integration, mixed));
  const follows = (path: string[]) =>
    fresh === mixed
      ? taken.some((twin) => twin.at(-1) === path.at(-1) || fieldAt(rival, twin) === fieldAt(rival, path))
      : fieldAt(fresh, path) === fieldAt(rival, path);
  return [...taken, ...fields.filter((path) => !shown.includes(path) && follows(path))];
}

export class Conflicts {
  /** The names of the radio buttons in which the rival is chosen. */
  readonly #taken = new Set<string>();
  #settledAt = -Infinity;

  constructor(private readonly integration: Integration | undefined) {}

  /** The context of `templates/library/conflict.hbs`. */
  view(held: Held) {
    return { disputes: detailsOf(held).disputes.map((dispute) => this.#context(dispute)) };
  }

  #context(dispute: Dispute) {
    const { id, against, world } = dispute;
    const from = (name: string | null) =>
      name ? say("Library.Window.Conflict.From", { world: name }) : say("Library.Window.Conflict.Standing");
    const heads = [from(against), from(world)];
    if (against === world) heads[0] = say("Library.Window.Conflict.Standing");
    const rows = rowsOf(dispute);
    const choice = (name: string) => ({ name, checked: [!this.#taken.has(name), this.#taken.has(name)] });
    const staysHere = dispute.private || pairedWith()?.reader;
    return {
      heads,
      rows: rows.map((row, at) => ({ ...marked(row), choice: rows.length > 1 && choice(`${id}-${at}`) })),
      keep: ["standing", "rival"].map((way, at) => ({ value: `${id} ${way}`, head: heads[at] })),
      chosen: rows.length > 1 && `${id} chosen`,
      both: !isRemoval(dispute) && `${id} both`,
      note: say(
        `Library.Window.Conflict.${pairedWith()?.reader ? "Reader" : staysHere ? "Private" : "Kept"}`,
      ),
    };
  }

  choose(name: string, { value }: HTMLInputElement): void {
    if (value === "1") this.#taken.add(name);
    else this.#taken.delete(name);
  }

  /** `order` is a dispute's id and a way to end it. A dispute that has changed since it was drawn has another id. */
  async settle(entry: string, order: string): Promise<void> {
    if (performance.now() - this.#settledAt < TOO_SOON_MS) return;
    const [id, way] = order.split(" ") as [string, Way];
    const held = current(entry);
    const dispute = detailsOf(held).disputes.find((one) => one.id === id);
    if (!dispute) throw refusal("conflict-changed");

    const chosen = rowsOf(dispute).flatMap(({ path }, at) => (this.#taken.has(`${id}-${at}`) ? [path] : []));
    const ways = {
      standing: [],
      both: [],
      rival: dispute.fields,
      chosen: withUnshown(this.integration, dispute, chosen),
    };
    if (way === "both") await addRival(held, dispute);
    await amendOne(entry, { settle: { dispute: id, taken: ways[way], reach: usualReach(undefined) } }).catch(
      (error) =>
        Promise.reject(
          error instanceof Refused && error.code === "settled" ? refusal("conflict-changed") : error,
        ),
    );
    this.#settledAt = performance.now();
  }
}
