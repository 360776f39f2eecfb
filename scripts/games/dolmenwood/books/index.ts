/** Spell books as items: making, editing, moving and telling them apart. */

import type { DolmenwoodGame } from "..";
import { installDropping } from "./dropping";
import { installIdentity } from "./identity";
import { installMaking } from "./making";
import { installOwnership } from "./ownership";
import { installRandomBooks } from "./random";
import { installBookSheet } from "./sheet";

export { bookData } from "./making";

export function installBooks(rules: DolmenwoodGame): void {
  installMaking(rules.adapter);
  installRandomBooks(rules.adapter);
  installBookSheet(rules);
  installIdentity(rules.adapter);
  installOwnership(rules);
  installDropping(rules);
}
