import type { Data, DocumentName } from "../../protocol";
import type { DataModel } from "../data/model";
import type { Roll } from "../dice/roll";
import type { Document } from "../documents";

/** What a document needs of a window that shows it. */
export interface RenderedApp {
  render(force?: boolean, options?: Data): unknown;
  close(options?: Data): unknown;
}

export type SheetClass = new (...args: never[]) => RenderedApp;

export interface SheetRegistration {
  id: string;
  cls: SheetClass;
  default: boolean;
  label: string;
}

export interface DocumentConfig {
  documentClass: typeof Document;
  dataModels: Record<string, typeof DataModel>;
  typeLabels: Record<string, string>;
  /** By document type, then by `scope.ClassName`. */
  sheetClasses: Record<string, Record<string, SheetRegistration>>;
}

export interface Enricher {
  pattern: RegExp;
  enricher(match: RegExpMatchArray, options: Data): Promise<HTMLElement | null> | HTMLElement | null;
}

const settings = {
  Dice: {
    rolls: [] as (typeof Roll)[],
    randomUniform: (): number => Math.random(),
  },
  TextEditor: { enrichers: [] as Enricher[] },
  debug: { hooks: false },
  sounds: { dice: "sounds/dice.wav" },
  statusEffects: [] as (Data & { id: string })[],
  time: { roundTime: 0, turnTime: 0 },
  ui: {} as Data,
};

/** The entry of each document is added by `exposeGlobals`, before any package loads. */
export const CONFIG = settings as typeof settings &
  Record<DocumentName, DocumentConfig> & { Combat: { initiative?: { formula: string | null } } };
