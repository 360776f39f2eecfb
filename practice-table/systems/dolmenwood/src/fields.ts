/** Short names for the fields that the data models are made of. */

const { ArrayField, BooleanField, HTMLField, NumberField, SchemaField, StringField } = foundry.data.fields;

export const number = (initial: number | null, options: Data = {}) =>
  new NumberField({ required: true, initial, ...options });
export const integer = (initial: number, options: Data = {}) =>
  number(initial, { integer: true, ...options });
export const count = () => integer(0, { min: 0 });
export const text = (initial = "", options: Data = {}) =>
  new StringField({ required: true, initial, ...options });
export const html = () => new HTMLField({ initial: "" });
export const flag = (initial = false) => new BooleanField({ initial });
export const list = (element: object, initial: unknown[] = []) => new ArrayField(element, { initial });
export const words = (initial: string[] = []) => list(new StringField({ blank: false }), initial);
export const group = (fields: Data) => new SchemaField(fields);
