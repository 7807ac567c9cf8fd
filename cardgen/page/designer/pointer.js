// What a mouse, a pen or a finger does on the stage: select, move, resize and rotate.

import { capture, LEAST_DRAG, pointOf } from "../piece/gestures.js";
import { batch, signal, targetOf } from "../ui.js";
import * as geometry from "./geometry.js";
import { linesOf, pullOf, targetsOf } from "./snapping.js";
import {
  boxesAt,
  heldBoxes,
  hullOf,
  movableBoxes,
  patchesOf,
  piece,
  stageBoxes,
  tidy,
} from "./spots.js";
import { commit, draftBoxes, dropDraft, select, selection } from "./state.js";

/** @import { Spot } from "./geometry.js" */
/** @import { SnapLine } from "./snapping.js" */
/** @import { StageBox } from "./spots.js" */
/** @typedef {(point: number[], event: PointerEvent) => void} Follow */

const { areaOf, between, boundsOf, centreOf, marksOf, moved, overlapOf } = geometry;
const [SNAP_REACH, SLACK] = [6, 3]; // pixels
export const TURN_STEP = 15;

export const isSnapping = signal(true);
export const snapLines = signal(/** @type {SnapLine[]} */ ([]));
export const marquee = signal(/** @type {Spot | null} */ (null));
export const hovered = signal(/** @type {number | undefined} */ (undefined));
export const isDragging = signal(false);

/** @type {{ id: number, start: number[], follow: Follow, click?: () => void } | undefined} */
let gesture;
let pixel = 1; // in points
let lastClick = [Number.NaN, Number.NaN];

/**
 * @param {number[]} one
 * @param {number[]} other
 */
const isNear = ([x1, y1], [x2, y2]) => Math.hypot(x2 - x1, y2 - y1) < LEAST_DRAG * pixel;

/** @param {PointerEvent} event */
const snaps = (event) => isSnapping.value !== event.altKey;

/**
 * Gives what turns the pointer's way into that of some marks, which snap or else are rounded.
 * @param {StageBox[]} group
 * @param {number[][]} marks
 */
function snapperOf(group, marks) {
  const others = stageBoxes.value.filter(
    ({ index, isWhole }) => !isWhole && !group.some((each) => each.index === index),
  );
  const spots = others.flatMap(({ spot, repeats }) => [spot, ...repeats]);
  const targets = piece.value ? targetsOf(piece.value.shape, spots) : [[], []];
  /** @param {number[]} by */
  const after = (by) => marks.map((own, axis) => own.map((mark) => mark + by[axis]));
  /** @type {(by: number[], event: PointerEvent, free?: boolean[]) => number[]} */
  return (by, event, free = [true, true]) => {
    const pull = snaps(event) ? pullOf(after(by), targets, SNAP_REACH * pixel) : [];
    const way = by.map((length, axis) => {
      const [first = 0, extra] = [marks[axis][0], pull[axis]];
      if (!free[axis]) return 0;
      return extra === undefined ? tidy(first + length, axis) - first : length + extra;
    });
    snapLines.value = snaps(event) ? linesOf(after(way), targets) : [];
    return way;
  };
}

/** @type {(group: StageBox[], start: number[]) => Follow} */
function moving(group, [x, y]) {
  const bounds = boundsOf(group.map(({ spot }) => spot));
  const snapped = snapperOf(group, [marksOf(bounds, 0), marksOf(bounds, 1)]);
  return (point, event) => {
    const by = [point[0] - x, point[1] - y];
    const free = [0, 1].map(
      (axis) =>
        group.some(({ pinned }) => !pinned[axis]) &&
        !(event.shiftKey && Math.abs(by[axis]) < Math.abs(by[1 - axis])),
    );
    const way = snapped(by, event, free);
    draftBoxes(patchesOf(group, (spot) => moved(spot, way)));
  };
}

/** @type {(group: StageBox[], start: number[], handle: number[]) => Follow} */
function resizing(group, [x, y], handle) {
  const hull = hullOf(group);
  // Only an edge that is upright can lie along a guide.
  const edges = geometry.turned(handle, hull.rotate).map(Math.round);
  const marks = edges.map((edge, axis) =>
    edge && hull.rotate % 90 === 0 ? [marksOf(boundsOf([hull]), axis)[edge + 1]] : [],
  );
  const snapped = snapperOf(group, marks);
  return (point, event) => {
    const way = snapped([point[0] - x, point[1] - y], event);
    const to = geometry.resized(hull, handle, way, event.shiftKey);
    draftBoxes(
      patchesOf(group, (it) => (group.length > 1 ? geometry.stretched(it, hull, to) : to)),
    );
  };
}

