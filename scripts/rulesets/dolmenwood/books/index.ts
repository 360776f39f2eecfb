/** Spell books as items: making, editing, moving and telling them apart. */

import type { DolmenwoodIntegration } from "../adapter";
import { installDropping } from "./dropping";
import { installIdentity } from "./identity";
import { installMaking } from "./making";
import { installOwnership } from "./ownership";
import { installBookSheet } from "./sheet";

export { bookData } from "./making";

export function installBooks(integration: DolmenwoodIntegration): void {
  installMaking(integration.adapter);

  installBookSheet(integration);
  installIdentity(integration.adapter);
  installOwnership(integration);
  installDropping(integration);
}
