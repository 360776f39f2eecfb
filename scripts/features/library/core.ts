/** The library's part of the WASM. */

import { ask, plain } from "../../core";
import { Part } from "../../core/parts";
import * as wasm from "../../generated/library.js";
import file from "../../generated/library.wasm";

export const libraryPart = new Part(file, wasm);

/** Entries cross as text. A lone surrogate is valid in JavaScript's strings and not in Rust's, so it is replaced. */
function json(value: unknown): string {
  return JSON.stringify(value ?? null).replace(
    /(\\\\)|\\ud[89a-f][0-9a-f]{2}/g,
    (_, backslash) => backslash ?? "\ufffd",
  );
}

export const libraryCore = {
  /** Gives a holding's new stored text. `stored` is absent for an entry that the world has never held. */
  amendHolding: (
    id: string,
    stored: string | undefined,
    amendment: wasm.Amendment,
    editor: wasm.Editor,
  ): string => ask(() => libraryPart.exports().amendHolding(id, stored, json(amendment), plain(editor))),

  holdingDetails: (stored: string): wasm.HoldingDetails =>
    ask(() => libraryPart.exports().holdingDetails(stored)),

  differences: (one: unknown, other: unknown): string[][] =>
    ask(() => libraryPart.exports().differences(json(one), json(other))),

  waitingChange: (stored: string, link: wasm.Link): wasm.EntryChange | null =>
    ask(() => libraryPart.exports().waitingChange(stored, plain(link))),

  drawHoard: (hoard: wasm.Hoard): wasm.SpellKey[] => ask(() => libraryPart.exports().drawHoard(plain(hoard))),
  pictureName: (bytes: Uint8Array): string => ask(() => libraryPart.exports().pictureName(bytes)),
  checkEntry: (id: string, content: unknown): void =>
    ask(() => libraryPart.exports().checkEntry(id, json(content))),
};
