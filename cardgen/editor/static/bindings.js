// A place in the form's values, which an input reads and writes.

import { state } from "./state.js";
import { typed } from "./actions.js";

const find = (values, path) => path.reduce((value, step) => (typeof value === "object" && Object.hasOwn(value, step) ? value[step] : undefined), values);

export class Binding {
  constructor(form, path = []) {
    Object.assign(this, { form, path });
  }

  at = (step) => new Binding(this.form, [...this.path, step]);

  get value() {
    return find(this.form.values, this.path);
  }

  /** What `from` or the set's defaults give, if the entry itself gives nothing. */
  get given() {
    return this.form.values[this.path[0]] === undefined ? find(state.draft?.given ?? {}, this.path) : undefined;
  }

  set(value) {
    let holder = this.form.values;
    for (const [depth, step] of this.path.slice(0, -1).entries()) {
      if (typeof holder[step] !== "object") holder[step] = typeof this.path[depth + 1] === "number" ? [] : {};
      holder = holder[step];
    }
    if (value === "" && !Array.isArray(holder)) delete holder[this.path.at(-1)];
    else holder[this.path.at(-1)] = value;
    if (this.form === state.form) typed();
  }
}

/** Runs `update` now, and whenever the values or the draft change. */
export function following(node, update) {
  node.classList.add("follows");
  node.follow = update;
  update();
  return node;
}
