import Handlebars from "handlebars";
import { h, icon, parseHTML } from "./dom";
import { t } from "./localize";

type Options = Handlebars.HelperOptions;
type Choices = unknown[] | Record<string, unknown>;

const markup = (...elements: Element[]) =>
  new Handlebars.SafeString(elements.map((e) => e.outerHTML).join(""));
const operands = (args: unknown[]) => args.slice(0, -1);

function localize(key: unknown, { hash }: Options): string {
  return t(String(key ?? ""), Object.keys(hash).length > 0 ? hash : undefined);
}

function numberFormat(value: unknown, { hash }: Options): string {
  const number = Number.parseFloat(String(value));
  return `${hash.sign && number >= 0 ? "+" : ""}${number.toFixed(hash.decimals ?? 0)}`;
}

function selectOptions(choices: Choices | undefined, { hash }: Options) {
  const selected = (hash.selected instanceof Set ? [...hash.selected] : [hash.selected].flat()).map(String);
  const options = Object.entries(choices ?? {}).map(([key, choice]) => {
    if (typeof choice !== "object" || !choice) {
      return hash.inverted ? { value: choice, label: key } : { value: key, label: choice };
    }
    const fields = choice as Record<string, unknown>;
    const valueField = hash.valueAttr ?? hash.nameAttr ?? (Array.isArray(choices) ? "value" : undefined);
    return { value: fields[valueField] ?? key, label: fields[hash.labelAttr ?? "label"] };
  });
  const entries = options.map(({ value, label }) => ({
    value: String(value),
    label: hash.localize ? t(String(label)) : String(label),
  }));
  if (hash.sort) entries.sort((a, b) => a.label.localeCompare(b.label));
  if (typeof hash.blank === "string") entries.unshift({ value: "", label: t(hash.blank) });
  return markup(
    ...entries.map(({ value, label }) => h("option", { value, selected: selected.includes(value) }, label)),
  );
}

function editor(content: string | null | undefined, { hash }: Options) {
  const button =
    hash.button &&
    hash.editable !== false &&
    h(
      "a",
      { class: "editor-edit", role: "button", tabindex: 0, "aria-label": t("TABLE.Edit") },
      icon("fa-solid fa-edit"),
    );
  const body = h("div", { class: "editor-content", "data-edit": hash.target }, parseHTML(content ?? ""));
  return markup(h("div", { class: "editor" }, button, body));
}

export function registerHelpers(): void {
  Handlebars.registerHelper({
    localize,
    numberFormat,
    selectOptions,
    editor,
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    concat: (...args: unknown[]) => new Handlebars.SafeString(operands(args).join("")),
    ifThen: (condition: unknown, yes: unknown, no: unknown) => (condition ? yes : no),
    object: ({ hash }: Options) => hash,
    eq: (a: unknown, b: unknown) => a === b,
    ne: (a: unknown, b: unknown) => a !== b,
    lt: (a: number, b: number) => a < b,
    gt: (a: number, b: number) => a > b,
    lte: (a: number, b: number) => a <= b,
    gte: (a: number, b: number) => a >= b,
    not: (value: unknown) => !value,
    and: (...args: unknown[]) => operands(args).every(Boolean),
    or: (...args: unknown[]) => operands(args).some(Boolean),
  });
}
