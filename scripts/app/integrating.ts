import type { SystemAdapter } from "../contracts/adapter";
import type { Integration } from "../contracts/integration";
import { rulesetOf } from "../contracts/ruleset";
import { restButton } from "../features/panel/resting";
import { characterFacts } from "../features/panel/typed-facts";
import { unlevelledSpells } from "../features/panel/unlevelled";
import { joined } from "../ui/joining";

export function integrationFor(adapter: SystemAdapter): Integration {
  const integration = rulesetOf(adapter).integrate(adapter);
  const { panel } = integration;
  // The panel makes up for what the system lacks.
  integration.panel = (actor) =>
    joined([
      panel(actor),
      unlevelledSpells(adapter, actor),
      restButton(integration, actor),
      characterFacts(adapter, actor),
    ]);
  return integration;
}
