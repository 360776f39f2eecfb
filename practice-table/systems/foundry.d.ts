/**
 * The part of Foundry's global API that the sample systems use. Like real systems, they reach the table only
 * through these names and import nothing from it.
 */

type Data = Record<string, unknown>;

interface DocumentCollection<T> {
  get(id: string): T | undefined;
  find(test: (document: T) => boolean): T | undefined;
  filter(test: (document: T) => boolean): T[];
}

declare class TypedDocument {
  readonly id: string;
  readonly uuid: string;
  readonly type: string;
  readonly isOwner: boolean;
  readonly sheet: Application;
  name: string;
  img: string;
  system: object;
  prepareDerivedData(): void;
  getRollData(): Data;
  toObject(): Data & { system: Data };
  update(changes: Data): Promise<unknown>;
  delete(): Promise<unknown>;
}

declare class Item extends TypedDocument {}

declare class Actor extends TypedDocument {
  readonly items: DocumentCollection<Item>;
  createEmbeddedDocuments(name: "Item", data: Data[]): Promise<Item[]>;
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
  registerSheet(scope: string, sheet: typeof DocumentSheet, options: Data): void;
  unregisterSheet(scope: string, sheet: typeof DocumentSheet): void;
}

declare const Actors: SheetRegistry;
declare const Items: SheetRegistry;
declare const ChatMessage: {
  create(data: Data): Promise<unknown>;
  getSpeaker(options: { actor: Actor }): Data;
};
declare const CONFIG: Data & Record<"Actor" | "Item", { documentClass: typeof TypedDocument }>;
declare const Handlebars: { escapeExpression(text: string): string };
declare const Hooks: { once(hook: string, listener: () => unknown): void };
declare const game: Data;
declare const ui: { notifications: Record<"info" | "warn" | "error", (message: string) => void> };
declare function fromUuidSync(uuid: string): TypedDocument | null;
declare function loadTemplates(paths: string[]): Promise<unknown>;

/** The optional namespaces arrived with Foundry 13. */
declare const foundry: {
  utils: { mergeObject(original: Data, other: Data): Data };
  applications: { handlebars?: { loadTemplates: typeof loadTemplates } };
  appv1?: {
    api: { Dialog: typeof Dialog };
    sheets: { ActorSheet: typeof ActorSheet; ItemSheet: typeof ItemSheet };
  };
  documents: { collections?: { Actors: SheetRegistry; Items: SheetRegistry } };
};
