/** Game systems and modules, read from their folders as Foundry reads them. */
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { mergeObject } from "../common/objects.ts";
import type { Data, Manifest, Model, PackMetadata, Source } from "../protocol.ts";
import { readPack } from "./packs.ts";

export interface Package {
  kind: "system" | "module";
  folder: string;
  manifest: Manifest;
  model: Model;
  packs: { metadata: PackMetadata; sources: Source[] }[];
}

type Template = Record<string, { types: string[]; templates?: Record<string, Data> } & Data>;

const readJson = async <T>(file: string): Promise<T> => JSON.parse(await readFile(file, "utf8"));

export async function readPackage(kind: Package["kind"], folder: string): Promise<Package> {
  const manifest = await readJson<Manifest>(join(folder, `${kind}.json`));
  const templateFile = join(folder, "template.json");
  const template = existsSync(templateFile) ? await readJson<Template>(templateFile) : {};
  const packs = (manifest.packs ?? []).map(async (pack) => {
    const sources = await readPack(join(folder, pack.path ?? `packs/${pack.name}`));
    const index = sources.map(({ _id, name, img, type }) => ({ _id, name, img, type }));
    const id = `${manifest.id}.${pack.name}`;
    return { metadata: { ...pack, id, packageName: manifest.id, packageType: kind, index }, sources };
  });
  return { kind, folder, manifest, model: modelOf(manifest, template), packs: await Promise.all(packs) };
}

/** Types come from the manifest, or from template.json, which also gives their default data. */
function modelOf(manifest: Manifest, template: Template): Model {
  const model: Model = {};
  for (const [name, types] of Object.entries(manifest.documentTypes ?? {})) {
    model[name] = Object.fromEntries(Object.keys(types).map((type) => [type, {}]));
  }
  for (const [name, { types, templates = {}, ...own }] of Object.entries(template)) {
    for (const type of types) {
      const { templates: used = [], ...fields } = (own[type] ?? {}) as { templates?: string[] };
      const parts = [...used.map((part) => templates[part] ?? {}), fields];
      model[name] = { ...model[name], [type]: parts.reduce((all, part) => mergeObject(all, part), {}) };
    }
  }
  return model;
}
