import { Hooks } from "../core/hooks";

/** The classes of an application, from its own up to and including `base`. */
export function lineage<Class extends object>(app: object, base: Class): Class[] {
  const classes: Class[] = [];
  for (let current = app.constructor as Class; ; current = Object.getPrototypeOf(current)) {
    classes.push(current);
    if (current === base) return classes;
  }
}

/** Fires a hook once for each class of an application, whose name takes the place of `{}`. */
export function callClassHooks(
  app: object,
  base: { name: string },
  pattern: string,
  ...args: unknown[]
): void {
  for (const { name } of lineage(app, base)) {
    if (name) Hooks.callAll(pattern.replace("{}", name), app, ...args);
  }
}
