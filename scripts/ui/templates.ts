import { core } from "../core";
import { templating } from "../foundry/versions";
import { MODULE } from "../module";
import { asRefusal } from "../refused";
import { percent } from "../words";

const path = (name: string) => `modules/${MODULE}/templates/${name}.hbs`;

let partials: Promise<unknown> | undefined;

/** Renders `templates/<name>.hbs`. */
export async function render(name: string, context: object): Promise<string> {
  partials ??= prepare();
  await partials;
  return templating().renderTemplate(path(name), { ...context });
}

export function renderProblem(error: unknown): Promise<string> {
  return render("problem", { message: asRefusal(error).message });
}

function prepare(): Promise<unknown> {
  Handlebars.registerHelper({ "scriptorium-duration": core.duration, "scriptorium-percent": percent });
  const names = ["button", "reason", "duration-field", "select", "minor", "checklist", "dolmenwood/pages"];
  return templating().loadTemplates(
    Object.fromEntries(names.map((name) => [`${MODULE}-${name.replace("/", "-")}`, path(name)])),
  );
}
