import type { Data, DocumentName, Source } from "../../protocol";
import type { SheetClass } from "../core/config";
import { game } from "../core/game";
import { deepClone, mergeObject, setProperty } from "../core/utils";
import type { Actor } from "./actor";
import { DocumentCollection } from "./collection";
import type { Combat } from "./combat";
import type { CompendiumCollection } from "./compendium";
import { Document } from "./document";
import type { Item } from "./item";
import type { Scene } from "./scene";
import { DocumentSheetConfig, type SheetOptions } from "./sheets";
import type { User } from "./user";

export class WorldCollection<D extends Document> extends DocumentCollection<D> {
  static documentName: DocumentName;

  static registerSheet(scope: string, sheet: SheetClass, options?: SheetOptions): void {
    DocumentSheetConfig.registerSheet(this, scope, sheet, options);
  }

  static unregisterSheet(scope: string, sheet: SheetClass, options?: SheetOptions): void {
    DocumentSheetConfig.unregisterSheet(this, scope, sheet, options);
  }

  /** A stored document of a type that the system does not have is invalid, and is left out. */
  override follow(sources: Source[], changed?: (id: string) => boolean): this {
    const types = game.model[this.documentName];
    return super.follow(types ? sources.filter(({ type }) => String(type) in types) : sources, changed);
  }

  /** Data for a copy of a pack's document that remembers where it came from. */
  fromCompendium(document: Document | Data, { keepId = false, clearFolder = false } = {}): Data {
    const data = document instanceof Document ? document.toObject() : deepClone(document);
    if (document.pack) setProperty(data, "_stats.compendiumSource", document.uuid);
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    delete data.sort;
    return { ...data, ownership: { default: 0, [game.userId]: 3 } };
  }

  async importFromCompendium(pack: CompendiumCollection, id: string, changes: Data = {}, options: Data = {}) {
    const document = await pack.getDocument(id);
    if (!document) throw new Error(`${this.documentName} "${id}" does not exist!`);
    const data = mergeObject(this.fromCompendium(document, options), changes);
    const [created] = await this.documentClass.createDocuments([data], { ...options, fromCompendium: true });
    return created;
  }
}

export class Actors extends WorldCollection<Actor> {
  static override documentName = "Actor" as const;

  /** The actors of the current scene's unlinked tokens, by token id. */
  get tokens(): Record<string, Actor> {
    const unlinked = game.scenes.current?.tokens.filter((token) => token.actor?.isToken) ?? [];
    return Object.fromEntries(unlinked.map((token) => [token.id, token.actor as Actor]));
  }
}

export class CombatEncounters extends WorldCollection<Combat> {
  get active(): Combat | undefined {
    return this.find((combat) => combat.active);
  }

  get viewed(): Combat | null {
    return this.active ?? this.contents[0] ?? null;
  }
}

export class Items extends WorldCollection<Item> {
  static override documentName = "Item" as const;
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  get current(): Scene | undefined {
    return this.active ?? this.contents[0];
  }
}

export class Users extends WorldCollection<User> {
  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  /** The same connected GM on every client. */
  get activeGM(): User | null {
    const connected = this.filter((user) => user.active && user.isGM);
    return connected.sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}
