/** Sending a claim's writes: all at once, and in as few requests as Foundry allows. */

import type { Data } from "../../base/module";
import { asRefusal, type Refused, refusal } from "../../base/refused";
import { say } from "../../base/words";
import type { Integration } from "../../contracts/integration";
import type { Edit, Write } from "../../contracts/writes";
import { postMessage } from "../../foundry/chat";
import { update, writeItems } from "../../foundry/documents";
import { deletion } from "../../foundry/versions";
import { type Claim, latestClaim } from "./claims";
import { isOurFlag, writtenAt } from "./values";
import { SENT_FOR, type Sender } from "./watching";
import { idOf, isCard, isItem, parentOf } from "./writes";

/** One request. It gives the writes that a hook vetoed. */
type Request = () => Promise<Write[]>;

function changesOf({ changes }: Edit): Data {
  const parts = Object.entries(changes).map(([path, value]) => {
    const dot = path.lastIndexOf(".");
    return value === null && isOurFlag(path)
      ? deletion(path.slice(0, dot), path.slice(dot + 1))
      : { [path]: value };
  });
  return Object.assign({}, ...parts);
}

function single(write: Write, options: Data): Request {
  return async () => {
    const document = writtenAt(write.uuid);
    if (write.type === "create") {
      // Only a GM can post in another user's name.
      const data = { ...write.data, _id: idOf(write), ...(!game.user.isGM && { author: game.user.id }) };
      return (await postMessage(data, options)) ? [] : [write];
    }
    if (!document) return [];
    const made =
      write.type === "edit" ? update(document, changesOf(write), options) : document.delete(options);
    return (await made) ? [] : [write];
  };
}

function batch(writes: Write[], options: Data): Request {
  return async () => {
    const [first] = writes;
    const actor = first && writtenAt(parentOf(first));
    if (!(actor instanceof Actor)) throw refusal("missing-document");
    const list = writes.map((write) =>
      write.type === "remove"
        ? idOf(write)
        : { ...(write.type === "create" ? write.data : changesOf(write)), _id: idOf(write) },
    );
    const verb = ({ create: "create", edit: "update", remove: "delete" } as const)[first?.type ?? "create"];
    const made = await writeItems(actor, verb, list, options);
    return writes.filter((write) => !made.some(({ id }) => id === idOf(write)));
  };
}

const isMove = (write: Write) => write.type === "remove" && write.movedTo !== undefined;

function requests(writes: Write[], sender: Sender): Request[] {
  const groups = Map.groupBy(writes, (write) => (isItem(write) ? `${write.type} ${parentOf(write)}` : write));
  return [...groups].map(([key, group]) =>
    typeof key === "string" ? batch(group, { [SENT_FOR]: sender }) : single(key, { [SENT_FOR]: sender }),
  );
}

function veto([write]: Write[]): Refused | undefined {
  if (!write) return undefined;
  const name = write.type === "create" ? write.data.name : writtenAt(write.uuid)?.name;
  return refusal("vetoed", { name: isCard(write) ? say("Card.Name") : String(name) });
}

export interface Outcome {
  /** The first reason why a write was not made. */
  failure: Refused | undefined;
  /** Whether the very first was stopped in this browser, so that nothing has been sent. */
  nothingSent: boolean;
}

/** Writes that cannot be taken back, as what is made can. They wait until the actor's update has landed. */
const isFinal = (write: Write) => isItem(write) && write.type !== "create";

/** `underWay` is called once the first writes have left this browser. */
export async function send(
  integration: Integration,
  actor: Actor,
  claim: Claim,
  writes: Write[],
  underWay?: () => void,
): Promise<Outcome> {
  let failure: Refused | undefined;
  const fail = (error: unknown) => {
    failure ??= asRefusal(error);
  };
  const sender = { key: claim.key, action: claim.action, actor: actor.uuid };
  const vetoed: Write[] = [];
  let sent = 0;
  const mayGoOn = () => !failure && latestClaim(actor)?.key === claim.key;

  const together = async (batch: Write[], left?: () => void) => {
    const answers: Promise<void>[] = [];
    for (const request of mayGoOn() ? requests(batch, sender) : []) {
      const answer = request().then((stopped) => {
        vetoed.push(...stopped);
        failure ??= veto(stopped);
      }, fail);
      answers.push(answer);
      sent++;
      // A veto comes from this browser's own hooks, so it is known at once. The card, which is last, then stays unsent.
      await Promise.race([answer, new Promise((resume) => setTimeout(resume))]);
      if (failure) break;
    }
    if (!failure) left?.();
    await Promise.all(answers);
  };

  const plain = writes.filter((write) => !isMove(write));
  const mustWait = plain.some(isFinal) && plain.some((write) => write.uuid === actor.uuid);
  const waits = (write: Write) => mustWait && (isFinal(write) || isCard(write));
  await together(
    plain.filter((write) => !waits(write)),
    underWay,
  );
  await together(plain.filter(waits));

  for (const write of writes.filter(isMove)) {
    const item = writtenAt(write.uuid);
    if (!mayGoOn() || !(item instanceof Item)) continue;
    await integration.adapter.remove(item).catch(fail);
    if (writtenAt(write.uuid)) failure ??= veto([write]);
  }
  return { failure, nothingSent: sent === 1 && vetoed.some((write) => write === writes[0]) };
}
