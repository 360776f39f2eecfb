import type { Data } from "../../protocol";
import { CONST } from "../core/constants";
import { game } from "../core/game";
import {
  ArrayField,
  BooleanField,
  type Cleaning,
  DataField,
  HTMLField,
  NumberField,
  ObjectField,
  type Schema,
  StringField,
} from "../data/fields";
import { Roll } from "../dice/roll";
import { applyVisibility, modeIn } from "../dice/visibility";
import type { Actor } from "./actor";
import { Document } from "./document";
import { ForeignDocumentField } from "./fields";
import type { TokenDocument } from "./scene";
import type { User } from "./user";

export interface Speaker {
  scene: string | null;
  token: string | null;
  actor: string | null;
  alias?: string;
}

/** A roll is stored as JSON text. */
class RollField extends DataField {
  override initialize(value: unknown): Roll {
    return Roll.fromJSON(value as string);
  }

  protected override _cast(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  protected override _faults(value: unknown, path: string): string[] {
    return JSON.parse(value as string).evaluated
      ? []
      : [`${path}: a roll in a chat message must be evaluated`];
  }
}

/** A user, or the id of one, is stored as the id. */
class RecipientField extends StringField {
  override clean(value: unknown, cleaning?: Cleaning): unknown {
    return super.clean(value instanceof Document ? value.id : value, cleaning);
  }
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage" as const;

  declare author: User | null;
  declare blind: boolean;
  declare content: string;
  declare flavor: string;
  declare rolls: Roll[];
  declare speaker: Speaker;
  declare style: number;
  declare timestamp: number;
  declare whisper: string[];

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      author: new ForeignDocumentField("User"),
      blind: new BooleanField(),
      content: new HTMLField(),
      flavor: new HTMLField(),
      rolls: new ArrayField(new RollField()),
      sound: new StringField({ nullable: true, initial: null }),
      speaker: new ObjectField({ initial: { scene: null, token: null, actor: null } }),
      style: new NumberField({ initial: CONST.CHAT_MESSAGE_STYLES.OTHER }),
      timestamp: new NumberField({ initial: () => Date.now() }),
      whisper: new ArrayField(new RecipientField()),
    };
  }

  static getSpeaker({
    actor,
    token,
    alias,
  }: {
    actor?: Actor | null;
    token?: TokenDocument | null;
    alias?: string;
  } = {}): Speaker {
    const speaking = token?.actor ?? actor ?? game.user.character;
    const placed = token ?? speaking?.token;
    return {
      scene: (placed?.parent ?? game.scenes.current)?.id ?? null,
      token: placed?.id ?? null,
      actor: speaking?.id ?? null,
      alias: alias ?? placed?.name ?? speaking?.name ?? game.user.name,
    };
  }

  static getSpeakerActor({ scene, token, actor }: Partial<Speaker> = {}): Actor | null {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  static getWhisperRecipients(name: string): User[] {
    return game.users.filter((user) => (/^[gd]m$/i.test(name) ? user.isGM : user.name === name));
  }

  get alias(): string {
    return this.speaker.alias ?? this.author?.name ?? "";
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** Everyone sees that a private roll was made, though not its content. */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    return this.whisper.length === 0 || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  override getUserLevel(user: User): number {
    return CONST.DOCUMENT_OWNERSHIP_LEVELS[user === this.author ? "OWNER" : "NONE"];
  }

  override async _preCreate(_data: Data, options: Data, user: User): Promise<unknown> {
    const mode = modeIn(options);
    const applies = mode && (this.isRoll || game.release.generation >= 14);
    const audience = applies ? applyVisibility({ whisper: this.whisper }, mode) : {};
    this.updateSource({ author: this._source.author ?? user.id, ...audience });
    return undefined;
  }
}
