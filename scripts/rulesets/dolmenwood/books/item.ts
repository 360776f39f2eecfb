/** The plain item that carries a spell book. */

import type { Data } from "../../../base/module";
import { say } from "../../../base/words";
import type { DolmenwoodAdapter } from "../adapter";

/** Its data, less its name and its contents. */
export function emptyBookItem(adapter: DolmenwoodAdapter): Data {
  return adapter.bookItem(`<p>${Handlebars.escapeExpression(say("Dolmenwood.Book.Description"))}</p>`);
}
