import { game } from "../core/game";

/** Translates a key. Anything else comes back unchanged. */
export function t(key: string, data?: Record<string, unknown>): string {
  return data ? game.i18n.format(key, data) : game.i18n.localize(key);
}
