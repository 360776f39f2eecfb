/** Foundry's ways of copying, merging and comparing plain data. */
import type { Data } from "../protocol";

export function isPlainObject(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/** Whether a key of an update deletes (`-=key`) or replaces (`==key`) instead of merging. */
export function isOperatorKey(key: string): boolean {
  return key.startsWith("-=") || key.startsWith("==");
}

/** Copies arrays and plain objects. Instances of classes are shared with the original. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isPlainObject(value)) return value;
  const copy: Data = {};
  for (const key of Object.keys(value)) copy[key] = deepClone(value[key]);
  return copy as T;
}

export function duplicate<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

export function getProperty(object: unknown, path: string): unknown {
  if (object && typeof object === "object" && path in object) return (object as Data)[path];
  return path.split(".").reduce((value, key) => (value as Data | undefined)?.[key], object);
}

export function hasProperty(object: unknown, path: string): boolean {
  return getProperty(object, path) !== undefined;
}

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.includes("__proto__") || keys.includes("prototype")) return false;
  const last = keys.pop() as string;
  let target = object as Data;
  for (const key of keys) {
    target[key] ??= {};
    target = target[key] as Data;
  }
  const changed = target[last] !== value;
  target[last] = value;
  return changed;
}

/** Turns dotted keys into nested objects, at any depth and inside arrays too. */
export function expandObject(object: object): Data {
  const expand = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(expand);
    return isPlainObject(value) ? expandObject(value) : value;
  };
  const expanded: Data = {};
  for (const [path, value] of Object.entries(object)) setProperty(expanded, path, expand(value));
  return expanded;
}

export function flattenObject(object: object): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlainObject(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, leaf] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = leaf;
  }
  return flat;
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return (Array.isArray(value) || isPlainObject(value)) && Object.keys(value).length === 0;
}

export function objectsEqual(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((value, index) => objectsEqual(value, b[index]));
  }
  if (!isPlainObject(a) || !isPlainObject(b)) return a === b;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => objectsEqual(a[key], b[key]));
}

export interface MergeOptions {
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  inplace?: boolean;
  performDeletions?: boolean;
}

/** Objects merge key by key; anything else, arrays included, is replaced whole. */
export function mergeObject<A extends object, B extends object>(
  original: A,
  other: B = {} as B,
  { inplace = true, ...options }: MergeOptions = {},
): A & B {
  const target = inplace ? original : deepClone(original);
  const dotted = Object.keys(other).some((key) => key.includes("."));
  mergeInto(target as Data, dotted ? expandObject(other) : (other as Data), options);
  return target as A & B;
}

function mergeInto(target: Data, other: Data, options: MergeOptions): Data {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true } = options;
  const { performDeletions = false } = options;
  const copy = (value: unknown) =>
    isPlainObject(value) ? mergeInto({}, value, { performDeletions }) : value;
  for (const [key, value] of Object.entries(other)) {
    const current = target[key];
    if (key === "__proto__") continue;
    if (performDeletions && key.startsWith("-=")) delete target[key.slice(2)];
    else if (performDeletions && key.startsWith("==")) target[key.slice(2)] = copy(value);
    else if (recursive && isPlainObject(current) && isPlainObject(value)) {
      mergeInto(current, value, { ...options, insertKeys: insertValues });
    } else if (Object.hasOwn(target, key) ? overwrite : insertKeys) target[key] = copy(value);
  }
  return target;
}

/** The part of `other` that would change `original`. */
export function diffObject(original: Data, other: Data, { deletionKeys = false } = {}): Data {
  const difference: Data = {};
  for (const [key, value] of Object.entries(other)) {
    const current = original[key];
    if (deletionKeys && key.startsWith("-=")) {
      if (key.slice(2) in original) difference[key] = value;
    } else if (isPlainObject(current) && isPlainObject(value)) {
      const inner = diffObject(current, value, { deletionKeys });
      if (!isEmpty(inner)) difference[key] = inner;
    } else if (!objectsEqual(current, value)) difference[key] = value;
  }
  return difference;
}
