/**
 * The part of Foundry's global API that the sample systems use. Like real systems, they reach the table only
 * through these names and import nothing from it.
 */

type Data = Record<string, unknown>;

interface DocumentCollection<T> {
  readonly contents: T[];
  get(id: string): T | undefined;
  find(test: (document: T) => boolean): T | undefined;
  filter(test: (document: T) => boolean): T[];
}

declare class BaseDocument {
  readonly id: string;
  readonly uuid: string;
  readonly isOwner: boolean;
  readonly parent: BaseDocument | null;
  getFlag(scope: string, key: string): unknown;
  setFlag(scope: string, key: string, value: unknown): Promise<unknown>;
  update(changes: Data): Promise<unknown>;
  updateSource(changes: Data): Data;
  delete(): Promise<unknown>;
  updateEmbeddedDocuments(name: string, changes: Data[]): Promise<unknown>;
  deleteEmbeddedDocuments(name: string, ids: string[]): Promise<unknown>;
  _onUpdate(changes: Data, ...rest: unknown[]): void;
}

declare class TypedDocument extends BaseDocument {
  readonly type: string;
  readonly sheet: Application;
  name: string;
  img: string;
  system: object;
  prepareDerivedData(): void;
  getRollData(): Data;
  toObject(): Data & { system: Data };
}

declare class Item extends TypedDocument {
  static fromDropData(data: Data): Promise<Item>;
}

declare class Actor extends TypedDocument {
  readonly items: DocumentCollection<Item>;
  createEmbeddedDocuments(name: "Item", data: Data[]): Promise<Item[]>;
}

declare class Combatant extends BaseDocument {
  readonly initiative: number | null;
  readonly token: { disposition: number } | null;
}

declare class Combat extends BaseDocument {
  readonly round: number;
  readonly started: boolean;
  readonly previous?: { round: number };
}

declare class ApplicationV2 {
  readonly element: HTMLElement;
  tabGroups: Record<string, string>;
  render(): Promise<this>;
  _prepareContext(options: Data): Promise<Data>;
  _preparePartContext(partId: string, context: Data, options: Data): Promise<Data>;
  _onRender(context: Data, options: Data): Promise<void>;
}

declare class DocumentSheetV2 extends ApplicationV2 {
  get isEditable(): boolean;
}

declare class Application {
  static get defaultOptions(): Data;
  render(force?: boolean): this;
  close(): Promise<void>;
}

declare class DocumentSheet extends Application {
  get isEditable(): boolean;
  getData(): Data;
  activateListeners(html: JQuery): void;
}

declare class ActorSheet extends DocumentSheet {
  readonly actor: Actor;
  _onDragOver(event: DragEvent): void;
  _onDrop(event: DragEvent): Promise<unknown>;
}

declare class ItemSheet extends DocumentSheet {
  readonly item: Item;
}

declare class Dialog extends Application {
  constructor(data: {
    title: string;
    content: string;
    buttons: Record<string, { label: string; callback?: (html: JQuery) => unknown }>;
    default?: string;
    render?: (html: JQuery) => void;
  });
}

declare class Roll {
  constructor(formula: string, data?: Data);
  readonly total: number;
  evaluate(): Promise<this>;
  toMessage(data: Data): Promise<unknown>;
}

interface SheetRegistry {
  registerSheet(scope: string, sheet: typeof DocumentSheet | typeof DocumentSheetV2, options: Data): void;
  unregisterSheet(scope: string, sheet: typeof DocumentSheet): void;
}

declare const Actors: SheetRegistry;
declare const Items: SheetRegistry;
declare const ChatMessage: {
  create(data: Data): Promise<unknown>;
  getSpeaker(options: { actor: Actor }): Data;
};
declare const CONFIG: Data &
  Record<"Actor" | "Item" | "Combat" | "Combatant", { documentClass: typeof BaseDocument }> & { ui: Data };
declare const Handlebars: { escapeExpression(text: string): string };
declare const Hooks: {
  once(hook: string, listener: () => unknown): void;
  on(hook: string, listener: (...args: never[]) => unknown): void;
  callAll(hook: string, ...args: unknown[]): void;
};
declare const game: Data & {
  actors: DocumentCollection<Actor>;
  i18n: { has(key: string): boolean; localize(key: string): string };
  /** Set by Item Piles, where that module is active. */
  itempiles?: {
    API: {
      isValidItemPile(actor: unknown): boolean;
      isItemPileLocked(actor: unknown): boolean;
      transferItems(source: unknown, target: Actor, items: Data[]): Promise<unknown>;
    };
  };
  settings: {
    register(scope: string, key: string, options: Data): void;
    get(scope: string, key: string): unknown;
  };
  time: { worldTime: number };
  user: { isGM: boolean };
  users: { activeGM: { isSelf: boolean } | null };
};
declare const ui: { notifications: Record<"info" | "warn" | "error", (message: string) => void> };
declare function fromUuidSync(uuid: string): TypedDocument | null;
declare function loadTemplates(paths: string[]): Promise<unknown>;

/** The optional namespaces arrived with Foundry 13. So did `sidebar` and `ux`, which no system for 12 uses. */
declare const foundry: {
  utils: { mergeObject(original: Data, other: Data): Data };
  abstract: { TypeDataModel: new () => object };
  data: {
    fields: Record<
      `${"Array" | "Boolean" | "HTML" | "Number" | "Schema" | "String"}Field`,
      new (
        ...args: object[]
      ) => object
    >;
  };
  applications: {
    api: {
      DialogV2: { confirm(options: Data): Promise<boolean | null> };
      HandlebarsApplicationMixin<T>(base: T): T;
    };
    handlebars?: {
      loadTemplates: typeof loadTemplates;
      renderTemplate(path: string, context: object): Promise<string>;
    };
    sheets: Record<"ActorSheetV2" | "ItemSheetV2", typeof DocumentSheetV2>;
    sidebar: { tabs: { CombatTracker: typeof ApplicationV2 & { PARTS: Data } } };
    ux: {
      TextEditor: {
        implementation: {
          getDragEventData(event: DragEvent): Data;
          enrichHTML(html: string): Promise<string>;
        };
      };
    };
  };
  appv1?: {
    api: { Dialog: typeof Dialog };
    sheets: { ActorSheet: typeof ActorSheet; ItemSheet: typeof ItemSheet };
  };
  documents: { collections?: { Actors: SheetRegistry; Items: SheetRegistry } };
};
