// The keys of the stage, which it takes while it has the focus.

import { html, signal } from "../ui.js";
import { centreOf, clamped, moved, resized, swung, turned } from "./geometry.js";
import { cancelGesture, isDragging, isSnapping, TURN_STEP } from "./pointer.js";
import { hullOf, keyStep, movableBoxes, patchesOf, stageBoxes } from "./spots.js";
import { commit, duplicateBoxes, locked, removeBoxes, select, selection } from "./state.js";

/** @import { Spot } from "./geometry.js" */

/** @type {Record<string, number[] | undefined>} */
const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };
const BIG_STEP = 10;

/** At 1 the piece fills the stage. */
export const zoom = signal(1);
export const hasGuides = signal(true);

/** @param {number} steps */
export function zoomBy(steps) {
  zoom.value = clamped(zoom.value * Math.SQRT2 ** steps, 0.25, 8);
}

/** @param {{ value: boolean }} flag */
export function toggle(flag) {
  flag.value = !flag.value;
}

/** @param {(spot: Spot) => Spot} how */
function change(how) {
  if (movableBoxes.value.length) commit(patchesOf(movableBoxes.value, how), { soon: true });
}

/** @param {number} by */
function selectNext(by) {
  const all = stageBoxes.value.map(({ index }) => index);
  const at = all.indexOf(selection.value.at(-1) ?? -1);
  if (all.length) select([all[(Math.max(at, by < 0 ? 0 : -1) + by + all.length) % all.length]]);
}

/** @param {number} degrees */
function turn(degrees) {
  change((spot) => swung(spot, centreOf(hullOf(movableBoxes.value)), degrees));
}

const remove = () => removeBoxes(selection.value.filter((index) => !locked.value.includes(index)));

/**
 * @param {KeyboardEvent} event
 * @returns {(() => unknown) | undefined}
 */
function actionOf({ key, shiftKey, ctrlKey, metaKey, altKey }) {
  const [name, way] = [key.toLowerCase(), shiftKey ? -1 : 1];
  const step = ARROWS[name]?.map((sign, axis) => sign * keyStep(axis) * (shiftKey ? BIG_STEP : 1));
  if (name === "escape") return () => cancelGesture() || select([]);
  if (isDragging.value) return name === "alt" ? () => {} : undefined; // Alt would open a menu.
  if (step && !selection.value.length) return; // The arrows then scroll the stage.
  if (altKey) return;
  if (step && (ctrlKey || metaKey))
    return () => change((spot) => resized(spot, [1, 1], turned(step, spot.rotate)));
  if (step) return () => change((spot) => moved(spot, step));
  /** @type {Record<string, () => unknown>} */
  const withControl = {
    a: () => select(stageBoxes.value.flatMap((it) => (it.isWhole || it.isLocked ? [] : it.index))),
    d: () => duplicateBoxes(selection.value),
  };
  /** @type {Record<string, () => unknown>} */
  const alone = {
    n: () => selectNext(way),
    r: () => turn(way * TURN_STEP),
    s: () => toggle(isSnapping),
    g: () => toggle(hasGuides),
    delete: remove,
    backspace: remove,
    "+": () => zoomBy(1),
    "=": () => zoomBy(1),
    "-": () => zoomBy(-1),
    0: fitStage,
  };
  return (ctrlKey || metaKey ? withControl : alone)[name];
}

export function fitStage() {
  zoom.value = 1;
}

/** @param {KeyboardEvent} event */
export function onStageKey(event) {
  const action = actionOf(event);
  if (!action) return;
  event.preventDefault();
  action();
}

const LEGEND = [
  ["N", "Select the next box, or with Shift the one before"],
  ["Ctrl A", "Select all the boxes"],
  ["← → ↑ ↓", "Move, and with Shift ten times as far"],
  ["Ctrl ← → ↑ ↓", "Resize"],
  ["R", "Rotate, and with Shift the other way"],
  ["Ctrl D", "Duplicate"],
  ["Delete", "Delete"],
  ["Esc", "Stop a drag, or select nothing"],
  ["Shift", "Click to add a box, or drag to keep its line or shape"],
  ["Alt", "Drag without snapping"],
  ["S G", "Turn snapping or the guides on and off"],
  ["+ − 0", "Zoom in, out or to fit"],
];

export const StageKeys = () =>
  html`<details class="stage-keys">
    <summary>Keys</summary>
    <dl id="stage-keys">${LEGEND.map(
      ([keys, text]) =>
        html`<dt>${keys.split(" ").map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${text}</dd>`,
    )}</dl>
  </details>`;
