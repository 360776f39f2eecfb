import type { Data, PackMetadata, Source } from "../../protocol";
import { Collection } from "../core/collection";
import { deepClone, getProperty, getRoute, setProperty } from "../core/utils";
import { DocumentCollection } from "./collection";
import type { Document } from "./document";

/** A package's pack. As a collection it holds only the documents loaded so far; `index` lists them all. */
export class CompendiumCollection extends DocumentCollection<Document> {
  readonly index = new Collection<Source>();
  readonly locked = true;
  readonly visible = true;
  #sources?: Promise<Source[]>;

  constructor(readonly metadata: PackMetadata) {
    super(metadata.type);
    for (const entry of metadata.index)
      this.index.set(entry._id, { ...entry, uuid: this.getUuid(entry._id) });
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
    for (const source of fields.length > 0 ? await this.#load() : []) {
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

  /** A query gives the value that a field must have or, under `field__in`, a list of them. */
  async getDocuments(query: Data = {}): Promise<Document[]> {
    const matches = (source: Source) =>
      Object.entries(query).every(([key, wanted]) =>
        [wanted].flat().includes(getProperty(source, key.replace(/__in$/, ""))),
      );
    return (await this.#load()).filter(matches).map((source) => {
      const context = { pack: this.collection, stored: true };
      const document = this.get(source._id) ?? new this.documentClass(deepClone(source), context);
      this.set(source._id, document);
      return document;
    });
  }

  #load(): Promise<Source[]> {
    this.#sources ??= fetch(getRoute(`packs/${this.collection}/documents`)).then((response) =>
      response.json(),
    );
    return this.#sources;
  }
}
