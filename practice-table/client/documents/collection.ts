import type { Data, DocumentName, Source } from "../../protocol";
import { Collection } from "../core/collection";
import { CONFIG, type RenderedApp } from "../core/config";
import type { Document } from "./document";

/** The documents of one kind in a world, or in one parent document. */
export class DocumentCollection<D extends Document> extends Collection<D> {
  readonly apps: RenderedApp[] = [];
  /** True while the documents are being rebuilt from stored data. */
  following = false;

  constructor(
    readonly documentName: DocumentName,
    readonly parent: Document | null = null,
  ) {
    super();
  }

  get documentClass(): typeof Document {
    return CONFIG[this.documentName].documentClass;
  }

  /**
   * Matches the collection to stored data. A document that stays keeps its identity, and is rebuilt if
   * `changed` says so.
   */
  follow(sources: Source[], changed: (id: string) => boolean = () => true): this {
    const known = new Map(this.entries());
    this.clear();
    this.following = true;
    for (const source of sources) {
      const document = known.get(source._id);
      this.set(
        source._id,
        document ?? (new this.documentClass(source, { parent: this.parent, stored: true }) as D),
      );
      if (document && changed(source._id)) document.follow(source);
    }
    this.following = false;
    return this;
  }

  render(force = false, options: Data = {}): void {
    for (const app of this.apps) app.render(force, options);
  }

  toObject(source = true): Data[] {
    return this.map((document) => document.toObject(source));
  }
}
