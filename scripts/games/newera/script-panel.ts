/** The part of an item's sheet in which a script is read, edited or inscribed. */

import { core, type Secrecy } from "../../core";
import { droppedItem, isLocked, update } from "../../foundry/documents";
import { refusal } from "../../refused";
import { requireValid } from "../../ui/fields";
import { installPanel } from "../../ui/mounting";
import type { PanelContent } from "../../ui/panel";
import { render } from "../../ui/templates";
import { say } from "../../words";
import type { NeweraGame } from ".";
import { script } from "./flags";
import { inscribeBlank, isScript } from "./inscribing";
import { show } from "./shown-scripts";
import { fittingName, readScript } from "./sight";

const SECRECIES: Secrecy[] = ["nothing", "name", "level", "form"];

function mayEdit(item: Item): boolean {
  return game.user.isGM && !isLocked(item);
}

function draw({ adapter }: NeweraGame, item: Item): Promise<string> {
  const written = readScript(adapter, item);
  if (!written) return render("newera/blank-script", { editable: mayEdit(item) });
  const { complete, legible, difficulty, minutes, secrecy } = written;
  return render("newera/script", {
    ...core.scriptWords(core.scriptSight(item.name, written, game.user.isGM)),
    ...{ complete, legible, difficulty, minutes },
    usual: core.scriptTerms({ ...written, difficulty: null, minutes: null }),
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
  { adapter }: NeweraGame,
  item: Item,
  field: string,
  input: HTMLInputElement,
): Promise<void> {
  const written = readScript(adapter, item);
  if (!written) return;
  const edited = { ...written, [field]: entered(input) };
  await update(item, { name: fittingName(item.name, edited), ...script.update(edited) });
}

function content(rules: NeweraGame, item: Item): PanelContent {
  return {
    draw: async () => draw(rules, item),
    buttons: { show: () => show(rules, item) },
    change: (field, input) => edit(rules, item, field, input),
    drops: {
      async Item(data) {
        if (isScript(item)) throw refusal("already-inscribed");
        await inscribeBlank(rules.adapter, item, await droppedItem(data));
      },
    },
  };
}

export function installScriptPanel(rules: NeweraGame): void {
  const { adapter } = rules;
  installPanel("Item", adapter.itemSheet, (item) =>
    isScript(item) || adapter.isBlankScript(item) ? content(rules, item) : undefined,
  );
}
