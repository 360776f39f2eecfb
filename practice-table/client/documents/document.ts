import { EMBEDDED, mergeChanges } from "../../common/store";
import type { Data, DocumentName, Write } from "../../protocol";
import { CONFIG, type RenderedApp } from "../core/config";
import { CONST } from "../core/constants";
import { game } from "../core/game";
import { getProperty, mergeObject } from "../core/utils";
import { ObjectField, type Schema } from "../data/fields";
import { DataModel, type ModelContext, TypeDataModel } from "../data/model";
import { deletion } from "../data/operators";
import { DocumentCollection } from "./collection";
import type { CompendiumCollection } from "./compendium";
import { type ExportOptions, overwrite, saveAsFile, withoutWorld } from "./exporting";
import { DocumentIdField } from "./fields";
import type { Folder } from "./folder";
import { type Operation, requestCreate, requestDelete, requestUpdate } from "./requests";
import { createSheet } from "./sheets";
import type { User } from "./user";
import { fromUuid } from "./uuid";

const LEVELS = CONST.DOCUMENT_OWNERSHIP_LEVELS;

export interface DocumentContext extends ModelContext {
  pack?: string | null;
}

export class Document extends DataModel {
  static documentName: DocumentName;

  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  /** The open windows that show this document, and are redrawn when it changes. */
  declare readonly apps: Record<string, RenderedApp>;
  declare readonly collections: Record<string, DocumentCollection<Document>>;
  declare _id: string;
  declare name: string;
  declare img?: string;
  declare type?: string;
  declare system?: Data;
  declare flags: Record<string, Data>;
  declare folder?: Folder | null;
  declare ownership?: Record<string, number>;
  declare _sheet: RenderedApp | null;

  constructor(data?: Data, context?: DocumentContext) {
    super(data, context);
  }

  static override defineSchema(): Schema {
    return { _id: new DocumentIdField(), flags: new ObjectField() };
  }

  /** The class that the game system has put in this one's place. */
  static get implementation(): typeof Document {
    return CONFIG[this.documentName].documentClass;
  }

  static get TYPES(): string[] {
    return Object.keys(game.model[this.documentName] ?? {});
  }

  static createDocuments(data: Data[], operation: Operation = {}): Promise<Document[]> {
    return requestCreate(this.documentName, data, operation);
  }

  static updateDocuments(updates: Data[], operation: Operation = {}): Promise<Document[]> {
    return requestUpdate(this.documentName, updates, operation);
  }

  static deleteDocuments(ids: string[], operation: Operation = {}): Promise<Document[]> {
    return requestDelete(this.documentName, ids, operation);
  }

  static async create(data: Data | Data[], operation: Operation = {}) {
    const created = await this.implementation.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? created : created[0];
  }

  static async fromDropData({ uuid, data }: { uuid?: string; data?: Data }): Promise<Document> {
    const document = data ? new this.implementation(data) : await fromUuid(uuid);
    if (document) return document;
    throw new Error(
      "Failed to resolve Document from provided DragData. Either data or a UUID must be provided.",
    );
  }

  protected override _configure({ pack }: DocumentContext): void {
    const embedded = Object.entries(EMBEDDED[this.documentName] ?? {});
    const collections = embedded.map(([name, field]) => [
      field,
      new DocumentCollection(name as DocumentName, this),
    ]);
    Object.defineProperties(this, {
      pack: { value: pack ?? this.parent?.pack ?? null },
      apps: { value: {} },
      collections: { value: Object.fromEntries(collections) },
      _sheet: { value: null, writable: true },
    });
  }

  /** A parent prepares the documents that it holds, once, between its own base and derived data. */
  protected override _initialize(): void {
    super._initialize();
    const siblings = this.parent?.collections[EMBEDDED[this.parent.documentName]?.[this.documentName] ?? ""];
    if (siblings?.following) return;
    try {
      this.prepareData();
    } catch (error) {
      reportError(error);
    }
  }

  /** Rebuilds the document from newer stored data. */
  follow(source: Data): void {
    this._source = (this.constructor as typeof Document).cleanData(source);
    this.reset();
  }

  protected override _merge(changes: Data): void {
    mergeChanges(this.documentName, this._source, changes);
  }

