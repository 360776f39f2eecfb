/** What the checks make. It is all marked, so that a later run can remove what a closed tab left. */

import { type Data, MODULE } from "../../base/module";
import { say } from "../../base/words";
import type { Expect } from "../../contracts/checks";
import { written } from "../../foundry/documents";
import { hasFlag, ownFlag, withUpdates } from "../../foundry/flags";
import { worldPack } from "../../foundry/packs";
import { needed } from "./check";

/** Fixed, so that its cards are found even after someone has deleted the actor by hand. */
export const ACTOR_ID = "scriptoriumCheck";
export const PACK = `${MODULE}-checkup`;

const mark = ownFlag("scratch", 1, {});

export function marked(data: Data): Data {
  return withUpdates(data, mark.update({}));
}

function scratchActors(): Actor[] {
  return game.actors.filter((actor) => actor.id === ACTOR_ID || hasFlag(actor, mark.name));
}

export function scratchActor(): Actor {
  return needed(scratchActors()[0]);
}

export async function createScratchActor(data: Data): Promise<Actor> {
  const name = say("Checkup.Actor");
  const whole = marked({ ...data, _id: ACTOR_ID, name }) as unknown as Actor.CreateData;
  return written(await Actor.implementation.create(whole, { keepId: true }), name);
}

const scratchScenes = () => game.scenes.filter((scene) => hasFlag(scene, mark.name));

/** A scene that nobody is taken to, with one unlinked token of an actor. */
export async function createScratchScene(actor: Actor): Promise<Scene> {
  const name = say("Checkup.Name");
  const data = marked({
    name,
    active: false,
    navigation: false,
    tokens: [{ name, actorId: actor.id, actorLink: false }],
  });
  return written(await Scene.implementation.create(data as unknown as Scene.CreateData), name);
}

export function scratchMessages(): ChatMessage[] {
  const speakers = [ACTOR_ID, ...scratchActors().map(({ id }) => id)];
  return game.messages.filter(
    (message) => hasFlag(message, mark.name) || speakers.includes(message.speaker.actor ?? ""),
  );
}

/** One deletion that fails does not stop the others. */
export async function sweep(expect: Expect): Promise<void> {
  await Promise.allSettled(scratchMessages().map((message) => message.delete()));
  expect("messages", scratchMessages().length, 0);
  await Promise.allSettled(scratchScenes().map((scene) => scene.delete()));
  expect("scenes", scratchScenes().length, 0);
  await Promise.allSettled([...scratchActors().map((actor) => actor.delete()), deletePack()]);
  expect("actors", scratchActors().length, 0);
  expect("compendia", worldPack(PACK) ? 1 : 0, 0);
}

async function deletePack(): Promise<void> {
  await worldPack(PACK)?.deleteCompendium();
}
