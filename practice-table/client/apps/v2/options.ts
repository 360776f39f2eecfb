import type { FormDataExtended } from "../form-data";
import type { Position } from "../window-frame";

type Action = (event: MouseEvent, target: HTMLElement) => unknown;

export interface HeaderControl {
  label: string;
  icon: string;
  action?: string;
  visible?: boolean | (() => boolean);
  onClick?: (event: MouseEvent) => unknown;
}

export interface FormOptions {
  handler?: (event: Event, form: HTMLFormElement, formData: FormDataExtended) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

interface WindowOptions {
  frame: boolean;
  positioned: boolean;
  title: string;
  icon: string;
  controls: HeaderControl[];
  resizable: boolean;
  contentClasses: string[];
}

interface Known {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: keyof HTMLElementTagNameMap;
  window: WindowOptions;
  actions: Record<string, Action | { handler: Action }>;
  form: FormOptions;
  position: Position;
}

export type Configuration = Known & Record<string, unknown>;
export type Options = Partial<Omit<Known, "window">> & { window?: Partial<WindowOptions> } & Record<
    string,
    unknown
  >;

const isPlain = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;

function merge(earlier: unknown, later: unknown): unknown {
  if (Array.isArray(later)) return [...new Set([...(Array.isArray(earlier) ? earlier : []), ...later])];
  if (!isPlain(later)) return later;
  const merged = isPlain(earlier) ? { ...earlier } : {};
  for (const [key, value] of Object.entries(later)) merged[key] = merge(merged[key], value);
  return merged;
}

/** Later layers win, except that arrays are joined. */
export function mergeOptions(layers: Options[]): Configuration {
  return layers.reduce<unknown>(merge, {}) as Configuration;
}
