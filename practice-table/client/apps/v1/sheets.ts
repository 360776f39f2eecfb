import type { Data } from "../../../protocol";
import type { Actor, Document, Item } from "../../documents";
import { ui } from "../../ui/registry";
import { dragOwnedItem, droppedItem, readItemDrop } from "../actor-drops";
import type { DropData } from "../drag-drop";
import { t } from "../localize";
import type { ApplicationOptions, RenderOptions } from "./application";
import { FormApplication } from "./form-application";

const LIVE = { closeOnSubmit: false, submitOnChange: true, submitOnClose: true, resizable: true };

export class DocumentSheet<D extends Document = Document> extends FormApplication<D> {
  static override get defaultOptions(): ApplicationOptions {
    return { ...FormApplication.defaultOptions, classes: ["sheet"] };
  }

  get document(): D {
    return this.object;
  }

  override get id(): string {
    return `${this.constructor.name}-${this.document.uuid.replaceAll(".", "-")}`;
  }

  override get title(): string {
    return this.document.name;
  }

  override get isEditable(): boolean {
    return super.isEditable && this.document.isOwner && !this.document.compendium?.locked;
  }

  override getData(_options?: object): Data {
    const { document, isEditable: editable, options, title } = this;
    const { limited, isOwner: owner } = document;
    const cssClass = editable ? "editable" : "locked";
    return { cssClass, editable, document, data: document.toObject(false), limited, options, owner, title };
  }

  override async _render(force = false, options: RenderOptions = {}): Promise<void> {
    if (!this.document.visible) {
      if (force) ui.notifications.warn(t("TABLE.NoPermission"));
      return;
    }
    if (force) this.document.apps[this.appId] = this;
    await super._render(force, options);
  }

  override async _updateObject(_event: Event, formData: Data): Promise<unknown> {
    return this.document.update(formData);
  }

  override async close(options?: { submit?: boolean }): Promise<void> {
    delete this.document.apps[this.appId];
    await super.close(options);
  }
}

export class ActorSheet extends DocumentSheet<Actor> {
  static override get defaultOptions(): ApplicationOptions {
    const dragDrop = [{ dragSelector: ".item-list .item", dropSelector: null }];
    return { ...DocumentSheet.defaultOptions, ...LIVE, width: 800, height: 720, dragDrop };
  }

  get actor(): Actor {
    return this.object;
  }

  get token() {
    return this.actor.token;
  }

  override get title(): string {
    return this.actor.isToken ? `[${t("TABLE.Token")}] ${this.actor.name}` : this.actor.name;
  }

  override getData(options?: object): Data {
    const context = super.getData(options);
    const { items, effects } = context.data as { items: { sort?: number }[]; effects: Data[] };
    items.sort((a, b) => (a.sort ?? 0) - (b.sort ?? 0));
    return { ...context, actor: this.actor, items, effects };
  }

  override _canDragStart(): boolean {
    return this.isEditable;
  }

  override _canDragDrop(): boolean {
    return this.isEditable;
  }

  override _onDragStart(event: DragEvent): void {
    dragOwnedItem(event, this.actor);
  }

  override async _onDrop(event: DragEvent): Promise<unknown> {
    const data = readItemDrop(event, this.actor, this);
    return data && this._onDropItem(event, data);
  }

  async _onDropItem(_event: DragEvent, data: DropData): Promise<unknown> {
    const item = await droppedItem(data);
    return item.parent?.uuid !== this.actor.uuid && this._onDropItemCreate(item.toObject());
  }

  async _onDropItemCreate(data: Data | Data[]): Promise<unknown> {
    return this.actor.createEmbeddedDocuments("Item", [data].flat());
  }
}

export class ItemSheet extends DocumentSheet<Item> {
  static override get defaultOptions(): ApplicationOptions {
    return { ...DocumentSheet.defaultOptions, ...LIVE, width: 500 };
  }

  get item(): Item {
    return this.object;
  }

  get actor(): Actor | null {
    return this.item.actor;
  }

  override getData(options?: object): Data {
    return { ...super.getData(options), item: this.item };
  }
}
