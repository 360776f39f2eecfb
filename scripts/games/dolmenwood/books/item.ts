/** The plain item that carries a spell book. */

import type { DolmenwoodAdapter } from "../../../adapters/adapter";
import type { Data } from "../../../module";
import { say } from "../../../words";

/** Its data, less its name and its contents. */
export function emptyBookItem(adapter: DolmenwoodAdapter): Data {
  return adapter.bookItem(`<p>${Handlebars.escapeExpression(say("Dolmenwood.Book.Description"))}</p>`);
}
