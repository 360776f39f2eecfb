type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const FIELDS =
  ":is(input, select, textarea, prose-mirror)[name]:not([name=''], :disabled, [type=button], [type=submit])";

function cast(value: string, dataType: string | undefined): unknown {
  if (dataType === "Number") return value === "" ? null : Number(value);
  if (dataType === "Boolean") return value === "true";
  if (dataType === "JSON") return JSON.parse(value);
  return value;
}

function read(field: Field): unknown {
  const { dtype } = field.dataset;
  if (field instanceof HTMLSelectElement && field.multiple) {
    return [...field.selectedOptions].map((option) => cast(option.value, dtype));
  }
  if (field instanceof HTMLInputElement && field.type === "checkbox") {
    if (!field.hasAttribute("value") || dtype === "Boolean") return field.checked;
    return field.checked ? cast(field.value, dtype) : null;
  }
  const numeric = field.type === "number" || field.type === "range";
  return cast(field.value.trim(), dtype ?? (numeric ? "Number" : undefined));
}

function readGroup(fields: Field[]): unknown {
  if (fields.every(({ type }) => type === "radio")) {
    const chosen = fields.find((field) => field.matches(":checked"));
    return chosen ? read(chosen) : null;
  }
  const values = fields.map(read);
  return values.length === 1 ? values[0] : values;
}

/** A form's values, typed by their inputs and `data-dtype`. Fields that share a name give an array. */
export class FormDataExtended extends FormData {
  readonly object: Record<string, unknown> = {};

  constructor(form: HTMLFormElement) {
    super();
    const groups = new Map<string, Field[]>();
    for (const field of form.querySelectorAll<Field>(FIELDS)) {
      groups.set(field.name, [...(groups.get(field.name) ?? []), field]);
    }
    for (const [name, fields] of groups) {
      this.object[name] = readGroup(fields);
      this.set(name, String(this.object[name]));
    }
  }
}

export function disableFields(root: Element): void {
  for (const field of root.querySelectorAll("input, select, textarea, button"))
    field.setAttribute("disabled", "");
}
