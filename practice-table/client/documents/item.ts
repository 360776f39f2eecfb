import type { Data } from "../../protocol";
import type { Schema } from "../data/fields";
import type { ActiveEffect } from "./active-effect";
import type { Actor } from "./actor";
import type { DocumentCollection } from "./collection";
import { Document } from "./document";
import { directoryFields, EmbeddedCollectionField, imageField, typedFields } from "./fields";

export class Item extends Document {
  static override documentName = "Item" as const;

  declare img: string;
  declare type: string;
  declare system: Data;
  declare sort: number;
  declare effects: DocumentCollection<ActiveEffect>;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...directoryFields(),
      ...typedFields("Item"),
      img: imageField("icons/svg/item-bag.svg"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  getRollData(): Data {
    return this.system;
  }
}
