/**
 * `foundry.data.operators`, which in Foundry 14 take the place of the keys `-=name` and `==name`. The table's
 * server knows only the keys, so updates are translated on their way out and on their way back.
 */
import { isOperatorKey, isPlainObject } from "../../common/objects";
import type { Data } from "../../protocol";
import { deprecated } from "../core/deprecation";
import { game } from "../core/game";

export class ForcedDeletion {}

export class ForcedReplacement {
  constructor(readonly value: unknown) {}

  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }
}

/** The update that removes `key` from the object at `path`, in this generation's form. */
export function deletion(path: string, key: string): Data {
  return game.release.generation >= 14
    ? { [`${path}.${key}`]: new ForcedDeletion() }
    : { [`${path}.-=${key}`]: null };
}

/** An expanded update, as the server takes it. */
export function withOperatorKeys(changes: Data): Data {
  return mapEntries(changes, (key, value) => {
    if (isOperatorKey(key)) deprecated(`The key "${key}"`, 14);
    if (key.startsWith("==") && game.release.generation < 13) throw new Error(`"${key}" needs Foundry 13.`);
    if (value instanceof ForcedDeletion) return [`-=${key}`, null];
    return value instanceof ForcedReplacement ? [`==${key}`, value.value] : [key, value];
  });
}

/** An update from the server, as this generation's hooks see it. */
export function withOperators(changes: Data): Data {
  if (game.release.generation < 14) return changes;
  return mapEntries(changes, (key, value) => {
    if (!isOperatorKey(key)) return [key, value];
    return [key.slice(2), key.startsWith("-=") ? new ForcedDeletion() : new ForcedReplacement(value)];
  });
}

function mapEntries(data: Data, map: (key: string, value: unknown) => [string, unknown]): Data {
  const inner = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(inner);
    return isPlainObject(value) ? mapEntries(value, map) : value;
  };
  return Object.fromEntries(Object.entries(data).map(([key, value]) => map(key, inner(value))));
}
