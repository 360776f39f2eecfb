/** What we assume of writes to an actor and its items. Acting exactly once rests on these. */

import { type Data, MODULE } from "../../base/module";
import { say } from "../../base/words";
import type { Scratch } from "../../contracts/adapter";
import type { Check, Expect } from "../../contracts/checks";
import { latestClaim, restate, stake } from "../../engine/writing/claims";
import { actorAt } from "../../foundry/actors";
import { createItem, documentAt, update } from "../../foundry/documents";
import { flagPath, rawFlag } from "../../foundry/flags";
import { listen } from "../../foundry/hooks";
import { deletion } from "../../foundry/versions";
import { needed } from "./check";
import { AWKWARD_TEXT } from "./platform";
import { ACTOR_ID, createScratchActor, createScratchScene, scratchActor } from "./scratch";

const PROBE = flagPath("probe");
const probe = (document: object) => rawFlag(document, "probe");

/** The arguments of each call of a hook about `subject` while `work` ran, less the first. */
async function hearing(hook: string, subject: string, work: () => Promise<unknown>): Promise<unknown[][]> {
  const calls: unknown[][] = [];
  const stop = listen(hook, (document: { id: string }, ...rest: unknown[]) => {
    if (document.id === subject) calls.push(rest);
  });
  await work().finally(stop);
  return calls;
}

async function actor(scratch: Scratch, expect: Expect): Promise<void> {
  const made = await createScratchActor(scratch.actor);
  expect("keepId", made.id, ACTOR_ID);
  expect("fromUuid", (await documentAt(made.uuid)) === made);
  expect("fromUuidSync", actorAt(made.uuid) === made);
  for (const method of scratch.methods) expect(method, typeof Reflect.get(made, method), "function");
}

async function flags(expect: Expect): Promise<void> {
  const actor = scratchActor();
  await update(actor, { [`${PROBE}.a`]: 1 });
  await update(actor, { [`${PROBE}.b`]: 2 });
  expect("merge", probe(actor), { a: 1, b: 2 });
  await update(actor, deletion(PROBE, "a"));
  expect("deletion", probe(actor), { b: 2 });
  await update(actor, { [flagPath("text")]: AWKWARD_TEXT });
  expect("text", rawFlag(actor, "text"), AWKWARD_TEXT);
  const again = await update(actor, { [flagPath("text")]: AWKWARD_TEXT }, { diff: false });
  expect("diff: false", again === actor);
}

async function order(expect: Expect): Promise<void> {
  const actor = scratchActor();
  const sent = [1, 2, 3, 4, 5];
  const turn = (document: unknown) => Number(rawFlag(document as object, "turn"));
  const landed: boolean[] = [];
  const write = async (value: number) => {
    await update(actor, { [flagPath("turn")]: value });
    landed.push(turn(actor) >= value);
  };
  const calls = await hearing("updateActor", actor.id ?? "", () => Promise.all(sent.map(write)));
  expect("updateActor", calls.map(([changes]) => turn(changes)).filter(Boolean), sent);
  expect("await update", landed.every(Boolean));
  expect("last", turn(actor), sent.at(-1));
  await contest(actor, expect);
}

async function actorHooks(expect: Expect): Promise<void> {
  const actor = scratchActor();
  const hooked = flagPath("hooked");
  const stop = listen("preUpdateActor", (subject: Actor, changes: Data, options: Data) => {
    if (subject !== actor) return true;
    options[MODULE] = true;
    return rawFlag(changes, "hooked") !== "veto";
  });
  try {
    const [call = []] = await hearing("updateActor", actor.id ?? "", () =>
      update(actor, { [hooked]: "pass" }),
    );
    const [changes = {}, options = {}, userId] = call as [Data?, Data?, string?];
    expect("changes", rawFlag(changes, "hooked"), "pass");
    expect("options", options[MODULE]);
    expect("userId", userId === game.user.id);
    expect("veto", Boolean(await update(actor, { [hooked]: "veto" })), false);
  } finally {
    stop();
  }
}

async function itemHooks({ gear }: Scratch, expect: Expect): Promise<void> {
  const actor = scratchActor();
  const _id = foundry.utils.randomID();
  const data = { ...gear, _id, name: say("Checkup.Name") };
  const byMe = async (hook: string, work: () => Promise<unknown>) =>
    expect(hook, (await hearing(hook, _id, work))[0]?.at(-1) === game.user.id);
  await byMe("createItem", () => createItem(data, actor));
  const item = actor.items.get(_id);
  expect("keepId", item?.id, _id);
  if (!item) return;
  await byMe("updateItem", () => update(item, { [PROBE]: 1 }));
  await byMe("deleteItem", () => item.delete());
}

/** An unlinked token's actor is written through its token, where our flags must merge and be deleted too. */
async function tokenClaim(expect: Expect): Promise<void> {
  const scene = await createScratchScene(scratchActor());
  const actor = needed(scene.tokens.contents[0]?.actor);
  expect("isToken", actor.isToken);
  await contest(actor, expect);
}

/** Of claims to one number, the first to land must win, whatever their keys. Closing it sweeps the others away. */
async function contest(actor: Actor, expect: Expect): Promise<void> {
  const previous = latestClaim(actor);
  const rivals = ["a", "b", "c", "d", "e"].map((action) => stake(actor, previous, { action }));
  const [first, ...others] = await Promise.all(rivals);
  expect("first", first?.action, "a");
  expect("others", others.filter(Boolean).length, 0);
  const next = await stake(actor, first, { action: "f" });
  if (next) await restate(actor, next);
  const keys = Object.keys(rawFlag(actor, "claims") ?? {});
  expect("swept", [keys.includes(first?.key ?? ""), keys.includes(next?.key ?? "")], [false, true]);
}

export function documentChecks(scratch: Scratch): Check[] {
  return [
    { name: "actor", run: (expect) => actor(scratch, expect) },
    { name: "flags", run: flags },
    { name: "order", run: order },
    { name: "tokenClaim", run: tokenClaim },
    { name: "actorHooks", run: actorHooks },
    { name: "itemHooks", run: (expect) => itemHooks(scratch, expect) },
  ];
}
