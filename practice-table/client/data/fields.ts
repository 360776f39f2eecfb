/** `foundry.data.fields`: each field cleans, checks and prepares one value of a document. */
import { deepClone, isOperatorKey, isPlainObject } from "../../common/objects";
import type { Data } from "../../protocol";

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  choices?: unknown[] | Data | (() => unknown[] | Data);
  blank?: boolean;
  trim?: boolean;
  integer?: boolean;
  positive?: boolean;
  min?: number;
  max?: number;
  label?: string;
  hint?: string;
}

export interface Cleaning {
  /** The value is part of an update, so what is missing stays missing. */
  partial?: boolean;
  /** The whole document that the value belongs to. */
  source?: Data;
}

export class DataField {
  declare readonly options: FieldOptions;

  constructor(options: FieldOptions = {}) {
    Object.assign(this, options, { options });
  }

  getInitialValue(source?: Data): unknown {
    const { initial, required, nullable } = this.options;
    if (typeof initial === "function") return initial(source);
    return initial === undefined && required && nullable ? null : deepClone(initial);
  }

  /** Coerces a value to the field's type. Objects are cleaned in place. */
  clean(value: unknown, cleaning: Cleaning = {}): unknown {
    if (value === null && this.options.nullable) return null;
    const present = value ?? this.getInitialValue(cleaning.source);
    return present === undefined || present === null ? present : this._cast(present, cleaning);
  }

  /** What is wrong with a cleaned value, one line for each fault. */
  faults(value: unknown, path: string, cleaning: Cleaning = {}): string[] {
    if (value === undefined) return this.options.required ? [`${path}: may not be undefined`] : [];
    if (value === null) return this.options.nullable ? [] : [`${path}: may not be null`];
    return this._faults(value, path, cleaning);
  }

  /** The prepared value, which shares nothing with the stored one. */
  initialize(value: unknown, _model: object): unknown {
    return deepClone(value);
  }

  toObject(value: unknown): unknown {
    return deepClone(value);
  }

  protected _cast(value: unknown, _cleaning: Cleaning): unknown {
    return value;
  }

  protected _faults(value: unknown, path: string, _cleaning: Cleaning): string[] {
    const choices =
      typeof this.options.choices === "function" ? this.options.choices() : this.options.choices;
    if (!choices) return [];
    const allowed = Array.isArray(choices) ? choices.includes(value) : String(value) in choices;
    return allowed ? [] : [`${path}: ${value} is not a valid choice`];
  }
}

export class BooleanField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, initial: false, ...options });
  }

  protected override _cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ nullable: !options.choices, ...options });
  }

  protected override _cast(value: unknown): number | null {
    const { integer, nullable, min = -Infinity, max = Infinity } = this.options;
    if (value === "" && nullable) return null;
    return Math.min(max, Math.max(min, integer ? Math.round(Number(value)) : Number(value)));
  }

  protected override _faults(value: unknown, path: string, cleaning: Cleaning): string[] {
    if (!Number.isFinite(value)) return [`${path}: must be a finite number`];
    if (this.options.positive && (value as number) <= 0) return [`${path}: must be a positive number`];
    return super._faults(value, path, cleaning);
  }
}

export class StringField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ blank: !options.choices, trim: true, ...options });
  }

  override getInitialValue(source?: Data): unknown {
    const { initial, required, blank } = this.options;
    return initial === undefined && required && blank ? "" : super.getInitialValue(source);
  }

  protected override _cast(value: unknown): string {
    return this.options.trim ? String(value).trim() : String(value);
  }

  protected override _faults(value: unknown, path: string, cleaning: Cleaning): string[] {
    if (value === "") return this.options.blank ? [] : [`${path}: may not be a blank string`];
    return super._faults(value, path, cleaning);
  }
}

export class HTMLField extends StringField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, ...options });
  }
}

export class ObjectField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, initial: options.required === false ? undefined : {}, ...options });
  }

  protected override _cast(value: unknown, _cleaning: Cleaning): unknown {
    return isPlainObject(value) ? value : {};
  }
}

export class ArrayField extends DataField {
  constructor(
    readonly element: DataField,
    options: FieldOptions = {},
  ) {
    super({ required: true, initial: [], ...options });
  }

  override initialize(value: unknown, model: object): unknown {
    return Array.isArray(value) ? value.map((entry) => this.element.initialize(entry, model)) : value;
  }

  /** A form sends an array as an object with numbered keys. An array is never partial. */
  protected override _cast(value: unknown, { source }: Cleaning): unknown[] {
    const entries = isPlainObject(value) ? Object.assign([], value) : [value].flat();
    return Array.from(entries, (entry) => this.element.clean(entry, { source }));
  }

  protected override _faults(value: unknown, path: string, { source }: Cleaning): string[] {
    return (value as unknown[]).flatMap((entry, index) =>
      this.element.faults(entry, `${path}.${index}`, { source }),
    );
  }
}

export type Schema = Record<string, DataField>;

export class SchemaField extends DataField {
  constructor(
    readonly fields: Schema,
    options: FieldOptions = {},
  ) {
    super({ required: true, initial: {}, ...options });
  }

  override initialize(value: unknown, model: object): unknown {
    return value && this.#map((field, key) => field.initialize((value as Data)[key], model));
  }

  override toObject(value: unknown): unknown {
    return value && this.#map((field, key) => field.toObject((value as Data)[key]));
  }

  /** Keys that the schema does not name are dropped. */
  protected override _cast(value: unknown, cleaning: Cleaning): Data {
    const data = isPlainObject(value) ? value : {};
    for (const key of Object.keys(data)) {
      if (!Object.hasOwn(this.fields, isOperatorKey(key) ? key.slice(2) : key)) delete data[key];
    }
    for (const [key, field] of this.#concerned(data, cleaning)) {
      data[key] = field.clean(data[key], cleaning);
      if (data[key] === undefined) delete data[key];
    }
    return data;
  }

  protected override _faults(value: unknown, path: string, cleaning: Cleaning): string[] {
    const data = value as Data;
    return this.#concerned(data, cleaning).flatMap(([key, field]) =>
      field.faults(data[key], path ? `${path}.${key}` : key, cleaning),
    );
  }

  #concerned(data: Data, { partial }: Cleaning): [string, DataField][] {
    return Object.entries(this.fields).filter(([key]) => !partial || data[key] !== undefined);
  }

  #map(convert: (field: DataField, key: string) => unknown): Data {
    return Object.fromEntries(Object.entries(this.fields).map(([key, field]) => [key, convert(field, key)]));
  }
}
