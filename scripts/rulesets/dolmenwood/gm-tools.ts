/** What no player need download. */

import type { GmTools } from "../../contracts/integration";
import type { DolmenwoodIntegration } from "./adapter";
import { mainJob } from "./checkup";
import { desk } from "./desk";
import { treasure } from "./treasure";

export function gmTools(integration: DolmenwoodIntegration): GmTools {
  return {
    desk: desk(integration),
    treasure: treasure(integration.adapter),
    mainJob: (scratch) => mainJob(integration, integration.adapter, scratch),
  };
}
