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
 * Lays what was typed since `start` over what has come from the file meanwhile.
 * @param {FormValue | undefined} start
 * @param {FormValue | undefined} typed
 * @param {FormValue | undefined} arrived
 * @returns {FormValue | undefined}
 */
export function laidOver(start, typed, arrived) {
  if (same(pruned(start), pruned(arrived))) return typed; // so that an empty row stays
  if (same(start, typed)) return arrived;
  if (typeof start !== "object" || typeof typed !== "object" || typeof arrived !== "object")
    return typed;
  if (Array.isArray(start) && Array.isArray(typed) && Array.isArray(arrived)) {
    if (start.length !== typed.length) return typed;
    if (start.length === arrived.length)
      return typed.map((each, index) => laidOver(start[index], each, arrived[index]) ?? "");
    // Items came or went, so each one that was typed in is found by what it was.
    const isTyped = start.map((each, index) => !same(each, typed[index]));
    const places = start.map((each) =>
      arrived.findIndex((other) => same(pruned(each), pruned(other))),
    );
    if (places.some((place, index) => place < 0 && isTyped[index])) return typed;
    return arrived.map((each, index) => typed[places.indexOf(index)] ?? each);
  }
  if ([start, typed, arrived].some(Array.isArray)) return typed;
  return Object.fromEntries(
    Object.keys({ ...typed, ...arrived }).flatMap((name) => {
      const [before, mine, theirs] = [start, typed, arrived].map((each) => valueAt(each, [name]));
      const value = laidOver(before, mine, theirs);
      return value === undefined ? [] : [[name, value]];
    }),
  );
}
