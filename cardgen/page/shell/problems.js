// Every fault that the page knows of, whether checking found it or drawing, with its place.

import { outline } from "../edit/opened.js";
import { computed } from "../ui.js";
import { isSettled } from "./events.js";
import { live, liveSets } from "./state.js";

/** @typedef {Fault & { set?: string, at?: FormAddress, path?: FieldPath, name?: string }} Problem */

/** @param {Fault} fault */
const keyOf = ({ code, file, line, column, message }) =>
  JSON.stringify([code, file, line, column, message]);

/**
 * @param {LiveSet} set
 * @returns {Problem[]}
 */
function faultsOf({ name, faults, pieces }) {
  const byId = new Map(faults.length ? pieces.map((piece) => [piece.id, piece]) : []);
  return faults.map((fault) => {
    const piece = byId.get(fault.piece ?? "");
    return { ...fault, set: name, at: piece?.at ?? undefined, name: piece?.name };
  });
}

/** @type {Problem[]} */
let lastDrawn = [];

/** The open set's faults that only drawing finds. They lag behind a save until it is drawn. */
export const drawnFaults = computed(() => {
  const open = outline.value;
  const set = liveSets.value.find(({ name }) => name === open?.name);
  if (!open || !set) return [];
  if (!isSettled.value)
    return lastDrawn.filter(({ set, at, name }) => {
      const section = open.sections?.find((each) => each.name === at?.name);
      return set === open.name && section?.entries[at?.index ?? 0] === name;
    });
  const checked = new Set(open.faults.map(keyOf));
  lastDrawn = faultsOf(set).filter((fault) => !checked.has(keyOf(fault)));
  return lastDrawn;
});

const index = computed(() => live.value.index);

/** In the order of the sets. */
export const problems = computed(() => {
  const open = outline.value;
  const names = new Set([...liveSets.value.map(({ name }) => name), ...(open ? [open.name] : [])]);
  /** @type {(name: string) => Problem[]} */
  const ofSet = (name) =>
    name === open?.name
      ? [...open.faults.map((fault) => ({ ...fault, set: name })), ...drawnFaults.value]
      : liveSets.value.filter((set) => set.name === name).flatMap(faultsOf);
  return /** @type {Problem[]} */ ([...(index.value?.faults ?? []), ...[...names].flatMap(ofSet)]);
});

/**
 * The errors, or the warnings if there are no errors.
 * @template {Fault} Kind
 * @param {Kind[]} faults
 */
export function gravest(faults) {
  const errors = faults.filter(({ severity }) => severity === "error");
  return { tone: errors.length ? "error" : "warning", faults: errors.length ? errors : faults };
}
