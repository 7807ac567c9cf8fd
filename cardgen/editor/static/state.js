// What the page knows. Whoever changes it calls `show`.

import { present } from "../dom.js";

/**
 * The open form. `base` is as the server last read it, `sent` as last saved, and `values` as typed.
 * @typedef {SavedForm & { id: string, set: string, base: FormValues, sent: FormValues, lastFocus?: string }} Form
 */

/**
 * @typedef {object} State
 * @property {Answers["start"] | null} start The project, its sets and where a new one goes.
 * @property {Contents | null} outline The contents of the chosen set.
 * @property {UndoLabels} history
 * @property {Form | null} form
 * @property {(DrawnDraft & { isOld: boolean, failure?: string }) | null} draft
 * @property {{ conflict?: Conflict, refusal?: string } | null} trouble Why the typing is not saved.
 * @property {string | null} lost Why the server cannot be asked.
 * @property {string | null} unwatched Why changes to the files go unnoticed.
 * @property {Map<string, LiveSet & { arrived: number }>} live The preview's sets, by name.
 */

/** @type {State} */
export const state = {
  start: null,
  outline: null,
  history: {},
  form: null,
  draft: null,
  trouble: null,
  lost: null,
  unwatched: null,
  live: new Map(),
};

// These are for code that runs only while a set, or one of its forms, is open.
export const openSet = () => present(state.outline);
export const openForm = () => present(state.form);

/** @type {(() => void)[]} */
const views = [];
/** @param {() => void} view */
export const onShow = (view) => views.push(view);
export const show = () => {
  for (const view of views) view();
};

/**
 * @param {unknown} one
 * @param {unknown} other
 */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
/**
 * @param {FormAddress} one
 * @param {FormAddress} other
 */
export const sameAt = (one, other) =>
  one.part === other.part &&
  (one.name ?? "") === (other.name ?? "") &&
  (one.index ?? 0) === (other.index ?? 0);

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
 * The fields that differ from what was last saved. Null removes one.
 * @param {Form | null} [form]
 * @returns {Record<string, FormValue | null> | null}
 */
export function unsaved(form = state.form) {
  if (!form) return null;
  const [before, now] = [filledIn(form.sent), filledIn(form.values)];
  const names = Object.keys({ ...before, ...now }).filter((name) => !same(before[name], now[name]));
  return names.length ? Object.fromEntries(names.map((name) => [name, now[name] ?? null])) : null;
}
