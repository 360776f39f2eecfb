/**
 * Our templates run in a Handlebars of their own. In Foundry's, a helper of any package would take the
 * place of a field with the same name, such as `when` or `count`.
 */

import { MODULE } from "../base/module";
import { asRefusal, refusal } from "../base/refused";
import { percent } from "../base/words";
import { core } from "../core";
import { spellLink, withSpellLinks } from "./spell-links";

/** A template names each partial that it uses by its path, as in `{{> templates/button}}`. */
const PARTIAL = /\{\{> templates\/([\w/-]+)/g;

/** As in Foundry, a template may read a document's getters. */
const RUNTIME = { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true };

const handlebars = Handlebars.create();

/** All the helpers that a template has, besides those built into Handlebars. */
handlebars.registerHelper({
  localize: (key: unknown, { hash }: Handlebars.HelperOptions) =>
    foundry.utils.isEmpty(hash) ? game.i18n.localize(String(key ?? "")) : game.i18n.format(String(key), hash),
  checked: (on: unknown) => (on ? "checked" : ""),
  [`${MODULE}-duration`]: (seconds: number) => core.duration(seconds),
  [`${MODULE}-percent`]: percent,
  [`${MODULE}-spell`]: (spell: Parameters<typeof spellLink>[0]) =>
    new Handlebars.SafeString(spellLink(spell)),
  [`${MODULE}-naming`]: (text: string, spells: Parameters<typeof withSpellLinks>[1]) =>
    new Handlebars.SafeString(withSpellLinks(text, spells)),
});

const templates = new Map<string, Promise<Handlebars.TemplateDelegate>>();

async function compile(name: string): Promise<Handlebars.TemplateDelegate> {
  // The address follows the script's own, which holds under a route prefix and on a CDN. The name has
  // no hash, so the browser asks whether an update has changed the file.
  const response = await fetch(new URL(`../templates/${name}.hbs`, import.meta.url), { cache: "no-cache" });
  if (!response.ok) throw new Error(`${name}.hbs: ${response.status}`);
  const source = await response.text();
  const template = handlebars.compile(source, { preventIndent: true });
  handlebars.registerPartial(`templates/${name}`, template);
  await Promise.all(Array.from(source.matchAll(PARTIAL), ([, partial = ""]) => load(partial)));
  return template;
}

/** Loads a template once. One that could not be loaded is tried again at its next use. */
function load(name: string): Promise<Handlebars.TemplateDelegate> {
  const loading =
    templates.get(name) ??
    compile(name).catch((error: Error) => {
      templates.delete(name);
      throw refusal("no-script", { detail: error.message });
    });
  templates.set(name, loading);
  return loading;
}

/** Renders `templates/<name>.hbs`. */
export async function render(name: string, context: object): Promise<string> {
  return (await load(name))({ ...context }, RUNTIME);
}

export function renderProblem(error: unknown): Promise<string> {
  return render("problem", { message: asRefusal(error).message });
}
