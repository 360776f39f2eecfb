/** This folder alone knows how Foundry 12, 13 and 14 differ. */

import type { Data } from "../base/module";

export function since(generation: 13 | 14): boolean {
  return game.release.generation >= generation;
}

/** The element behind a hook's argument, which Foundry 12 and V1 applications wrap in jQuery. */
export function element(html: HTMLElement | JQuery): HTMLElement {
  return ("jquery" in html ? html[0] : html) as HTMLElement;
}

/** The update that removes `key` from the object at `path`. */
export function deletion(path: string, key: string): Data {
  // Foundry 14 brought the operators, and warns of the older form.
  const { operators } = foundry.data as { operators?: { ForcedDeletion: new () => object } };
  return operators ? { [`${path}.${key}`]: new operators.ForcedDeletion() } : { [`${path}.-=${key}`]: null };
}

/** Whether an update sets or removes `key` in the object at `path`. */
export function touches(changes: Data, path: string, key: string): boolean {
  const keys = Object.keys(foundry.utils.getProperty(changes, path) ?? {});
  return keys.includes(key) || keys.includes(`-=${key}`);
}

const textEditor = () => (since(13) ? foundry.applications.ux.TextEditor.implementation : TextEditor);

/** HTML with Foundry's links and rolls in it. */
export function enriched(html: string): Promise<string> {
  return textEditor().enrichHTML(html, { secrets: true });
}

/** What is being dragged, or an empty object if it is nothing of Foundry's. */
export function dragData(event: DragEvent): Data {
  return (textEditor().getDragEventData(event) ?? {}) as Data;
}
