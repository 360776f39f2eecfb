/** A plain JSON list: of objects or of names, by itself, under one key, or keyed by name or by level. */

import type { Data } from "../../../base/module";
import { isObject } from "../../../base/module";
import type { ListRow, Vocabulary } from "./list";

function cell(value: unknown): string {
  if (Array.isArray(value)) return value.map(cell).join("\n");
  return isObject(value) ? cell(value.value ?? Object.values(value)) : String(value ?? "").trim();
}

function recordsIn(
  json: unknown,
  vocabulary: Vocabulary,
  section?: number,
): { record: Data; section: number | undefined }[] {
  const name = vocabulary.labelOf("name");
  if (Array.isArray(json))
    return json.map((one) => ({ record: isObject(one) ? one : { [name]: one }, section }));
  if (!isObject(json)) return [];
  const isNamed = (record: Data) =>
    Object.entries(record).some(
      ([key, value]) => typeof value === "string" && vocabulary.meaningOf(key) === "name",
    );
  const lists = Object.entries(json).filter(([, value]) => Array.isArray(value) && value.some(isObject));
  if (lists.length > 0)
    return lists.flatMap(([key, list]) => recordsIn(list, vocabulary, vocabulary.sectionLevel(key)));
  if (isNamed(json)) return [{ record: json, section }];
  return Object.entries(json).flatMap(([key, one]) =>
    isObject(one) ? { record: isNamed(one) ? one : { [name]: key, ...one }, section } : [],
  );
}

export function readRecords(json: unknown, vocabulary: Vocabulary): ListRow[] {
  return recordsIn(json, vocabulary).map(({ record, section }, at) => {
    const cells = Object.entries(record).map(([heading, value]) => [heading, cell(value)] as const);
    return { at: at + 1, cells: new Map(cells.filter(([, text]) => text)), section };
  });
}
