// What the page knows. Whoever changes it calls `show`.

export const state = {
  start: null, // the project, its sets and where a new one goes
  outline: null, // of the chosen set
  history: {},
  form: null, // `base` is as the server last read it, `sent` as last saved, and `values` as typed
  draft: null,
  trouble: null, // why the typing is not saved
  lost: null, // why the server cannot be asked
  live: new Map(), // the preview's sets, by name
};

const views = [];
export const onShow = (view) => views.push(view);
export const show = () => views.forEach((view) => view());

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
export const sameAt = (one, other) => one.part === other.part && (one.name ?? "") === (other.name ?? "") && (one.index ?? 0) === (other.index ?? 0);

/** Without what was left empty. */
export function pruned(value) {
  if (typeof value === "string") return value.trim() ? value : undefined;
  if (!value) return undefined;
  const pairs = Object.entries(value).map(([key, inner]) => [key, pruned(inner)]).filter(([, inner]) => inner !== undefined);
  if (!pairs.length) return undefined;
  return Array.isArray(value) ? pairs.map(([, inner]) => inner) : Object.fromEntries(pairs);
}

/** The fields that differ from what was last saved. Null removes one. */
export function unsaved(form = state.form) {
  if (!form) return null;
  const [before, now] = [pruned(form.sent) ?? {}, pruned(form.values) ?? {}];
  const names = Object.keys({ ...before, ...now }).filter((name) => !same(before[name], now[name]));
  return names.length ? Object.fromEntries(names.map((name) => [name, now[name] ?? null])) : null;
}
