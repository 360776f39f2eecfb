/** Reads the keys that `wasm-module/` asks for. A text literal that looks like a key is taken for one. */
import { filesIn, matches, PREFIX, UNKNOWN } from "./sources.ts";

const DOLMENWOOD = "wasm-module/src/dolmenwood";

/** A whole key has a dot, unless it goes straight to `text` or `format`. `{…}` is a part that is filled in. */
const WHOLE = /(?<!\.name\(\s*)"([A-Z]\w*(?:\.[\w{}-]+)+|(?<=\.(?:text|format)\(\s*")[A-Z]\w*)"/g;
const GROUP = /\.name\(\s*"([\w.]+)"/g;

/** Dolmenwood's cards leave out the start of their keys. */
const SHORT = /"([A-Z]\w*(?:\.(?:[a-z]+|\{\}))?)"/g;
const SENTENCE = /(?:\bsay\([^"]*|tell_obstacle\(\s*)"([A-Z]\w*)"/g;
const BUTTON = /(?<!\bsay\([^"]*|tell_obstacle\(\s*)"([A-Z]\w*)"/g;

export function rustKeys(): string[] {
  const files = [...filesIn("wasm-module/src", ".rs"), ...filesIn("wasm-module/templates", ".html")];
  const [telling, steps] = [[`${DOLMENWOOD}/sentences.rs`], [`${DOLMENWOOD}/buttons.rs`]];
  const short = [...matches(telling, SHORT), ...matches(steps, SENTENCE)];
  // The functions that complete a short key are not uses of their own.
  const isUse = (key: string) => !key.startsWith(PREFIX) && !key.endsWith("{name}") && !short.includes(key);
  return [
    ...matches(files, WHOLE).filter(isUse),
    ...matches(filesIn("sync-server/templates", ".html"), /say\("(\w+)"/g).map((key) => `Server.${key}`),
    ...matches(files, GROUP).map((group) => `${group}.${UNKNOWN}`),
    ...short.map((key) => `Dolmenwood.Card.${key}`),
    ...matches(steps, BUTTON).map((key) => `Dolmenwood.Card.Button.${key}`),
  ].map((key) => key.replace(/\{\w*\}/g, UNKNOWN));
}

/** The sources that checks give their modifiers by name. */
export function modifierSources(): string[] {
  return matches(filesIn("rules-core/src", ".rs"), /\.plus(?:_any)?\(\s*"([\w-]+)"/g);
}

/** The units in which a length of time is worded. */
export function durationUnits(): string[] {
  return matches(["wasm-module/src/strings.rs"], /\("(\w+)", Seconds\b/g);
}
