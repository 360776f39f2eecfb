import type { Data } from "../../protocol";
import { CONST } from "../core/constants";
import { game } from "../core/game";
import { getProperty, setProperty } from "../core/utils";
import { ArrayField, BooleanField, HTMLField, ObjectField, type Schema, StringField } from "../data/fields";
import { Document } from "./document";
import { nameField } from "./fields";

interface Change {
  key: string;
  mode: number;
  value: string;
}

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect" as const;

  declare changes: Change[];
  declare disabled: boolean;
  declare duration: Data;
  declare statuses: Set<string>;
  declare transfer: boolean;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      name: nameField(),
      img: new StringField({ nullable: true, initial: null }),
      description: new HTMLField(),
      origin: new StringField({ nullable: true, initial: null }),
      changes: new ArrayField(new ObjectField()),
      disabled: new BooleanField(),
      duration: new ObjectField(),
      statuses: new ArrayField(new StringField()),
      transfer: new BooleanField({ initial: true }),
    };
  }

  /** Foundry 12 still accepts the old names `label` and `icon`. */
  static override migrateData(source: Data): Data {
    if (game.release.generation > 12) return source;
    if (source.label) source.name ??= source.label;
    if (source.icon) source.img ??= source.icon;
    return source;
  }

  get label(): string | undefined {
    return game.release.generation === 12 ? this.name : undefined;
  }

  get icon(): string | undefined {
    return game.release.generation === 12 ? this.img : undefined;
  }

  get active(): boolean {
    return !this.disabled;
  }

  get isTemporary(): boolean {
    const { seconds, rounds, turns } = this.duration;
    return Boolean(seconds || rounds || turns) || this.statuses.size > 0;
  }

  override prepareBaseData(): void {
    this.statuses = new Set(this.statuses);
  }

  apply(target: Document, { key, mode, value }: Change): void {
    const { ADD, MULTIPLY, DOWNGRADE, UPGRADE, OVERRIDE } = CONST.ACTIVE_EFFECT_MODES;
    const current = getProperty(target, key);
    const amount = Number(value);
    const results: Record<number, unknown> =
      typeof current === "number"
        ? {
            [ADD]: current + amount,
            [MULTIPLY]: current * amount,
            [DOWNGRADE]: Math.min(current, amount),
            [UPGRADE]: Math.max(current, amount),
            [OVERRIDE]: amount,
          }
        : { [OVERRIDE]: typeof current === "boolean" ? value === "true" : value };
    if (mode in results) setProperty(target, key, results[mode]);
  }
}
