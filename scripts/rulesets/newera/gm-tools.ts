/** What no player need download. */

import type { GmTools } from "../../contracts/integration";
import type { NeweraIntegration } from "./adapter";
import { mainJob } from "./checkup";
import { desk } from "./desk";
import { roomPage } from "./room-page";
import { treasure } from "./treasure";

export function gmTools(integration: NeweraIntegration): GmTools {
  return {
    desk: desk(integration),
    treasure: treasure(integration.adapter),
    roomPage: (actor) => roomPage(integration, actor),
    mainJob: (scratch) => mainJob(integration, integration.adapter, scratch),
  };
}
