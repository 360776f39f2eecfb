/** The part of an item's sheet in which a script is read, edited or inscribed. */

import { refusal } from "../../base/refused";
import { say } from "../../base/words";
import type { Script, Secrecy } from "../../core";
import { droppedItem, isLocked, update } from "../../foundry/documents";
import { requireValid } from "../../ui/fields";
import { installPanel } from "../../ui/mounting";
import type { PanelContent } from "../../ui/panel";
import { render } from "../../ui/templates";
import type { NeweraIntegration } from "./adapter";
import { neweraCore } from "./core";
import { inscribeBlank, isScript, rewriting } from "./inscribing";
import { show } from "./shown-scripts";
import { playersSight, readScript } from "./sight";

const SECRECIES: Secrecy[] = ["nothing", "name", "level", "form"];

function mayEdit(item: Item): boolean {
  return game.user.isGM && !isLocked(item);
}

function draw({ adapter }: NeweraIntegration, item: Item): Promise<string> {
  const written = readScript(adapter, item);
  if (!written) return render("newera/blank-script", { editable: mayEdit(item) });
  const { complete, legible, difficulty, minutes, secrecy, guise } = written;
  const sight = neweraCore.scriptSight(item.name, written, game.user.isGM);
  return render("newera/script", {
    ...neweraCore.scriptWords(sight),
    spell: sight.spell.key && sight.spell,
    ...{ complete, legible, difficulty, minutes, guise },
    limits: neweraCore.limits(),
    usual: neweraCore.scriptTerms({ ...written, difficulty: null, minutes: null }),
    secrecies: SECRECIES.map((value) => ({
      value,
      label: say(`NewEra.Script.Secrecy.${value}`),
      selected: value === secrecy,
    })),
    editable: mayEdit(item),
    showable: item.isOwner,
  });
}

function entered(input: HTMLInputElement): unknown {
  if (input.type === "checkbox") return input.checked;
  if (input.type !== "number") return input.value;
  requireValid(input);
  return input.value === "" ? null : input.valueAsNumber;
}

async function edit(
  { adapter }: NeweraIntegration,
  item: Item,
  field: string,
  input: HTMLInputElement,
): Promise<void> {
  const written = readScript(adapter, item);
  if (!written) return;
  const unknown = say("NewEra.Script.Unknown");
  const edits: Record<string, () => Partial<Script>> = {
    unidentified: () => ({
      guise: input.checked
        ? (playersSight(item.name, { ...written, guise: item.name }).title ?? unknown)
        : undefined,
    }),
    guise: () => ({ guise: input.value.trim() || unknown }),
  };
  await update(
    item,
    rewriting(adapter, item, written, { ...written, ...(edits[field]?.() ?? { [field]: entered(input) }) }),
  );
}

function content(integration: NeweraIntegration, item: Item): PanelContent {
  return {
    draw: async () => draw(integration, item),
    buttons: { show: () => show(integration, item) },
    change: (field, input) => edit(integration, item, field, input),
    drops: {
      async Item(data) {
        if (isScript(item)) throw refusal("already-inscribed");
        await inscribeBlank(integration, item, await droppedItem(data));
      },
    },
  };
}

export function installScriptPanel(integration: NeweraIntegration): void {
  const { adapter } = integration;
  installPanel("Item", adapter.itemSheet, (item) =>
    isScript(item) || adapter.isBlankScript(item) ? content(integration, item) : undefined,
  );
}
