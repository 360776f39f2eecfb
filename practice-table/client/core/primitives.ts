/** Foundry adds methods to the language's own classes, and game systems rely on them. */

function extend<T extends object>(target: T, methods: Record<string, unknown> & ThisType<T>): void {
  for (const [name, value] of Object.entries(methods)) {
    Object.defineProperty(target, name, { value, writable: true, configurable: true });
  }
}

const capitalize = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export function extendPrimitives(): void {
  extend(String.prototype, {
    capitalize() {
      return capitalize(String(this));
    },
    slugify({ replacement = "-", strict = false, lowercase = true } = {}) {
      const plain = this.normalize("NFD").replace(strict ? /[^A-Za-z\d\s-]/g : /\p{Mark}/gu, "");
      const slug = plain.trim().replace(/[\s-]+/g, replacement);
      return lowercase ? slug.toLowerCase() : slug;
    },
    titleCase() {
      return this.toLowerCase().split(" ").map(capitalize).join(" ");
    },
  });
  extend(Number, {
    isNumeric: (value: unknown) =>
      typeof value === "number"
        ? !Number.isNaN(value)
        : typeof value === "string" && /\d/.test(value) && !Number.isNaN(+value),
  });
  extend(Math, {
    clamp: (value: number, min: number, max: number) => Math.min(max, Math.max(value, min)),
  });
}
