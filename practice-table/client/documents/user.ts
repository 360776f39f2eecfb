import { CONST } from "../core/constants";
import { game } from "../core/game";
import { NumberField, ObjectField, type Schema, StringField } from "../data/fields";
import type { Actor } from "./actor";
import { Document } from "./document";
import { ForeignDocumentField, imageField, nameField } from "./fields";

export class User extends Document {
  static override documentName = "User" as const;

  declare role: number;
  declare color: string;
  declare character: Actor | null;
  /** The tokens on the canvas that this user has targeted. */
  readonly targets = new Set<unknown>();

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      name: nameField(),
      role: new NumberField({ choices: Object.values(CONST.USER_ROLES), initial: CONST.USER_ROLES.PLAYER }),
      avatar: imageField(CONST.DEFAULT_TOKEN),
      color: new StringField({ initial: "#7a6bb5" }),
      character: new ForeignDocumentField("Actor"),
      hotbar: new ObjectField(),
    };
  }

  get active(): boolean {
    return game.data.activeUsers.includes(this.id);
  }

  get isGM(): boolean {
    return this.hasRole("ASSISTANT");
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  get isActiveGM(): boolean | undefined {
    return game.release.generation >= 13 ? game.users.activeGM === this : undefined;
  }

  hasRole(role: keyof typeof CONST.USER_ROLES | number): boolean {
    return this.role >= (typeof role === "string" ? CONST.USER_ROLES[role] : role);
  }

  /** Whether the user has a named permission, under Foundry's default settings. */
  can(permission: string): boolean {
    if (permission === "MANUAL_ROLLS") return this.hasRole("TRUSTED");
    return this.isGM || ["MESSAGE_WHISPER", "QUERY_USER", "SHOW_CURSOR"].includes(permission);
  }
}
