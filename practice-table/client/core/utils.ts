/** `foundry.utils`. */
import { game } from "./game";

export { randomID } from "../../common/ids";
export {
  deepClone,
  diffObject,
  duplicate,
  expandObject,
  flattenObject,
  getProperty,
  hasProperty,
  isEmpty,
  mergeObject,
  objectsEqual,
  setProperty,
} from "../../common/objects";
export { Collection } from "./collection";

export function debounce<A extends unknown[]>(callback: (...args: A) => unknown, delay: number) {
  let timer: number | undefined;
  return (...args: A): void => {
    clearTimeout(timer);
    timer = window.setTimeout(callback, delay, ...args);
  };
}

export function escapeHTML(text: unknown): string {
  return String(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function getRoute(path: string): string {
  return `${game.data.prefix}/${path.replace(/^\/|\/$/g, "")}`;
}

/** Compares dot-separated parts, as numbers where they are numbers. This is not semver. */
export function isNewerVersion(version: string | number, than: string | number): boolean {
  return String(version).localeCompare(String(than), "en", { numeric: true }) > 0;
}

export function readTextFromFile(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(reader.result as string));
    reader.addEventListener("error", () => reject(reader.error));
    reader.readAsText(file);
  });
}

export function saveDataToFile(data: BlobPart, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  URL.revokeObjectURL(href);
}
