/** The library's part of the WASM. */

import { json, unwrap } from "../../core";
import { Part } from "../../core/parts";
import * as wasm from "../../generated/library.js";
import file from "../../generated/library.wasm";

export const libraryPart = new Part(file, wasm);

export const libraryCore = {
  /** Gives a holding's new stored text. `stored` is absent for an entry that the world has never held. */
  amendHolding: (
    id: string,
    stored: string | undefined,
    amendment: wasm.Amendment,
    editor: wasm.Editor,
  ): string => unwrap(libraryPart.exports().amendHolding(id, stored, json(amendment), json(editor))),

  holdingDetails: (stored: string): wasm.HoldingDetails =>
    unwrap(libraryPart.exports().holdingDetails(stored)),

  differences: (one: unknown, other: unknown): string[][] =>
    unwrap(libraryPart.exports().differences(json(one), json(other))),

  waitingChange: (stored: string, link: wasm.Link): wasm.EntryChange | null =>
    unwrap(libraryPart.exports().waitingChange(stored, json(link))),

  checkEntry: (id: string, content: unknown): void =>
    unwrap(libraryPart.exports().checkEntry(id, json(content))),
};
