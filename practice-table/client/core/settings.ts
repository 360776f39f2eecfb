import type { Data, Source } from "../../protocol";
import { DataField } from "../data/fields";
import { CONFIG } from "./config";
import { game } from "./game";
import { deepClone } from "./utils";

export interface SettingOptions {
  name?: string;
  hint?: string;
  scope?: "world" | "client" | "user";
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step?: number };
  requiresReload?: boolean;
  onChange?(value: unknown, options: Data, userId: string): unknown;
}

export type SettingConfig = SettingOptions & { id: string; namespace: string; key: string };

/** `game.settings`. Client settings live in `localStorage`, the others in Setting documents. */
export class ClientSettings {
  /** Where each scope's values are kept. */
  get storage(): Map<string, unknown> {
    return new Map<string, unknown>([
      ["client", localStorage],
      ["world", game.collections.get("Setting")],
    ]);
  }

  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, Data>();

  register(namespace: string, key: string, options: SettingOptions): void {
    const id = `${namespace}.${key}`;
    const shared = options.scope === "world" || (options.scope === "user" && game.release.generation >= 13);
    this.settings.set(id, { ...options, scope: shared ? options.scope : "client", id, namespace, key });
  }

  registerMenu(namespace: string, key: string, options: Data): void {
    this.menus.set(`${namespace}.${key}`, { ...options, namespace, key });
  }

  get(namespace: string, key: string): unknown {
    const config = this.#config(namespace, key);
    const json = config.scope === "client" ? localStorage.getItem(config.id) : stored(config)?.value;
    return cast(typeof json === "string" ? JSON.parse(json) : deepClone(config.default), config.type);
  }

  async set(namespace: string, key: string, value: unknown, options: Data = {}): Promise<unknown> {
    const config = this.#config(namespace, key);
    const json = JSON.stringify(cast(value ?? config.default, config.type) ?? null);
    if (config.scope === "client") {
      localStorage.setItem(config.id, json);
      config.onChange?.(this.get(namespace, key), options, game.userId);
    } else {
      if (!game.ready) throw new Error("You may not set a World-level Setting before the Game is ready.");
      const Setting = CONFIG.Setting.documentClass;
      const _id = stored(config)?._id;
      if (_id) await Setting.updateDocuments([{ _id, value: json }], options);
      else await Setting.create({ key: config.id, value: json, user: holder(config) }, options);
    }
    return this.get(namespace, key);
  }

  #config(namespace: string, key: string): SettingConfig {
    const config = this.settings.get(`${namespace}.${key}`);
    if (!config) throw new Error(`"${namespace}.${key}" is not a registered game setting`);
    return config;
  }
}

function holder(config: SettingConfig): string | null {
  return config.scope === "user" ? game.userId : null;
}

function stored(config: SettingConfig): Source | undefined {
  return game.data.store.Setting.findLast(({ key, user }) => key === config.id && user === holder(config));
}

function cast(value: unknown, type: unknown): unknown {
  if (type instanceof DataField) return type.clean(value);
  if (value === undefined || value === null) return value;
  const primitive = [String, Number, Boolean].find((candidate) => candidate === type);
  return primitive ? primitive(value) : value;
}
