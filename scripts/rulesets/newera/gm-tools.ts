/** What no player need download. */

import type { GmTools } from "../../contracts/integration";
import type { NeweraIntegration } from "./adapter";
import { mainJob } from "./checkup";
import { desk } from "./desk";
import { treasure } from "./treasure";

export function gmTools(integration: NeweraIntegration): GmTools {
  return {
    desk: desk(integration),
    treasure: treasure(integration.adapter),
    mainJob: (scratch) => mainJob(integration, integration.adapter, scratch),
  };
}
