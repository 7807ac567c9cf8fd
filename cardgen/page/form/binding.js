// A place in the form's values, which a control reads and writes.

import { form, setValue } from "../edit/session.js";
import { pruned } from "../edit/values.js";

/**
 * What every control of one drawing of the form shares.
 * @typedef {object} Shown
 * @property {string} set
 * @property {FormAddress} at
 * @property {FormValues} values
 * @property {FormValues} given What Based on and the set's defaults add.
 * @property {Map<string, FieldFault[]>} faults By the path of the control that they belong to.
 */

/**
 * @param {FormValue | undefined} value
 * @param {FieldPath} path
 * @returns {FormValue | undefined}
 */
export function valueAt(value, [step, ...rest]) {
  if (step === undefined) return value;
  if (typeof step === "number") return valueAt(listOf(value)[step], rest);
  const has = typeof value === "object" && !Array.isArray(value) && Object.hasOwn(value, step);
  return has ? valueAt(value[step], rest) : undefined;
}

/**
 * A file may give one value where a list is allowed.
 * @param {FormValue | undefined} value
 */
export const listOf = (value) => (Array.isArray(value) ? value : value ? [value] : []);

/** @param {FormValue | undefined} value */
export const isFilled = (value) => pruned(value) !== undefined;

/**
 * @param {FormValue | undefined} value
 * @returns {string}
 */
export const textOf = (value) =>
  typeof value === "object"
    ? Object.values(value)
        .map(textOf)
        .join(Array.isArray(value) ? ", " : ": ")
    : (value ?? "");

export class Binding {
  /**
   * @param {Shown} shown
   * @param {FieldPath} [path]
   */
  constructor(shown, path = []) {
    this.shown = shown;
    this.path = path;
    this.key = path.join("/");
    this.id = `field-${encodeURIComponent(this.key)}`;
  }

  /** @param {string | number} step */
  at(step) {
    return new Binding(this.shown, [...this.path, step]);
  }

  get value() {
    return valueAt(this.shown.values, this.path);
  }

  /** What the entry gets here, if it gives nothing itself. */
  get given() {
    return isFilled(this.shown.values[this.path[0]])
      ? undefined
      : valueAt(this.shown.given, this.path);
  }

  get faults() {
    return this.shown.faults.get(this.key) ?? [];
  }

  get isWrong() {
    return this.faults.some(({ severity }) => severity === "error");
  }

  /** Whether this place or one inside it has a fault. */
  get holdsFaults() {
    return [...this.shown.faults.keys()].some((key) => `${key}/`.startsWith(`${this.key}/`));
  }

  /** An upload or a dialog may end after the user has gone to another form. */
  get isOpen() {
    const open = form.peek();
    return Boolean(open) && placeOf(open) === placeOf(this.shown);
  }

  /** @param {FormValue} value */
  set(value) {
    setValue(this.path, value);
  }
}

/**
 * A text that is the same for two addresses of one form.
 * @param {{ set: string, at: FormAddress } | null} where
 */
export const placeOf = (where) =>
  JSON.stringify([where?.set, where?.at.part, where?.at.name ?? "", where?.at.index ?? 0]);
