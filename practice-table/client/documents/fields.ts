/** The fields that only documents have. */
import { isValidId } from "../../common/ids";
import { identify } from "../../common/store";
import type { Data, DocumentName, Source } from "../../protocol";
import { CONFIG } from "../core/config";
import { game } from "../core/game";
import { deepClone, mergeObject } from "../core/utils";
import { type Cleaning, DataField, NumberField, ObjectField, type Schema, StringField } from "../data/fields";
import { DataModel } from "../data/model";
import type { DocumentCollection } from "./collection";
import type { Document } from "./document";

export class DocumentIdField extends StringField {
  constructor() {
    super({ nullable: true, initial: null });
  }

  protected override _faults(value: unknown, path: string): string[] {
    return isValidId(value) ? [] : [`${path}: must be a valid 16-character alphanumeric ID`];
  }
}

/** Stored as an id, and prepared as the world's document of that id. */
export class ForeignDocumentField extends DocumentIdField {
  constructor(readonly documentName: DocumentName) {
    super();
  }

  override initialize(value: unknown): unknown {
    return () => game.collections?.get(this.documentName)?.get(value as string) ?? null;
  }

  override toObject(value: unknown): unknown {
    return (value as Document | null)?.id ?? null;
  }

  override clean(value: unknown, cleaning?: Cleaning): unknown {
    return super.clean(value instanceof DataModel ? value._source._id : value || null, cleaning);
  }
}

/** `system`: shaped by the type's data model if it has one, and otherwise by template.json. */
class TypeDataField extends ObjectField {
  constructor(readonly documentName: DocumentName) {
    super();
  }

  override initialize(value: unknown, parent: object): unknown {
    const model = this.#model((parent as Document)._source);
    return model ? new model(value as Data, { parent, stored: true }) : deepClone(value);
  }

  override toObject(value: unknown): unknown {
    return value instanceof DataModel ? value.toObject(false) : deepClone(value);
  }

  protected override _cast(value: unknown, cleaning: Cleaning): unknown {
    const data = super._cast(value, cleaning) as Data;
    const model = this.#model(cleaning.source);
    if (model) return model.cleanData(data, { partial: cleaning.partial });
    const defaults = game.model[this.documentName]?.[cleaning.source?.type as string];
    return defaults && !cleaning.partial ? mergeObject(deepClone(defaults), data) : data;
  }

  protected override _faults(value: unknown, path: string, cleaning: Cleaning): string[] {
    return this.#model(cleaning.source)?.schema.faults(value, path, cleaning) ?? [];
  }

  #model(source?: Data): typeof DataModel | undefined {
    return CONFIG[this.documentName].dataModels[source?.type as string];
  }
}

export class EmbeddedCollectionField extends DataField {
  constructor(readonly documentName: DocumentName) {
    super({ required: true, initial: [] });
  }

  override initialize(value: unknown, parent: object): unknown {
    return (parent as Document).getEmbeddedCollection(this.documentName).follow(value as Source[]);
  }

  override toObject(value: unknown): unknown {
    return (value as DocumentCollection<Document>).map((document) => document.toObject(false));
  }

  /** Within an update, an entry may be a mere change to a document that is already there. */
  protected override _cast(value: unknown, { partial }: Cleaning): unknown {
    const { documentClass } = CONFIG[this.documentName];
    return (value as Data[]).map((given) => {
      const entry = given instanceof DataModel ? given.toObject() : given;
      return partial && entry._id ? entry : identify(this.documentName, documentClass.cleanData(entry));
    });
  }
}

export const nameField = () => new StringField({ required: true, blank: false });

export const imageField = (initial: string) => new StringField({ nullable: true, initial });

export function typedFields(documentName: DocumentName): Schema {
  const choices = () => game.model[documentName] ?? {};
  return { type: new StringField({ required: true, choices }), system: new TypeDataField(documentName) };
}

/** The fields of a document that can be listed in the sidebar. */
export function directoryFields(): Schema {
  return {
    name: nameField(),
    folder: new ForeignDocumentField("Folder"),
    sort: new NumberField({ integer: true, initial: 0 }),
    ownership: new ObjectField({ initial: { default: 0 } }),
    _stats: new ObjectField({ initial: () => ({ coreVersion: game.version, compendiumSource: null }) }),
  };
}
