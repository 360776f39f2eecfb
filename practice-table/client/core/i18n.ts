import type { Data } from "../../protocol";
import { expandObject, getProperty, mergeObject } from "./utils";

/** `game.i18n`. The table speaks English only. */
export class Localization {
  readonly lang = "en";
  translations: Data = {};

  /** Later files override earlier ones. */
  async load(urls: string[]): Promise<void> {
    const responses = await Promise.all(urls.map((url) => fetch(url)));
    for (const response of responses) {
      if (response.ok) mergeObject(this.translations, expandObject(await response.json()));
      else console.error(`Unable to load the translations in ${response.url}`);
    }
  }

  has(key: string): boolean {
    return typeof getProperty(this.translations, key) === "string";
  }

  localize(key: string): string {
    return key && this.has(key) ? (getProperty(this.translations, key) as string) : key;
  }

  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_, name) => String(data[name]));
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }
}
