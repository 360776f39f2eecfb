/** What the GM does to the world meanwhile, without Scriptorium. Each returns what it did, in words. */
import { happens, pick, pickWeighted } from "./chance.ts";
import { type Actor, api, at, game, isSpell, isWriting, TokenDocument } from "./globals.ts";
import { quiet } from "./quiet.ts";

export interface Scenario {
  /** The names of those who are played. */
  characters: string[];
  /** Settings that are switched on and off. */
  switches: string[];
  /** For each of the sheet's paths, values that the GM may type in. */
  edits: Record<string, number[]>;
  /** Whether the GM keeps secrets: they then roll blind at times, and never choose to tell one. */
  secretive?: boolean;
}

/** The option that marks a write which no record needs to account for. */
export const BY_HAND = { byHand: true };

const JUMPS = [1, 600, 3_600, 30_000, 86_400, 604_800, 40_000_000];

type Upheaval = (actor: Actor, scenario: Scenario) => Promise<string>;

const jump = (sign: number) => async () => {
  const seconds = sign * (pick(JUMPS) ?? 0);
  await game.time.advance(seconds);
  return `${seconds} s`;
};

const UPHEAVALS = {
  "clock forward": jump(1),
  "clock back": jump(-1),

  async "begin combat"() {
    await TokenDocument.createCombatants(game.scenes.current.tokens.contents);
    return "everyone";
  },

  async "next turn"() {
    await game.combat?.rollAll();
    await quiet();
    await (game.combat?.started ? game.combat.nextTurn() : game.combat?.startCombat());
    return "";
  },

  async "end combat"() {
    await game.combat?.delete();
    return "";
  },

  async "move item"(actor) {
    const item = pick(actor.items.contents.filter(isWriting));
    const other = pick(game.actors.contents.filter((other) => other !== actor));
    if (!item || !other) return "none";
    await other.createEmbeddedDocuments("Item", [item.toObject()]);
    await item.delete();
    return `${item.name} to ${other.name}`;
  },

  async "delete item"(actor) {
    const item = pick(actor.items.contents.filter(happens(0.5) ? isSpell : isWriting));
    await item?.delete({ ...BY_HAND });
    return item?.name ?? "none";
  },

  async rest(actor) {
    await api.act(actor, { type: "rest" });
    return actor.name;
  },

  async "roll blind"(actor) {
    await api.act(
      actor,
      { type: "meditate", ability: "wisdom", modifier: 77, override: true },
      { rollMode: "blind" },
    );
    return actor.name;
  },
  async "edit sheet"(actor, { edits }) {
    const [path = "", values = []] = pick(Object.entries(edits)) ?? [];
    const before = at(actor, path);
    await actor.update({ [path]: pick(values) }, { ...BY_HAND });
    return `${path} of ${actor.name} from ${before} to ${at(actor, path)}`;
  },

  async "switch setting"(_, { switches }) {
    const key = pick(switches) ?? "";
    const value = !game.settings.get("scriptorium", key);
    await game.settings.set("scriptorium", key, value);
    return `${key} to ${value}`;
  },
} satisfies Record<string, Upheaval>;

type Kind = keyof typeof UPHEAVALS;

function weight(kind: Kind, { secretive }: Scenario): number {
  if (kind === "roll blind") return secretive ? 3 : 0;
  if (kind === "next turn" || kind === "end combat") return game.combat ? 8 : 0;
  if (kind === "begin combat") return game.combat ? 0 : 2;
  return ["clock forward", "rest", "delete item"].includes(kind) ? 2 : 1;
}

export async function upheave(actor: Actor, scenario: Scenario): Promise<[kind: string, detail: string]> {
  const kind = pickWeighted(Object.keys(UPHEAVALS) as Kind[], (kind) => weight(kind, scenario)) ?? "rest";
  return [kind, await UPHEAVALS[kind](actor, scenario)];
}
