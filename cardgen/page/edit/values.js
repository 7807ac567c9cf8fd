// A form's values. They are never changed in place, so that a component can tell what is new.

import { same } from "../ui.js";

/**
 * @param {FormValue | undefined} value
 * @param {FieldPath} path
 * @returns {FormValue | undefined}
 */
export function valueAt(value, path) {
  if (!path.length) return value;
  const [step, ...rest] = path;
  if (typeof value !== "object" || !Object.hasOwn(value, step)) return undefined;
  return valueAt(Array.isArray(value) ? value[Number(step)] : value[step], rest);
}

/**
 * An empty value takes its key out of a mapping, and keeps its place in a list.
 * @param {FormValue | undefined} holder
 * @param {FieldPath} path
 * @param {FormValue | null | undefined} value
 * @returns {FormValue}
 */
export function withValue(holder, path, value) {
  if (!path.length) return value ?? "";
  const [step, ...rest] = path;
  const inner = withValue(valueAt(holder, [step]), rest, value);
  if (Array.isArray(holder) || (typeof holder !== "object" && typeof step === "number")) {
    const list = Array.isArray(holder) ? holder : [];
    const length = Math.max(list.length, Number(step) + 1);
    return Array.from({ length }, (_, index) =>
      index === Number(step) ? inner : (list[index] ?? ""),
    );
  }
  const fields = { ...(typeof holder === "object" && holder), [step]: inner };
  if (inner === "") delete fields[step];
  return fields;
}

/**
 * Without what was left empty.
 * @param {FormValue | null | undefined} value
 * @returns {FormValue | undefined}
 */
export function pruned(value) {
  if (typeof value === "string") return value.trim() ? value : undefined;
  if (!value) return undefined;
  const pairs = Object.entries(value).flatMap(([key, inner]) => {
    const kept = pruned(inner);
    return kept === undefined ? [] : [/** @type {const} */ ([key, kept])];
  });
  if (!pairs.length) return undefined;
  return Array.isArray(value) ? pairs.map(([, inner]) => inner) : Object.fromEntries(pairs);
}

/** @param {FormValues} values */
export const filledIn = (values) => /** @type {FormValues} */ (pruned(values) ?? {});

/**
 * The fields that differ. Null removes one.
 * @param {FormValues} from
 * @param {FormValues} to
 * @returns {Record<string, FormValue | null> | null}
 */
export function difference(from, to) {
  const [before, now] = [filledIn(from), filledIn(to)];
  const names = Object.keys({ ...before, ...now }).filter((name) => !same(before[name], now[name]));
  return names.length ? Object.fromEntries(names.map((name) => [name, now[name] ?? null])) : null;
}

/**
 * Whether two values differ only in empty rows, or in spaces at the ends.
 * @param {FormValue | null | undefined} one
 * @param {FormValue | null | undefined} other
 */
export const alike = (one, other) => plain(one) === plain(other);

/** @param {FormValue | null | undefined} value */
const plain = (value) =>
  JSON.stringify(pruned(value), (_, inner) => {
    if (typeof inner === "string") return inner.trim();
    const isMapping = typeof inner === "object" && !Array.isArray(inner);
    return isMapping
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner;
  });

/**
 * What has come from the file, with the empty rows and the spaces that the user is about to go on from.
 * @param {FormValue | undefined} typed
 * @param {FormValue | undefined} arrived
 * @returns {FormValue | undefined}
 */
export function asTyped(typed, arrived) {
  if (alike(typed, arrived)) return typed;
  if (typeof typed !== "object" || typeof arrived !== "object") return arrived;
  if (Array.isArray(typed) && Array.isArray(arrived)) {
    const rest = [...arrived];
    const rows = typed.flatMap((row) => [
      pruned(row) === undefined ? row : asTyped(row, rest.shift()),
    ]);
    return [...rows.filter((row) => row !== undefined), ...rest];
  }
  if (Array.isArray(typed) || Array.isArray(arrived)) return arrived;
  return mapped({ ...typed, ...arrived }, (name) =>
    asTyped(valueAt(typed, [name]), valueAt(arrived, [name])),
  );
}

/**
 * A value for each of these names, unless it is undefined.
 * @param {object} names
 * @param {(name: string) => FormValue | undefined} choose
 * @returns {FormValues}
 */
export const mapped = (names, choose) =>
  Object.fromEntries(
    Object.keys(names).flatMap((name) => {
      const value = choose(name);
      return value === undefined ? [] : [[name, value]];
    }),
  );

/**
 * An item that was emptied keeps its place, by which the server tells it from one that was removed.
 * @param {FormValue | undefined} value
 * @returns {FormValue | undefined}
 */
export function withGaps(value) {
  if (typeof value !== "object" || pruned(value) === undefined) return pruned(value);
  if (!Array.isArray(value)) return mapped(value, (name) => withGaps(value[name]));
  return value.map((item) => withGaps(item) ?? (typeof item === "string" ? "" : {}));
}
