/** What no player need download. */

import type { GmTools } from "../../contracts/integration";
import type { NeweraIntegration } from "./adapter";
import { mainJob } from "./checkup";
import { desk } from "./desk";

export function gmTools(integration: NeweraIntegration): GmTools {
  return {
    desk: desk(integration),
    mainJob: (scratch) => mainJob(integration, integration.adapter, scratch),
  };
}
