/** Our own imitation of libWrapper's `register`, which lists what it was asked to wrap. */

globalThis.libWrapper = {
  registered: [],

  register(packageId, target, wrapper, type = "MIXED") {
    if (!game.modules.has(packageId)) throw new Error(`There is no package ${packageId}.`);
    const entry = `${packageId} ${type} ${target}`;
    if (this.registered.includes(entry)) throw new Error(`${packageId} has already wrapped ${target}.`);
    const path = target.split(".");
    const name = path.pop();
    const holder = path.reduce((object, key) => object[key], globalThis);
    const original = holder[name];
    if (!original) throw new Error(`${target} does not exist.`);
    holder[name] = function (...args) {
      return wrapper.call(this, original.bind(this), ...args);
    };
    this.registered.push(entry);
  },
};
