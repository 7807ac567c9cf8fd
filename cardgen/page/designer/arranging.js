// Lines boxes up, and spaces them evenly.

import { html, IconButton } from "../ui.js";
import { boundsOf, marksOf, moved, roomsOf } from "./geometry.js";
import { movableBoxes, patchesOf, piece } from "./spots.js";
import { commit } from "./state.js";

/** @import { Spot } from "./geometry.js" */

const WAYS = [
  ["left", "centre", "right"],
  ["top", "middle", "bottom"],
];

/**
 * @param {Spot} spot
 * @param {number} axis
 * @param {number} by
 */
const slid = (spot, axis, by) => moved(spot, axis ? [0, by] : [by, 0]);

/**
 * Several boxes line up with each other, and one with the safe area.
 * @param {number} axis
 * @param {number} mark
 */
function align(axis, mark) {
  const group = movableBoxes.value;
  if (!piece.value) return;
  const room = group.length > 1 ? boundsOf(group.map((it) => it.spot)) : roomsOf(piece.value).inner;
  /** @param {Spot} spot */
  const placeOf = (spot) => marksOf(boundsOf([spot]), axis)[mark];
  commit(patchesOf(group, (spot) => slid(spot, axis, placeOf(room) - placeOf(spot))));
}

/**
 * The first and the last stay, and the gaps between all become the same.
 * @param {number} axis
 */
function distribute(axis) {
  const row = movableBoxes.value
    .map((each) => ({ each, marks: marksOf(boundsOf([each.spot]), axis) }))
    .sort((one, other) => one.marks[1] - other.marks[1]);
  const taken = row.reduce((sum, { marks }) => sum + marks[2] - marks[0], 0);
  let next = row[0].marks[0];
  const gap = (row[row.length - 1].marks[2] - next - taken) / (row.length - 1);
  const shifts = new Map();
  for (const { each, marks } of row) {
    shifts.set(each, next - marks[0]);
    next += marks[2] - marks[0] + gap;
  }
  commit(patchesOf(movableBoxes.value, (spot, each) => slid(spot, axis, shifts.get(each))));
}

export function Arranging() {
  const count = movableBoxes.value.length;
  return html`<div class="stage-group" role="group" aria-label="Arrange">
    ${WAYS.flatMap((ways, axis) =>
      ways.map(
        (way, mark) =>
          html`<${IconButton} icon="align-${way}" label="Align ${way}" disabled=${!count} onClick=${() => align(axis, mark)} />`,
      ),
    )}
    ${["across", "down"].map(
      (way, axis) =>
        html`<${IconButton} icon="space-${way}" label="Space evenly ${way}" disabled=${count < 3} onClick=${() => distribute(axis)} />`,
    )}
  </div>`;
}
