// A place in the form's values, which an input reads and writes.

import { present } from "../dom.js";
import { typed } from "./actions.js";
import { state } from "./state.js";

/** @import { Form } from "./state.js" */

/** @type {WeakMap<Element, () => unknown>} */
const updates = new WeakMap();

/**
 * @param {FormValue | undefined} value
 * @param {FieldPath} path
 * @returns {FormValue | undefined}
 */
function valueAt(value, path) {
  if (!path.length) return value;
  const [step, ...rest] = path;
  if (typeof value !== "object" || !Object.hasOwn(value, step)) return undefined;
  return valueAt(Array.isArray(value) ? value[Number(step)] : value[step], rest);
}

export class Binding {
  /**
   * @param {Form} form
   * @param {FieldPath} [path]
   */
  constructor(form, path = []) {
    this.form = form;
    this.path = path;
  }

  /** @param {string | number} step */
  at = (step) => new Binding(this.form, [...this.path, step]);

  get value() {
    return valueAt(this.form.values, this.path);
  }

  /** What `from` or the set's defaults give, if the entry itself gives nothing. */
  get given() {
    return this.form.values[this.path[0]] === undefined
      ? valueAt(state.draft?.given ?? {}, this.path)
      : undefined;
  }

  /** @param {FormValue} value */
  set(value) {
    let holder = this.form.values;
    for (const [depth, step] of this.path.slice(0, -1).entries()) {
      if (typeof holder[step] !== "object")
        holder[step] = typeof this.path[depth + 1] === "number" ? [] : {};
      holder = /** @type {FormValues} */ (holder[step]); // a list is indexed in the same way
    }
    if (value === "" && !Array.isArray(holder)) delete holder[present(this.path.at(-1))];
    else holder[present(this.path.at(-1))] = value;
    if (this.form === state.form) typed();
  }
}

/**
 * Runs `update` now, and whenever the values or the draft change.
 * @template {HTMLElement} Kind
 * @param {Kind} node
 * @param {() => unknown} update
 */
export function following(node, update) {
  node.classList.add("follows");
  updates.set(node, update);
  update();
  return node;
}

/** @param {Element} node */
export const follow = (node) => updates.get(node)?.();
