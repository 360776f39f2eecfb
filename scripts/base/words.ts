/** Text for users, from `lang/`. All of it is plain text until a template or a notification escapes it. */

import type english from "../../lang/en.json";

type KeysOf<Group> = {
  [Name in keyof Group & string]: Group[Name] extends string ? Name : `${Name}.${KeysOf<Group[Name]>}`;
}[keyof Group & string];

/** The key of a string in `lang/en.json`, less the module's prefix. A key that the file lacks does not compile. */
export type TextKey = KeysOf<typeof english.SCRIPTORIUM>;

/** What may stand between `Start` and `End` in a key. */
export type KeyPart<
  Start extends string,
  End extends string = "",
  Key = TextKey,
> = Key extends `${Start}${infer Part}${End}` ? Part : never;

/** Compiles only if `lang/en.json` has each of these keys. It is for keys that Rust builds from its enums. */
export type Worded<Key extends TextKey> = Key;

export type Facts = Record<string, string | number>;

export function say(key: TextKey, facts: Facts = {}): string {
  const texts = Object.entries(facts).map(([name, value]) => [name, String(value)]);
  return game.i18n.format(`SCRIPTORIUM.${key}`, Object.fromEntries(texts));
}

/** A chance from 0 to 1. Two decimals show every chance of one or two d20 exactly. */
export function percent(chance: number): string {
  return say("Percent", { value: Math.round(chance * 10_000) / 100 });
}

/** Gives the function that takes the notice away. */
export function notify(
  level: "info" | "warn" | "error",
  message: string,
  { permanent = false } = {},
): () => void {
  const notice = ui.notifications?.[level](Handlebars.escapeExpression(message), { permanent });
  return () => notice && ui.notifications?.remove(notice);
}

/** "old-woldish" and "oldWoldish" as "Old Woldish". */
export function spelledOut(text: string): string {
  return text
    .replace(/(?<=\p{Ll})(?=\p{Lu})|[-_]/gu, " ")
    .replace(/(?<=^|\s)\p{Ll}/gu, (letter) => letter.toUpperCase());
}
