/** What we assume of the game system's sheets. */

import type { Scratch } from "../../contracts/adapter";
import type { Check, Expect } from "../../contracts/checks";
import type { Integration } from "../../contracts/integration";
import { listen } from "../../foundry/hooks";
import { hasHeaderButton, type Sheet } from "../../foundry/sheets";
import { element } from "../../foundry/versions";
import type { Mount } from "../../ui/mounting";
import { appearing, needed } from "./check";
import { scratchHolder } from "./main-job";
import { scratchActor } from "./scratch";

interface Openable extends Sheet<unknown> {
  render(force: boolean): unknown;
  close(options: object): Promise<unknown>;
}

async function inspect(document: Actor | Item, mount: Mount, selectors: string[], expect: Expect) {
  const sheet = needed(document.sheet) as unknown as Openable;
  let hooked = false;
  const stop = listen(mount.hook, (rendered: unknown) => {
    hooked ||= rendered === sheet;
  });
  try {
    await sheet.render(true);
    expect(mount.hook, await appearing(() => hooked));
    const root = element(sheet.element);
    expect("header button", hasHeaderButton(sheet));
    for (const selector of selectors) expect(selector, root.querySelector(selector) !== null);

    const panel = root.querySelector(".scriptorium-panel");
    expect("panel", panel !== null);
    if (!panel) return;
    expect("content", await appearing(() => panel.childElementCount > 0));
    expect("problem", panel.querySelector(".scriptorium-problem")?.textContent ?? "", "");
  } finally {
    stop();
    await sheet.close({ submit: false, animate: false });
  }
}

export function sheetChecks(integration: Integration, { selectors }: Scratch): Check[] {
  const { actorSheet, itemSheet } = integration.adapter;
  const checks: (Check | undefined)[] = [
    actorSheet && {
      name: "actorSheet",
      run: (expect) => inspect(scratchActor(), actorSheet, selectors, expect),
    },
    itemSheet && {
      name: "itemSheet",
      run: (expect) => inspect(scratchHolder(integration), itemSheet, [], expect),
    },
  ];
  return checks.filter((check) => check !== undefined);
}
