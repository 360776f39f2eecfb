import { game } from "../core/game";
import { type Schema, StringField } from "../data/fields";
import { Document } from "./document";
import { directoryFields } from "./fields";

export class Folder extends Document {
  static override documentName = "Folder" as const;

  static override defineSchema(): Schema {
    const { ownership, ...listed } = directoryFields();
    return {
      ...super.defineSchema(),
      ...listed,
      type: new StringField({ required: true, blank: false }),
      color: new StringField({ nullable: true, initial: null }),
    };
  }

  /** Nearest first. */
  get ancestors(): Folder[] {
    return this.folder ? [this.folder, ...this.folder.ancestors] : [];
  }

  getSubfolders(recursive = false): Folder[] {
    return game.folders.filter((other) =>
      recursive ? other.ancestors.includes(this) : other.folder === this,
    );
  }

  get contents(): Document[] {
    return game.collections.get(this.type)?.filter(({ folder }) => folder === this) ?? [];
  }
}