/** @type {(group: StageBox[], start: number[]) => Follow} */
function rotating(group, start) {
  const hull = hullOf(group);
  const pivot = centreOf(hull);
  /** @param {number[]} point */
  const bearing = ([x, y]) => (Math.atan2(y - pivot[1], x - pivot[0]) * 180) / Math.PI;
  return (point, event) => {
    const step = snaps(event) ? TURN_STEP : 1;
    const angle = Math.round((hull.rotate + bearing(point) - bearing(start)) / step) * step;
    draftBoxes(patchesOf(group, (spot) => geometry.swung(spot, pivot, angle - hull.rotate)));
  };
}

/** @type {(start: number[], kept: number[]) => Follow} */
const sweeping = (start, kept) => (point) => {
  const swept = between(start, point);
  const caught = stageBoxes.value.filter(
    ({ spot, isWhole, isLocked }) =>
      !isWhole && !isLocked && overlapOf(geometry.grown(boundsOf([spot]), pixel), swept),
  );
  marquee.value = swept;
  select([...new Set([...kept, ...caught.map(({ index }) => index)])]);
};

/**
 * A box that is selected can be dragged from under another, unless that one is smaller.
 * @param {StageBox[]} hits
 */
function grabbed(hits) {
  const [top, own] = [hits.at(0), hits.find(({ index }) => selection.value.includes(index))];
  const box =
    top && own && !own.isWhole && areaOf(own.spot) < 1.5 * areaOf(top.spot) + 1 ? own : top;
  return box?.isWhole ? undefined : box;
}

/**
 * @param {number[]} start
 * @param {PointerEvent} event
 * @returns {{ follow: Follow, click?: () => void }}
 */
function gestureAt(start, event) {
  const { handle } = targetOf(event).dataset;
  const held = heldBoxes.value;
  if (handle === "turn") return { follow: rotating(held, start) };
  if (handle) return { follow: resizing(held, start, handle.split(",").map(Number)) };

  const [hits, before] = [boxesAt(start, SLACK * pixel), selection.value];
  const [box, adds] = [grabbed(hits), event.shiftKey || event.ctrlKey || event.metaKey];
  if (box && !before.includes(box.index)) select([...(adds ? before : []), box.index]);
  function click() {
    // Another click on the same place goes one box deeper.
    const isAgain = isNear(start, lastClick) && before.length === 1;
    const depth = isAgain ? hits.findIndex(({ index }) => index === before[0]) + 1 : 0;
    lastClick = start;
    if (!adds) select(hits.length ? [hits[depth % hits.length].index] : []);
    else if (box && before.includes(box.index)) select(before.filter((it) => it !== box.index));
  }
  if (!box) return { follow: sweeping(start, adds ? before : []), click };
  return { follow: moving(movableBoxes.value, start), click };
}

function finish() {
  gesture = undefined;
  batch(() => {
    isDragging.value = false;
    snapLines.value = [];
    marquee.value = null;
  });
}

/** Puts back what is being dragged, and tells whether anything was. */
export function cancelGesture() {
  if (!gesture) return false;
  dropDraft();
  finish();
  return true;
}

/** @type {Record<string, (event: PointerEvent) => unknown>} */
export const pointerHandlers = {
  onPointerDown(event) {
    if (event.button || gesture) return;
    capture(event);
    const surface = /** @type {SVGSVGElement} */ (event.currentTarget);
    pixel = 1 / (surface.getScreenCTM()?.a ?? 1);
    const start = pointOf(event);
    gesture = { id: event.pointerId, start, ...gestureAt(start, event) };
  },
  onPointerMove(event) {
    const point = pointOf(event);
    if (!gesture) hovered.value = grabbed(boxesAt(point, SLACK * pixel))?.index;
    if (gesture?.id !== event.pointerId) return;
    if (!isDragging.value && isNear(point, gesture.start)) return;
    batch(() => {
      isDragging.value = true;
      gesture?.follow(point, event);
    });
  },
  onPointerUp(event) {
    if (gesture?.id !== event.pointerId) return;
    if (isDragging.value) commit();
    else gesture.click?.();
    finish();
  },
  onPointerLeave() {
    hovered.value = undefined;
  },
  onPointerCancel: cancelGesture,
};
