/** Documents that the table only keeps, so that systems can list them and packs can hold them. */
import { ArrayField, ObjectField, type Schema, StringField } from "../data/fields";
import { Document } from "./document";
import { directoryFields, imageField } from "./fields";

export class JournalEntry extends Document {
  static override documentName = "JournalEntry" as const;

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...directoryFields(), pages: new ArrayField(new ObjectField()) };
  }
}

export class Macro extends Document {
  static override documentName = "Macro" as const;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...directoryFields(),
      type: new StringField({ choices: ["chat", "script"], initial: "chat" }),
      img: imageField("icons/svg/dice-target.svg"),
      command: new StringField({ required: true }),
    };
  }
}

export class RollTable extends Document {
  static override documentName = "RollTable" as const;

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...directoryFields(), results: new ArrayField(new ObjectField()) };
  }
}
