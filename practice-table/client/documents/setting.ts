import type { Data } from "../../protocol";
import { game } from "../core/game";
import { type Schema, StringField } from "../data/fields";
import { Document } from "./document";
import { DocumentIdField, nameField } from "./fields";

export class Setting extends Document {
  static override documentName = "Setting" as const;

  declare key: string;
  declare value: unknown;
  declare user: string | null;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      key: nameField(),
      value: new StringField(),
      user: new DocumentIdField(),
    };
  }

  override prepareBaseData(): void {
    this.value = JSON.parse(this._source.value as string);
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    this._onUpdate(data, options, userId);
  }

  override _onUpdate(_changes: Data, options: Data, userId: string): void {
    if (this.user && this.user !== game.userId) return;
    const config = game.settings.settings.get(this.key);
    config?.onChange?.(game.settings.get(config.namespace, config.key), options, userId);
  }
}
