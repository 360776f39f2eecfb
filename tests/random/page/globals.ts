/** As much of Foundry and of Scriptorium's API as the random player uses. */

type Data = Record<string, unknown>;

interface Document {
  id: string;
  uuid: string;
  name: string;
  type: string;
  isOwner: boolean;
  flags: { scriptorium?: Data };
  update(changes: Data, options?: Data): Promise<unknown>;
  delete(options?: Data): Promise<unknown>;
}

export interface Item extends Document {
  actor: Actor | null;
  toObject(): Data;
}

export interface Actor extends Document {
  items: { contents: Item[] };
  sheet: { render(force: boolean): unknown };
  createEmbeddedDocuments(name: "Item", data: Data[]): Promise<unknown>;
  rest?(hours: number): Promise<unknown>;
}

interface Combat extends Document {
  started: boolean;
  rollAll(): Promise<unknown>;
  startCombat(): Promise<unknown>;
  nextTurn(): Promise<unknown>;
}

interface Api {
  spellKey(spell: Item): string;
  act(actor: Actor, command: Data): Promise<unknown>;
}

interface Globals {
  game: {
    user: Document & { isGM: boolean };
    actors: { contents: Actor[] };
    items: { contents: Item[] };
    messages: { contents: Document[] };
    scenes: { current: { tokens: { contents: object[] } } };
    combat: Combat | null;
    time: { advance(seconds: number): Promise<unknown> };
    settings: {
      get(module: string, key: string): unknown;
      set(module: string, key: string, value: unknown): Promise<unknown>;
    };
    modules: { get(id: string): { api: Api } };
    socket: { request(request: unknown): Promise<unknown> };
  };
  foundry: { utils: { getProperty(object: object, path: string): unknown } };
  CONFIG: { Dice: { randomUniform(): number } };
  Hooks: { on(name: string, listener: (...values: never[]) => unknown): void };
  ChatMessage: { deleteDocuments(ids: string[]): Promise<unknown> };
  TokenDocument: { createCombatants(tokens: object[]): Promise<unknown> };
}

export const { game, foundry, CONFIG, Hooks, ChatMessage, TokenDocument } = globalThis as unknown as Globals;

export const { api } = game.modules.get("scriptorium");

export const at = <T>(document: object, path: string) => foundry.utils.getProperty(document, path) as T;

export function flag<T>(document: Document, name: string): T | undefined {
  const text = document.flags.scriptorium?.[name];
  return typeof text === "string" ? JSON.parse(text) : undefined;
}

export const isSpell = ({ type }: Item) => type === "Spell" || type === "Enchantment";

export const isWriting = (item: Item) => Boolean(flag(item, "script") ?? flag(item, "book"));

export const all = <E extends Element = HTMLElement>(selector: string, root: ParentNode = document) => [
  ...root.querySelectorAll<E>(selector),
];
