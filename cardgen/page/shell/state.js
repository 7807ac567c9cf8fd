// Where the user is, and what the server has sent.

import { computed, same, signal } from "../ui.js";

/** `cardgen preview` shows the same page, without the means to change a file. */
export const readOnly = signal(document.body.dataset.command === "preview");

export const VIEWS = [...(readOnly.value ? [] : ["edit", "design"]), "pieces", "sheets", "print"];

/**
 * An empty `set` means all sets. A view's own keys hold text, and are absent while they are empty.
 * @typedef {{ view: string, set: string, at?: FormAddress } & Partial<Record<ViewKey, string>>} Route
 * @typedef {keyof ViewKeys} ViewKey
 */

/** @returns {Route} */
function readAddress() {
  const {
    view,
    set = "",
    at = "",
    ...own
  } = Object.fromEntries(new URLSearchParams(location.search));
  const [, part, name, index] =
    at.match(/^(set|kind|defaults|extend|entry)\/(.*)\/(\d{1,6})$/s) ?? [];
  const place = /** @type {FormAddress} */ ({ part, name, index: Number(index) });
  return {
    ...own,
    view: VIEWS.includes(view) ? view : VIEWS[0],
    set,
    at: part ? place : undefined,
  };
}

/** @param {Route} route */
export function addressOf({ view, at, ...rest }) {
  const place = at && `${at.part}/${at.name ?? ""}/${at.index ?? 0}`;
  const keys = Object.entries({ view: view === VIEWS[0] ? "" : view, ...rest, at: place });
  const query = new URLSearchParams(keys.flatMap(([key, value]) => (value ? [[key, value]] : [])));
  return query.size ? `/?${query}` : "/";
}

/** It lives in the page's address, so that a reload keeps it and Back undoes it. */
export const route = signal(readAddress());
addEventListener("popstate", () => (route.value = readAddress()));

/**
 * With `replace`, as for each letter of a search, the change is no step for Back.
 * @param {Partial<Route>} patch
 */
export function go(patch, { replace = false } = {}) {
  const before = route.peek();
  const isOtherSet = "set" in patch && patch.set !== before.set;
  const address = addressOf({ ...before, ...(isOtherSet && { at: undefined }), ...patch });
  if (address === addressOf(before)) return;
  history[replace ? "replaceState" : "pushState"](null, "", address);
  route.value = readAddress();
}

/**
 * @param {FormAddress | null | undefined} one
 * @param {FormAddress | null | undefined} other
 */
export const sameAt = (one, other) =>
  same(
    [one?.part, one?.name ?? "", one?.index ?? 0],
    [other?.part, other?.name ?? "", other?.index ?? 0],
  );

/**
 * @typedef {object} Live
 * @property {SetIndex | null} index Null until the server has found the sets.
 * @property {LiveSet[]} sets In the order of the index.
 * @property {Progress | null} progress Null while the server is idle.
 * @property {PrintOptions | null} form The options for printing.
 * @property {string | null} unwatched Why changes to the files go unnoticed.
 * @property {"stopped" | "silent" | null} lost A suspended server is silent.
 * @property {number} connections It grows with each new connection, which may be to another run.
 */

export const live = signal(
  /** @type {Live} */ ({
    index: null,
    sets: [],
    progress: {},
    form: null,
    unwatched: null,
    lost: null,
    connections: 0,
  }),
);

/** Whoever reads only this is not drawn again at each report of progress. */
export const liveSets = computed(() => live.value.sets);
