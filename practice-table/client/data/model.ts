import { deepClone, diffObject, expandObject, mergeObject } from "../../common/objects";
import type { Data } from "../../protocol";
import { type Cleaning, type Schema, SchemaField } from "./fields";
import { withOperatorKeys } from "./operators";

export interface ModelContext {
  parent?: object | null;
  /** The data is already part of a world or of a parent, and is to be used in place, not copied. */
  stored?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

/** Stored data (`_source`), and the prepared properties that are rebuilt from it after each change. */
export class DataModel {
  declare _source: Data;
  declare readonly parent: object | null;

  constructor(data: Data = {}, context: ModelContext = {}) {
    const source = new.target.cleanData(context.stored ? data : expandObject(data));
    Object.defineProperties(this, {
      _source: { value: source, writable: true },
      parent: { value: context.parent ?? null },
    });
    this._configure(context);
    if (!context.stored) new.target.assertValid(source);
    this._initialize();
  }

  static defineSchema(): Schema {
    return {};
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  static cleanData(source: Data, cleaning: Cleaning = {}): Data {
    this.migrateData(source);
    return this.schema.clean(source, { source, ...cleaning }) as Data;
  }

  static assertValid(source: Data, cleaning: Cleaning = {}): void {
    const faults = this.schema.faults(source, "", { source, ...cleaning });
    if (faults.length > 0) throw new Error(`${this.name} validation errors:\n  ${faults.join("\n  ")}`);
  }

  get schema(): SchemaField {
    return (this.constructor as typeof DataModel).schema;
  }

  protected _configure(_context: ModelContext): void {}

  /** A field that prepares its value as a function is read through it, on each use. */
  protected _initialize(): void {
    for (const [key, value] of Object.entries(this.schema.initialize(this._source, this) as Data)) {
      const property =
        typeof value === "function" ? { get: value as () => unknown } : { value, writable: true };
      Object.defineProperty(this, key, { ...property, enumerable: true, configurable: true });
    }
  }

  reset(): void {
    this._initialize();
  }

  /** Expands, cleans and checks an update, without applying it. */
  cleanChanges(changes: Data): Data {
    const model = this.constructor as typeof DataModel;
    const cleaning = { partial: true, source: this._source };
    const cleaned = model.cleanData(withOperatorKeys(expandObject(changes)), cleaning);
    model.assertValid(cleaned, cleaning);
    return cleaned;
  }

  /** Changes this copy only; nothing is saved. */
  updateSource(changes: Data = {}): Data {
    const difference = diffObject(this._source, this.cleanChanges(changes), { deletionKeys: true });
    this._merge(difference);
    this.reset();
    return difference;
  }

  protected _merge(changes: Data): void {
    mergeObject(this._source, changes, { performDeletions: true });
  }

  /** The stored data or, given `false`, the prepared values of the same fields. */
  toObject(source = true): Data {
    return source ? deepClone(this._source) : (this.schema.toObject(this) as Data);
  }

  toJSON(): Data {
    return this.toObject();
  }
}

/** The base of a game system's model for the `system` data of one type of document. */
export class TypeDataModel extends DataModel {
  prepareBaseData(): void {}

  prepareDerivedData(): void {}
}
