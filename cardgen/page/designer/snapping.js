// Draws a dragged box to the piece's guides and to the other boxes.

import { between, boundsOf, grown, marksOf } from "./geometry.js";

/** @import { Spot } from "./geometry.js" */
/** @typedef {{ axis: number, at: number }} SnapLine */

const SAME = 0.01; // points

/**
 * The places to snap to, across and down. The piece's own come first, so that they win a tie.
 * @param {Shape} shape
 * @param {Spot[]} others
 */
export function targetsOf({ width, height, safe, bleed }, others) {
  const cut = between([0, 0], [width, height]);
  const spots = [cut, grown(cut, -safe), grown(cut, bleed), ...others.map((it) => boundsOf([it]))];
  return [0, 1].map((axis) => spots.flatMap((spot) => marksOf(spot, axis)));
}

/**
 * The least pull that puts one of the marks on a target, for each axis that has one in reach.
 * @param {number[][]} marks
 * @param {number[][]} targets
 * @param {number} reach
 */
export const pullOf = (marks, targets, reach) =>
  marks.map((own, axis) => {
    let best;
    for (const target of targets[axis])
      for (const mark of own)
        if (Math.abs(target - mark) < Math.abs(best ?? reach) - SAME) best = target - mark;
    return best;
  });

/**
 * @param {number[][]} marks
 * @param {number[][]} targets
 * @returns {SnapLine[]}
 */
export const linesOf = (marks, targets) =>
  marks.flatMap((own, axis) =>
    own
      .filter((mark) => targets[axis].some((target) => Math.abs(target - mark) < SAME))
      .map((at) => ({ axis, at })),
  );
