import type { Data } from "../../../protocol";
import { game } from "../../core/game";
import { expandObject } from "../../core/utils";
import type { Actor, Document, Item } from "../../documents";
import { dragOwnedItem, droppedItem, readItemDrop } from "../actor-drops";
import { DragDrop } from "../drag-drop";
import { disableFields, type FormDataExtended } from "../form-data";
import { t } from "../localize";
import { ApplicationV2, type Context, type RenderOptions } from "./application";
import type { Configuration, Options } from "./options";

export class DocumentSheetV2<D extends Document = Document> extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Options = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    form: { handler: DocumentSheetV2.prototype._submitDocument },
  };

  override _initializeApplicationOptions(options: Options): Configuration {
    const uniqueId = `${this.constructor.name}-${(options.document as D).uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(options), uniqueId };
  }

  get document(): D {
    return this.options.document as D;
  }

  override get title(): string {
    return this.document.name;
  }

  get isEditable(): boolean {
    return this.document.isOwner && !this.document.compendium?.locked;
  }

  override _canRender(): boolean {
    if (!this.document.visible) throw new Error(t("TABLE.NoPermission"));
    return true;
  }

  override async _prepareContext(options: RenderOptions): Promise<Context> {
    const { document, isEditable: editable, id: rootId } = this;
    const context = await super._prepareContext(options);
    return { ...context, document, source: document._source, editable, user: game.user, rootId };
  }

  override async _onFirstRender(): Promise<void> {
    this.document.apps[this.id] = this;
  }

  override async _onRender(): Promise<void> {
    if (!this.isEditable) disableFields(this.window.content ?? this.element);
  }

  override _onClose(): void {
    delete this.document.apps[this.id];
  }

  async _submitDocument(event: Event, form: HTMLFormElement, formData: FormDataExtended): Promise<void> {
    if (this.isEditable)
      await this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData));
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended): Data {
    return this._processFormData(event, form, formData);
  }

  _processFormData(_event: Event, _form: HTMLFormElement, formData: FormDataExtended): Data {
    return expandObject(formData.object);
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, submitData: Data): Promise<void> {
    await this.document.update(submitData);
  }
}

export class ActorSheetV2 extends DocumentSheetV2<Actor> {
  get actor(): Actor {
    return this.document;
  }

  get token() {
    return this.actor.token;
  }

  override async _onRender(): Promise<void> {
    await super._onRender();
    if (game.release.generation < 13) return;
    new DragDrop({
      dragSelector: ".draggable",
      permissions: { dragstart: () => this.isEditable, drop: () => this.isEditable },
      callbacks: { dragstart: (event) => this._onDragStart(event), drop: (event) => this._onDrop(event) },
    }).bind(this.element);
  }

  _onDragStart(event: DragEvent): void {
    dragOwnedItem(event, this.actor);
  }

  async _onDrop(event: DragEvent): Promise<void> {
    const data = readItemDrop(event, this.actor, this);
    if (data) await this._onDropItem(event, await droppedItem(data));
  }

  async _onDropItem(_event: DragEvent, item: Document): Promise<Document | null> {
    if (item.parent?.uuid === this.actor.uuid) return null;
    const [created] = await this.actor.createEmbeddedDocuments("Item", [item.toObject()]);
    return created ?? null;
  }
}

export class ItemSheetV2 extends DocumentSheetV2<Item> {
  get item(): Item {
    return this.document;
  }

  get actor(): Actor | null {
    return this.item.actor;
  }
}
