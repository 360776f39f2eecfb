/** What no player need download. */

import type { GmTools } from "../../contracts/integration";
import type { DolmenwoodIntegration } from "./adapter";
import { mainJob } from "./checkup";
import { desk } from "./desk";
import { roomPage } from "./room-page";
import { treasure } from "./treasure";

export function gmTools(integration: DolmenwoodIntegration): GmTools {
  return {
    desk: desk(integration),
    treasure: treasure(integration.adapter),
    roomPage: (actor) => roomPage(integration, actor),
    mainJob: (scratch) => mainJob(integration, integration.adapter, scratch),
  };
}
