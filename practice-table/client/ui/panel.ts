import $ from "jquery";
import { ContextMenu, type ContextMenuEntry, nativeEntry } from "../apps/context-menu";
import { ApplicationV2 } from "../apps/v2/application";
import { game } from "../core/game";
import { Hooks } from "../core/hooks";

/** A part of the table's own interface. These were V1 applications in generation 12, so hooks get jQuery there. */
export class Panel extends ApplicationV2 {
  override get _hookElement(): HTMLElement | JQuery {
    return game.release.generation < 13 ? $(this.element) : this.element;
  }

  /** Gives the panel's entries a context menu that packages extend through that generation's hook. */
  _createEntryMenu(documentName: string, own: ContextMenuEntry[]): void {
    const entries = own.map(nativeEntry);
    const jQuery = game.release.generation < 13;
    Hooks.callAll(
      jQuery ? `get${this.constructor.name}EntryContext` : `get${documentName}ContextOptions`,
      this,
      entries,
    );
    new ContextMenu(this.element, "[data-entry-id]", entries, { jQuery });
  }
}
