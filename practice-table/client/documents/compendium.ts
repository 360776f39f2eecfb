import {
  type Data,
  type DocumentName,
  PACK_SETTING,
  type PackConfig,
  type PackMetadata,
  type Source,
} from "../../protocol";
import { Collection } from "../core/collection";
import { CONST } from "../core/constants";
import { game } from "../core/game";
import { deepClone, getProperty, getRoute, setProperty } from "../core/utils";
import { DocumentCollection } from "./collection";
import type { Document } from "./document";
import type { ExportOptions } from "./exporting";
import type { User } from "./user";

const LEVELS = CONST.DOCUMENT_OWNERSHIP_LEVELS;
const INDEX_FIELDS = ["_id", "name", "img", "type", "sort", "folder"];

const configurations = () => game.settings.get("core", PACK_SETTING) as Record<string, PackConfig>;

/** A pack. As a collection it holds only the documents loaded so far; `index` lists them all. */
export class CompendiumCollection extends DocumentCollection<Document> {
  readonly index = new Collection<Source>();
  #sources?: Promise<Source[]>;

  constructor(readonly metadata: PackMetadata) {
    super(metadata.type);
    for (const entry of metadata.index)
      this.index.set(entry._id, { ...entry, uuid: this.getUuid(entry._id) });
    for (const source of this.#own ?? []) this.#list(source);
  }

  static async createCompendium(given: { label: string; type: DocumentName; name?: string }) {
    const name = given.name ?? given.label.toLowerCase().replace(/\W+/g, "-");
    const create: PackMetadata = {
      ...given,
      name,
      id: `world.${name}`,
      packageName: game.world.id,
      packageType: "world",
      index: [],
    };
    return (await game.socket.request({ type: "manage", change: { create } })) as CompendiumCollection;
  }

  async deleteCompendium(): Promise<this> {
    await game.socket.request({ type: "manage", change: { delete: this.collection } });
    return this;
  }

  get config(): PackConfig {
    return configurations()[this.collection] ?? {};
  }

  async configure(changes: PackConfig): Promise<void> {
    await game.settings.set("core", PACK_SETTING, {
      ...configurations(),
      [this.collection]: { ...this.config, ...changes },
    });
  }

  get locked(): boolean {
    return this.config.locked ?? this.metadata.packageType !== "world";
  }

  get ownership(): Record<string, string> {
    return this.config.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };
  }

  /** The highest level of any role that the user has reached. */
  getUserLevel(user: User = game.user): number {
    const levels = Object.entries({ ...this.ownership, GAMEMASTER: "OWNER" })
      .filter(([role]) => user.role >= CONST.USER_ROLES[role as keyof typeof CONST.USER_ROLES])
      .map(([, level]) => LEVELS[level as keyof typeof LEVELS]);
    return Math.max(LEVELS.NONE, ...levels);
  }

  get visible(): boolean {
    return this.getUserLevel() >= LEVELS.OBSERVER;
  }

  get collection(): string {
    return this.metadata.id;
  }

  get title(): string {
    return this.metadata.label;
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async getIndex({ fields = [] as string[] } = {}): Promise<Collection<Source>> {
    for (const source of fields.length > 0 ? await this.#fetch() : []) {
      for (const field of fields) {
        const value = deepClone(getProperty(source, field));
        if (value !== undefined) setProperty(this.index.get(source._id) as Source, field, value);
      }
    }
    return this.index;
  }

  async getDocument(id: string): Promise<Document | null> {
    return this.get(id) ?? (await this.getDocuments({ _id: id }))[0] ?? null;
  }

  /**
   * A query gives the value that a field must have or, under `field__in`, a list of them. From generation 13
   * every match is built anew, and whoever holds the document that it replaces hears of no more changes.
   */
  async getDocuments(query: Data = {}): Promise<Document[]> {
    const terms = Object.entries(query).map(
      ([key, wanted]) => [key.replace(/__in$/, ""), new Set([wanted].flat())] as const,
    );
    const matches = (source: Source) =>
      terms.every(([field, wanted]) => wanted.has(getProperty(source, field)));
    const sources = (await this.#fetch()).filter(matches);
    if (game.release.generation >= 13) for (const { _id } of sources) this.delete(_id);
    return sources.map((source) => this.#cached(source));
  }

  async importDocument(document: Document, options: ExportOptions = {}): Promise<Document | undefined> {
    const operation = { pack: this.collection, keepId: options.keepId };
    const [created] = await this.documentClass.createDocuments(
      [document.toCompendium(this, options)],
      operation,
    );
    return created;
  }

  /** The table's own step: those of these documents that a world's pack holds now. */
  load(ids: string[]): Document[] {
    const sources = this.#sourcesOf(ids);
    return ids.flatMap((id) => sources.get(id) ?? []).map((source) => this.#cached(source));
  }

  /** The table's own step: brings the index and the loaded documents up to date with a write. */
  followWrite(ids: string[]): void {
    const sources = this.#sourcesOf(ids);
    for (const id of ids) {
      const source = sources.get(id);
      if (source) {
        this.#list(source);
        this.get(id)?.follow(deepClone(source));
      } else {
        this.index.delete(id);
        this.delete(id);
      }
    }
  }

  get #own(): Source[] | undefined {
    return game.data.store.packs.find(({ metadata }) => metadata === this.metadata)?.sources;
  }

  #sourcesOf(ids: string[]): Map<string, Source> {
    const wanted = new Set(ids);
    return new Map(this.#own?.filter(({ _id }) => wanted.has(_id)).map((source) => [source._id, source]));
  }

  #list(source: Source): void {
    const fields = Object.entries(source).filter(([field]) => INDEX_FIELDS.includes(field));
    this.index.set(source._id, {
      ...Object.fromEntries(fields),
      _id: source._id,
      uuid: this.getUuid(source._id),
    });
  }

  #cached(source: Source): Document {
    const context = { pack: this.collection, stored: true };
    const document = this.get(source._id) ?? new this.documentClass(deepClone(source), context);
    this.set(source._id, document);
    return document;
  }

  async #fetch(): Promise<Source[]> {
    if (this.metadata.packageType === "world") return this.#own ?? [];
    this.#sources ??= fetch(getRoute(`packs/${this.collection}/documents`)).then((response) =>
      response.json(),
    );
    return this.#sources;
  }
}
