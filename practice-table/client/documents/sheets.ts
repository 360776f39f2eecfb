import type { DocumentName } from "../../protocol";
import { CONFIG, type RenderedApp, type SheetClass } from "../core/config";
import { game } from "../core/game";
import type { Document } from "./document";

export interface SheetOptions {
  types?: string[];
  makeDefault?: boolean;
  label?: string;
}

type Kind = { documentName: DocumentName };

function typesOf({ documentName }: Kind, { types }: SheetOptions): string[] {
  return types ?? ["base", ...Object.keys(game.model[documentName] ?? {})];
}

export const DocumentSheetConfig = {
  registerSheet(kind: Kind, scope: string, cls: SheetClass, options: SheetOptions = {}): void {
    const { sheetClasses } = CONFIG[kind.documentName];
    const id = `${scope}.${cls.name}`;
    const registration = { id, cls, default: options.makeDefault ?? false, label: options.label ?? id };
    for (const type of typesOf(kind, options))
      sheetClasses[type] = { ...sheetClasses[type], [id]: registration };
  },

  unregisterSheet(kind: Kind, scope: string, cls: SheetClass, options: SheetOptions = {}): void {
    const { sheetClasses } = CONFIG[kind.documentName];
    for (const type of typesOf(kind, options)) delete sheetClasses[type]?.[`${scope}.${cls.name}`];
  },
};

/** A new window for a document: the sheet that it names, else the latest default for its type. */
export function createSheet(document: Document): RenderedApp | null {
  const sheets = Object.values(CONFIG[document.documentName].sheetClasses[document.type ?? "base"] ?? {});
  const chosen = sheets.find(({ id }) => id === document.getFlag("core", "sheetClass"));
  const cls = (chosen ?? sheets.findLast((sheet) => sheet.default) ?? sheets.at(-1))?.cls;
  if (!cls) return null;
  const isV2 = "DEFAULT_OPTIONS" in cls;
  return Reflect.construct(cls, isV2 ? [{ document }] : [document, { editable: document.isOwner }]);
}
