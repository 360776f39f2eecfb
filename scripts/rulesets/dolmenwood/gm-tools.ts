/** What no player need download. */

import type { GmTools } from "../../contracts/integration";
import type { DolmenwoodIntegration } from "./adapter";
import { mainJob } from "./checkup";
import { desk } from "./desk";

export function gmTools(integration: DolmenwoodIntegration): GmTools {
  return {
    desk: desk(integration),
    mainJob: (scratch) => mainJob(integration, integration.adapter, scratch),
  };
}
