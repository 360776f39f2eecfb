/** Loading a page is slow, so each case is played on a copy of the actor, and many share one table. */
import type { Page } from "@playwright/test";
import type { Table } from "../../practice-table/drive.ts";
import type { Write } from "../../practice-table/protocol.ts";
import { GAMES, type Scenario } from "./scenarios.ts";

export interface Answer {
  ok: boolean;
  code?: string;
}

/** What a scenario's expressions can use, besides `actor` and `api`. */
const NAMES = `
  const view = () => api.view(actor);
  const act = async (command) => {
    const answer = await api.act(actor, command);
    if (!answer.ok) throw new Error(command.type + ": " + answer.message);
  };
  const key = (name) => api.spellKey(game.items.getName(name));
  const held = (name) => actor.items.getName(name).uuid;
  const give = (name) => actor.createEmbeddedDocuments("Item", [game.items.getName(name).toObject()]);
  const lastRecord = () => JSON.parse(actor.flags.scriptorium.journal).last.id;
  const house = (name, value) => game.settings.set("scriptorium", name, value);
  const fight = async () => {
    const combat = game.combats.contents[0] ?? (await Combat.implementation.create({ round: 1 }));
    await combat.createEmbeddedDocuments("Combatant", [{ _id: actor.id, actorId: actor.id }], { keepId: true });
  };
  const asPlayer = async (work) => {
    await actor.update({ ownership: { [game.user.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
    Object.defineProperty(game.user, "isGM", { value: false, configurable: true });
    return work().finally(() => delete game.user.isGM);
  };`;

/** Defines `quiet()`, which waits until the page's writes, and all that they set off, are answered. */
const WATCH = `{
  const request = game.socket.request.bind(game.socket);
  const pending = new Set();
  game.socket.request = (message) => {
    const answer = request(message);
    pending.add(answer);
    return answer.finally(() => pending.delete(answer));
  };
  globalThis.quiet = async () => {
    do {
      await Promise.allSettled(pending);
      await new Promise((resume) => setTimeout(resume));
    } while (pending.size > 0);
  };
}; null`;

/** Defines `hurry()`, after which the page has waited ten seconds more for any other tab. */
const HURRIABLE = `{
  const now = performance.now.bind(performance);
  let ahead = 0;
  performance.now = () => now() + ahead;
  globalThis.hurry = () => {
    ahead += 10_000;
    Hooks.callAll("userConnected", game.user, true);
  };
}`;

const COPY = /copy\d{12}/;

/** The id of the copy that a write is for. */
export const subjectOf = (write: Write) => COPY.exec(JSON.stringify(write))?.[0];

let copies = 0;
const newId = () => `copy${String(++copies).padStart(12, "0")}`;

/** One user's page. */
export class Stage {
  private constructor(
    readonly table: Table,
    readonly user: string,
    readonly page: Page,
  ) {}

  /** Every die of this user lands as high as `face` is on a d20. */
  static async join(table: Table, user: string, face = 19): Promise<Stage> {
    const page = await table.join(user, (page) => page.addInitScript(HURRIABLE));
    await page.evaluate(`CONFIG.Dice.randomUniform = () => ${1 - (face - 0.5) / 20}; ${WATCH}`);
    return new Stage(table, user, page);
  }

  get line() {
    return this.table.session.line(this.user);
  }

  /** Evaluates each expression to its end, and returns the value of the last if that is plain data. */
  run<T>(id: string, ...expressions: string[]): Promise<T> {
    const steps = expressions.map((expression) => `value = await (${expression}); await quiet();`);
    return this.page.evaluate(`(async (actor, api) => {
      ${NAMES}
      let value;
      ${steps.join("\n")}
      return value?.constructor === Object ? value : null;
    })(game.actors.get("${id}"), game.modules.get("scriptorium").api)`);
  }

  /** Ends this page's patience with any claim that it has seen. */
  async hurry(): Promise<void> {
    await this.run("", "hurry()");
  }

  /** Waits until this page has seen all that the server has. */
  async catchUp(): Promise<void> {
    await this.run("", `game.user.setFlag("world", "seen", Math.random())`, "null");
  }

  act(id: string, command: string): Promise<Answer> {
    return this.run(id, `api.act(actor, ${command}).then(({ ok, code }) => ({ ok, code }))`);
  }

  /** Waits for anything unfinished to be taken up, as it is before every action, by one that the rules then refuse. */
  async recover(ids: string[]): Promise<void> {
    const attempt = (id: string) => `api.act(game.actors.get("${id}"), { type: "pass-time", seconds: 0 })`;
    await this.run("", `Promise.all([${ids.map(attempt)}])`);
  }

  /** Sets a scenario up, and returns a way to make copies that are ready for its command. */
  async prepare({ given = [], each = [] }: Scenario): Promise<(count: number) => Promise<string[]>> {
    const { actor } = GAMES[this.table.session.world.id as keyof typeof GAMES];
    const [original = ""] = await this.#copy(`game.actors.getName("${actor}")`, 1);
    await this.run(original, ...given);
    return async (count) => {
      const ids = await this.#copy(`game.actors.get("${original}")`, count);
      for (const id of each.length > 0 ? ids : []) await this.run(id, ...each);
      return ids;
    };
  }

  /** Puts back the house rules that a scenario changed. */
  async tidy(): Promise<void> {
    const { Setting } = this.table.session.snapshot();
    const names = Setting.flatMap(({ key }) => /^scriptorium\.(.+)/.exec(String(key))?.[1] ?? []);
    const usual = (name: string) => `game.settings.settings.get("scriptorium.${name}").default`;
    await this.run("", ...names.map((name) => `house("${name}", ${usual(name)})`));
  }

  /** Plays a command with nothing in its way, and counts its writes. */
  async undisturbed(id: string, command: string): Promise<number> {
    const { line } = this;
    const { gate } = line;
    let writes = 0;
    line.gate = (write) => {
      if (subjectOf(write) === id) writes++;
      return gate(write);
    };
    await this.run(id, `act(${command})`);
    line.gate = gate;
    return writes;
  }

  async #copy(actor: string, count: number): Promise<string[]> {
    const ids = Array.from({ length: count }, newId);
    const data = `(id) => JSON.parse(JSON.stringify({ ...${actor}.toObject(), name: "Copy" }).replaceAll(${actor}.id, id))`;
    await this.run(
      "",
      `Actor.implementation.createDocuments(${JSON.stringify(ids)}.map(${data}), { keepId: true })`,
    );
    return ids;
  }
}