  prepareData(): void {
    const model = this.system instanceof TypeDataModel ? this.system : null;
    model?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    model?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values(this.collections)) {
      for (const document of collection) document.prepareData();
    }
  }

  prepareDerivedData(): void {}

  get id(): string {
    return this._id;
  }

  get documentName(): DocumentName {
    return (this.constructor as typeof Document).documentName;
  }

  get uuid(): string {
    const above = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return `${above ? `${above}.` : ""}${this.documentName}.${this.id}`;
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get compendium() {
    return game.packs.get(this.pack);
  }

  get sheet(): RenderedApp | null {
    this._sheet ??= createSheet(this);
    return this._sheet;
  }

  render(force = false, options: Data = {}): void {
    for (const app of Object.values(this.apps)) app.render(force, { ...options });
  }

  toDragData(): Data {
    return this.id
      ? { type: this.documentName, uuid: this.uuid }
      : { type: this.documentName, data: this.toObject() };
  }

  clone(changes: Data = {}, { keepId = false } = {}): this {
    const data = mergeObject(this.toObject(), changes, { performDeletions: true });
    if (!keepId) delete data._id;
    return Reflect.construct(this.constructor, [data, { parent: this.parent, pack: this.pack }]);
  }

  /** Both ways out of a world, to a file and to a pack, go through this. */
  toCompendium(_pack?: CompendiumCollection | null, options: ExportOptions = {}): Data {
    return withoutWorld(this, options);
  }

  exportToJSON(options?: ExportOptions): void {
    saveAsFile(this, options);
  }

  async importFromJSON(json: string): Promise<this> {
    await overwrite(this, json);
    return this;
  }

  getUserLevel(user: User): number {
    if (this.compendium) return this.compendium.getUserLevel(user);
    if (this.parent) return this.parent.getUserLevel(user);
    return this.ownership?.[user.id] ?? this.ownership?.default ?? LEVELS.NONE;
  }

  testUserPermission(user: User, permission: keyof typeof LEVELS | number, { exact = false } = {}): boolean {
    const level = user.isGM ? LEVELS.OWNER : this.getUserLevel(user);
    const needed = typeof permission === "string" ? LEVELS[permission] : permission;
    return exact ? level === needed : level >= needed;
  }

  get permission(): number {
    return game.user.isGM ? LEVELS.OWNER : this.getUserLevel(game.user);
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return game.users.players.some((user) => this.testUserPermission(user, "OWNER"));
  }

  async update(changes: Data = {}, operation: Operation = {}): Promise<this | undefined> {
    const context = { ...operation, parent: this.parent, pack: this.pack };
    const [updated] = await requestUpdate(this.documentName, [{ ...changes, _id: this.id }], context);
    return updated as this | undefined;
  }

  async delete(operation: Operation = {}): Promise<this | undefined> {
    const context = { ...operation, parent: this.parent, pack: this.pack };
    const [deleted] = await requestDelete(this.documentName, [this.id], context);
    return deleted as this | undefined;
  }

  getEmbeddedCollection(name: DocumentName): DocumentCollection<Document> {
    const collection = this.collections[EMBEDDED[this.documentName]?.[name] ?? name];
    if (!collection)
      throw new Error(`${name} is not a valid embedded Document within the ${this.documentName} Document`);
    return collection;
  }

  getEmbeddedDocument(name: DocumentName, id: string): Document | undefined {
    return this.getEmbeddedCollection(name).get(id);
  }

  createEmbeddedDocuments(name: DocumentName, data: Data[], operation: Operation = {}) {
    return requestCreate(name, data, { ...operation, parent: this });
  }

  updateEmbeddedDocuments(name: DocumentName, updates: Data[], operation: Operation = {}) {
    return requestUpdate(name, updates, { ...operation, parent: this });
  }

  deleteEmbeddedDocuments(name: DocumentName, ids: string[], operation: Operation = {}) {
    return requestDelete(name, ids, { ...operation, parent: this });
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this.flags[validScope(scope)], key);
  }

  async setFlag(scope: string, key: string, value: unknown) {
    return this.update({ flags: { [validScope(scope)]: { [key]: value } } });
  }

  async unsetFlag(scope: string, key: string) {
    const path = ["flags", validScope(scope), ...key.split(".")];
    return this.update(deletion(path.slice(0, -1).join("."), path.at(-1) as string));
  }

  // The `_pre` steps run only on the client that asks, and may cancel by returning false.
  async _preCreate(_data: Data, _options: Data, _user: User): Promise<unknown> {
    return undefined;
  }

  async _preUpdate(_changes: Data, _options: Data, _user: User): Promise<unknown> {
    return undefined;
  }

  async _preDelete(_options: Data, _user: User): Promise<unknown> {
    return undefined;
  }

  /** The table's own step: a parent may add to the options of a write to the documents that it holds. */
  _preEmbeddedWrite(_write: Write): void {}

  // The `_on` steps run on every client.
  _onCreate(_data: Data, _options: Data, _userId: string): void {}

  _onUpdate(_changes: Data, _options: Data, _userId: string): void {}

  _onDelete(_options: Data, _userId: string): void {
    for (const app of Object.values(this.apps)) app.close({ submit: false });
  }
}

function validScope(scope: string): string {
  if (["core", "world", game.system.id].includes(scope) || game.modules.has(scope)) return scope;
  throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
}
