// Keys for what a designer does most. Tab reaches all of it too.

import { go, liveSets, route } from "../shell/state.js";
import { html, targetOf, useLayoutEffect } from "../ui.js";
import { filters, SIDES, ZOOM } from "./filters.js";
import { findAll } from "./focus.js";

export const tiles = () => findAll("#table .open");
export const focusFirstPiece = () => tiles()[0]?.focus();

export const openedTile = () =>
  tiles().find(({ dataset }) => dataset.set === route.value.of && dataset.id === route.value.piece);

/**
 * Moves to the next or the previous piece, which opens if one is open.
 * @param {number} by
 */
export function step(by) {
  const isOpen = Boolean(route.value.piece);
  const from = isOpen ? openedTile() : document.activeElement;
  const next = tiles()[tiles().findIndex((tile) => tile.isSameNode(from ?? null)) + by];
  if (next && isOpen) go({ of: next.dataset.set, piece: next.dataset.id }, { replace: true });
  else next?.focus();
}

/** Waits until the page is drawn for a new address. */
const drawn = () => new Promise((resolve) => setTimeout(resolve));

/** After the last fault that is shown, it goes on to the next set that has one. */
export async function nextFault() {
  if (route.value.piece) {
    go({ of: "", piece: "" });
    await drawn();
  }
  const shown = () => findAll("#table .fault");
  let next = shown()[shown().findIndex((each) => each.isSameNode(document.activeElement)) + 1];
  if (!next) {
    const [sets, { set }] = [liveSets.value, route.value];
    const at = sets.findIndex(({ name }) => name === set);
    const others = set ? [...sets.slice(at + 1), ...sets.slice(0, Math.max(at, 0))] : [];
    const faulty = others.find(({ faults }) => faults.length);
    if (faulty) {
      go({ set: faulty.name });
      await drawn();
    }
    next = (faulty && findAll("#table .set .fault")[0]) || shown()[0];
  }
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: "center" });
}

/** @param {number} steps */
function zoom(steps) {
  const wanted = filters.value.zoom + steps * ZOOM.step;
  go({ zoom: String(Math.min(Math.max(wanted, ZOOM.min), ZOOM.max)) }, { replace: true });
}

function nextSide() {
  const sides = Object.keys(SIDES);
  go({ side: sides[(sides.indexOf(filters.value.side) + 1) % sides.length] }, { replace: true });
}

/** @type {Record<string, () => unknown>} */
const ACTIONS = {
  "/": () => findAll("[name=search]")[0]?.focus(),
  s: () => go({ view: route.value.view === "sheets" ? "pieces" : "sheets", of: "", piece: "" }),
  f: nextSide,
  g: () => go({ guides: filters.value.guides ? "" : "on" }, { replace: true }),
  e: nextFault,
  "+": () => zoom(1),
  "=": () => zoom(1),
  "-": () => zoom(-1),
  arrowleft: () => step(-1),
  arrowright: () => step(1),
};

/** @param {KeyboardEvent} event */
function onKey(event) {
  const key = event.key?.toLowerCase();
  const takers = key?.startsWith("arrow")
    ? "input, select"
    : "select, input:not([type=radio], [type=checkbox], [type=range])";
  const isTaken = event.defaultPrevented || targetOf(event).matches(takers);
  if (!ACTIONS[key] || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
  if (document.querySelector("dialog[open]:not(#detail)")) return;
  event.preventDefault();
  ACTIONS[key]();
}

export function useKeys() {
  useLayoutEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}

/** @type {[string[], string][]} */
const LEGEND = [
  [["/"], "Search"],
  [["S"], "Pieces or sheets"],
  [["F"], "Fronts, backs, both"],
  [["G"], "Guides"],
  [["+", "−"], "Zoom"],
  [["←", "→"], "Previous or next piece"],
  [["E"], "Next fault"],
];

export const KeyLegend = () =>
  html`<dl class="view-keys" aria-label="Keys">
    ${LEGEND.map(
      ([keys, text]) =>
        html`<div><dt>${keys.map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${text}</dd></div>`,
    )}
  </dl>`;
