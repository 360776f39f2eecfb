/** The part of an item's sheet in which a script is read, edited or inscribed. */

import type { NeweraAdapter } from "../../adapters/adapter";
import { core } from "../../core";
import { droppedItem, isLocked, update } from "../../foundry/documents";
import { asRefusal, refusal } from "../../refused";
import { installPanel } from "../../ui/mounting";
import type { PanelContent } from "../../ui/panel";
import { render } from "../../ui/templates";
import { say } from "../../words";
import { script } from "./flags";
import { inscribeBlank, isScript } from "./inscribing";
import { show } from "./shown-scripts";

function mayEdit(item: Item): boolean {
  return game.user.isGM && !isLocked(item);
}

function draw(item: Item): Promise<string> {
  const written = script.read(item);
  if (!written) return render("newera/blank-script", { editable: mayEdit(item) });
  return render("newera/script", {
    ...written,
    form: say(`NewEra.Form.${written.spell.form ?? "none"}`),
    terms: core.scriptTerms(written),
    usual: core.scriptTerms({ ...written, difficulty: null, minutes: null }),
    editable: mayEdit(item),
    showable: item.isOwner,
  });
}

async function edit(item: Item, field: string, input: HTMLInputElement): Promise<void> {
  const written = script.read(item);
  if (!written) return;
  if (!input.validity.valid) throw refusal("bad-entry", { detail: input.validationMessage });
  const typed = input.value === "" ? null : input.valueAsNumber;
  const edited = { ...written, [field]: input.type === "checkbox" ? input.checked : typed };
  try {
    core.scriptTerms(edited);
  } catch (error) {
    throw refusal("bad-entry", { detail: asRefusal(error).message });
  }
  await update(item, script.update(edited));
}

function content(adapter: NeweraAdapter, item: Item): PanelContent {
  return {
    draw: async () => draw(item),
    buttons: { show: () => show(item) },
    change: (field, input) => edit(item, field, input),
    drops: {
      async Item(data) {
        if (isScript(item)) throw refusal("already-inscribed");
        await inscribeBlank(adapter, item, await droppedItem(data));
      },
    },
  };
}

export function installScriptPanel(adapter: NeweraAdapter): void {
  installPanel("Item", adapter.itemSheet, (item) =>
    isScript(item) || adapter.isBlankScript(item) ? content(adapter, item) : undefined,
  );
}
