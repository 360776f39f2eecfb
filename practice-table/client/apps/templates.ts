import Handlebars from "handlebars";

const templates = new Map<string, Promise<Handlebars.TemplateDelegate>>();

async function compile(path: string): Promise<Handlebars.TemplateDelegate> {
  const response = await fetch(path);
  if (!response.ok) {
    templates.delete(path);
    throw new Error(`The template ${path} could not be loaded (${response.status}).`);
  }
  return Handlebars.compile(await response.text(), { preventIndent: true });
}

/** Loads a template once, and registers it as a partial under `id`. */
export async function getTemplate(path: string, id = path): Promise<Handlebars.TemplateDelegate> {
  const pending = templates.get(path) ?? compile(path);
  templates.set(path, pending);
  const template = await pending;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(
  paths: string[] | Record<string, string>,
): Promise<Handlebars.TemplateDelegate[]> {
  const entries = Array.isArray(paths) ? paths.map((path) => [path, path] as const) : Object.entries(paths);
  return Promise.all(entries.map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  const template = await getTemplate(path);
  // Systems do not await their partials: in Foundry those arrive first because one socket carries them all.
  await Promise.allSettled(templates.values());
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
