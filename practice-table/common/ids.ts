const ALPHABET = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

export function randomID(length = 16): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join("");
}

export function isValidId(id: unknown): id is string {
  return typeof id === "string" && /^[a-zA-Z0-9]{16}$/.test(id);
}

/** Splits `Actor.a.Item.i` into `[["Actor", "a"], ["Item", "i"]]`. */
export function uuidSteps(uuid: string): [name: string, id: string][] {
  return Array.from(uuid.matchAll(/([^.]+)\.?([^.]*)/g), ([, name = "", id = ""]) => [name, id]);
}
