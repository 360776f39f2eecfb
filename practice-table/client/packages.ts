/** Loads what the manifests of the game system and the modules list. */
import type { GameData, Manifest } from "../protocol";
import { h } from "./apps/dom";

function listed(
  { system, modules }: GameData,
  paths: (manifest: Manifest) => string[] | undefined,
): string[] {
  const inside = (folder: string, manifest: Manifest) =>
    (paths(manifest) ?? []).map((path) => `${folder}/${manifest.id}/${path}`);
  return [...inside("systems", system), ...modules.flatMap((module) => inside("modules", module))];
}

export function languageFiles(data: GameData): string[] {
  return listed(data, ({ languages }) =>
    languages?.filter(({ lang }) => lang === "en").map(({ path }) => path),
  );
}

/** Resolves when the element has loaded or failed to. As in Foundry, a top-level `await` is not waited for. */
function attach(element: HTMLElement): Promise<unknown> {
  return new Promise((resolve) => {
    element.onload = element.onerror = resolve;
    document.head.append(element);
  });
}

/** From generation 13, styles go in cascade layers, so a module's outrank the system's whatever their selectors. */
function styleSheets({ generation, system, modules }: GameData): HTMLElement[] {
  return [system, ...modules].flatMap((manifest) => {
    const [folder, usual] = manifest === system ? ["systems", "system"] : ["modules", "modules"];
    return (manifest.styles ?? []).map((style) => {
      const { src, layer = usual } = typeof style === "string" ? { src: style } : style;
      const href = `${folder}/${manifest.id}/${src}`;
      return generation >= 13 && layer
        ? h("style", {}, `@import "${href}" layer(${layer});`)
        : h("link", { rel: "stylesheet", href });
    });
  });
}

export async function loadPackages(data: GameData): Promise<void> {
  const sheets = styleSheets(data).map(attach);
  for (const src of listed(data, ({ scripts }) => scripts)) await attach(h("script", { src }));
  for (const src of listed(data, ({ esmodules }) => esmodules))
    await attach(h("script", { type: "module", src }));
  await Promise.all(sheets);
}
