import { MODULE } from "../base/module";

/** A world setting. Its name, hint and choices are under `SCRIPTORIUM.Settings.<key>` in `lang/`. */
export interface Setting<T> {
  get(): T;
  set(value: T): Promise<unknown>;
  register(onChange: () => void): void;
}

/** Settings are declared where they are used, so their keys are not in Foundry's types. */
interface Settings {
  get(scope: string, key: string): unknown;
  set(scope: string, key: string, value: unknown): Promise<unknown>;
  register(scope: string, key: string, config: object): void;
}

export function setting<T extends boolean | string>(
  key: string,
  initial: T,
  choices?: readonly T[],
  config = true,
): Setting<T> {
  const settings = () => game.settings as Settings;
  const strings = `SCRIPTORIUM.Settings.${key}`;
  return {
    get: () => settings().get(MODULE, key) as T,
    set: (value) => settings().set(MODULE, key, value),
    register: (onChange) =>
      settings().register(MODULE, key, {
        name: `${strings}.name`,
        hint: `${strings}.hint`,
        scope: "world",
        config,
        type: typeof initial === "boolean" ? Boolean : String,
        default: initial,
        ...(choices && {
          choices: Object.fromEntries(choices.map((choice) => [choice, `${strings}.${choice}`])),
        }),
        onChange,
      }),
  };
}

/** Hidden text that stays in this browser, where all the worlds and users of one origin share it. */
export function browserSetting(key: string): Setting<string> {
  const config = { scope: "client", config: false, type: String, default: "" };
  return {
    ...setting<string>(key, ""),
    register: (onChange) => (game.settings as Settings).register(MODULE, key, { ...config, onChange }),
  };
}
