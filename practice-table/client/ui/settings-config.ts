import { h, icon } from "../apps/dom";
import type { FormDataExtended } from "../apps/form-data";
import { t } from "../apps/localize";
import { game } from "../core/game";
import type { SettingConfig } from "../core/settings";
import { Panel } from "./panel";

function editableSettings(): SettingConfig[] {
  return [...game.settings.settings.values()].filter(
    ({ config, scope }) => config && (scope !== "world" || game.user.isGM),
  );
}

function input({ id, namespace, key, choices, range }: SettingConfig): HTMLElement {
  const value = game.settings.get(namespace, key);
  const field = { id: `setting-${id}`, name: id, "data-dtype": typeof value === "number" && "Number" };
  if (choices) {
    const options = Object.entries(choices).map(([choice, label]) =>
      h("option", { value: choice, selected: choice === String(value) }, t(label)),
    );
    return h("select", field, ...options);
  }
  if (typeof value === "boolean") return h("input", { ...field, type: "checkbox", checked: value });
  const kind = typeof value === "number" ? { type: "number", step: "any", ...range } : { type: "text" };
  return h("input", { ...field, ...kind, value: String(value ?? "") });
}

function formGroup(setting: SettingConfig): HTMLElement {
  return h(
    "div",
    { class: "form-group" },
    h("label", { for: `setting-${setting.id}` }, t(setting.name ?? setting.key)),
    h("div", { class: "form-fields" }, input(setting)),
    setting.hint && h("p", { class: "hint" }, t(setting.hint)),
  );
}

interface Menu {
  namespace: string;
  name: string;
  label: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => { render(force: boolean): unknown };
}

function openMenus(): Menu[] {
  const menus = [...game.settings.menus.values()] as unknown as Menu[];
  return menus.filter(({ restricted }) => !restricted || game.user.isGM);
}

function menuGroup(menu: Menu): HTMLElement {
  const button = { type: "button", click: () => new menu.type().render(true) };
  return h(
    "div",
    { class: "form-group" },
    h("label", {}, t(menu.name)),
    h("div", { class: "form-fields" }, h("button", button, menu.icon && icon(menu.icon), t(menu.label))),
    menu.hint && h("p", { class: "hint" }, t(menu.hint)),
  );
}

async function save(_event: Event, _form: HTMLFormElement, { object }: FormDataExtended): Promise<void> {
  const changed = editableSettings().filter(
    ({ id, namespace, key }) => object[id] !== game.settings.get(namespace, key),
  );
  for (const { id, namespace, key } of changed) await game.settings.set(namespace, key, object[id]);
  if (changed.some((setting) => setting.requiresReload)) location.reload();
}

export class SettingsConfig extends Panel {
  static override DEFAULT_OPTIONS = {
    id: "settings-config",
    tag: "form" as const,
    window: {
      title: "TABLE.ConfigureSettings",
      icon: "fa-solid fa-gears",
      contentClasses: ["standard-form"],
    },
    position: { width: 640 },
    form: { handler: save, closeOnSubmit: true },
  };

  override async _renderHTML(): Promise<HTMLElement[]> {
    const sections = [...game.modules, game.system].flatMap(({ id, title }) => {
      const own = ({ namespace }: { namespace: string }) => namespace === id;
      const groups = [
        ...openMenus().filter(own).map(menuGroup),
        ...editableSettings().filter(own).map(formGroup),
      ];
      return groups.length > 0 ? h("fieldset", {}, h("legend", {}, title), ...groups) : [];
    });
    const submit = h("button", { type: "submit" }, icon("fa-solid fa-floppy-disk"), t("TABLE.SaveChanges"));
    return [
      h(
        "div",
        { class: "standard-form scrollable" },
        ...(sections.length > 0 ? sections : [t("TABLE.Empty")]),
      ),
      h("footer", { class: "form-footer" }, submit),
    ];
  }
}
