// Where each box lies on the stage, and how a new place is written.

import { computed } from "../ui.js";
import { between, boundsOf, holds, moved, plainAngle } from "./geometry.js";
import { titleOf } from "./phrases.js";
import { boxes, drawn, hidden, locked, pointsPerUnit, selection, unit } from "./state.js";

/** @import { Spot } from "./geometry.js" */
/**
 * @typedef {object} StageBox
 * @property {number} index
 * @property {WrittenBox} box
 * @property {Spot} spot
 * @property {Spot[]} repeats all but the first
 * @property {boolean[]} pinned which of x, y, width, height and angle an expression gives
 * @property {boolean} isWhole it has no `at`, as a frame has none
 * @property {boolean} isDrawn for the shown entry
 * @property {boolean} isLocked
 */

/** @type {Record<string, { decimals: number, step: number }>} */
const GRAINS = {
  mm: { decimals: 2, step: 0.5 },
  in: { decimals: 3, step: 0.02 },
  pt: { decimals: 1, step: 1 },
  px: { decimals: 0, step: 5 },
};
const grain = () => GRAINS[unit.value] ?? GRAINS.mm;

export const piece = computed(() => drawn.value?.piece ?? null);

/** Points in a written unit, across (0) or down (1). @param {number} axis */
const pointsIn = (axis) => pointsPerUnit.value * (drawn.value?.scale?.[axis % 2] ?? 1);

/** How far an arrow key goes. @param {number} axis */
export const keyStep = (axis) => grain().step * pointsIn(axis);

/**
 * A length that no snap has set is rounded, so that the file is easy to read.
 * @param {number} points
 * @param {number} axis
 */
export function tidy(points, axis) {
  const fine = keyStep(axis) / 5;
  return Math.round(points / fine) * fine;
}

/** @param {unknown} value */
const isExpression = (value) => String(value).includes("{{");

/** @param {unknown} value */
const numberIn = (value) =>
  String(value).trim() && Number.isFinite(Number(value)) ? Number(value) : undefined;

/** @param {WrittenBox} box */
const writtenAt = ({ at }) => (Array.isArray(at) ? at : []);

/**
 * A line that rises has a height below zero.
 * @param {number[]} at
 * @param {number} rotate
 */
const spotOf = ([x, y, width, height], rotate) => ({
  ...between([x, y], [x + width, y + height]),
  rotate,
});

/** The written numbers lead, since they are ahead of the print. */
export const stageBoxes = computed(() => {
  const { width = 0, height = 0 } = piece.value?.shape ?? {};
  return boxes.value.flatMap((box, index) => {
    const placed = drawn.value?.boxes.filter((each) => each.index === index) ?? [];
    const [first, written] = [placed.at(0), writtenAt(box)];
    const inherited = box.from || box.name ? first?.at : undefined;
    const at = [0, 0, width, height].map((whole, part) => {
      if (!written.length) return inherited?.[part] ?? whole;
      const length = numberIn(written[part]);
      return length === undefined ? (first?.at[part] ?? Number.NaN) : length * pointsIn(part);
    });
    if (hidden.value.includes(index) || at.some(Number.isNaN)) return [];
    const follows = box.from || isExpression(box.rotate);
    const spot = spotOf(at, numberIn(box.rotate) ?? ((follows && first?.rotate) || 0));
    const origin = first?.at ?? at;
    /** @type {StageBox} */
    const found = {
      index,
      box,
      spot,
      repeats: placed.slice(1).map(({ at }) => moved(spot, [at[0] - origin[0], at[1] - origin[1]])),
      pinned: [written[0], written[1], written[2], written[3], box.rotate].map(isExpression),
      isWhole: !written.length && Math.abs(at[2] - width) + Math.abs(at[3] - height) < 1,
      isDrawn: Boolean(first),
      isLocked: locked.value.includes(index),
    };
    return [found];
  });
});

export const chosenBoxes = computed(() =>
  stageBoxes.value.filter(({ index }) => selection.value.includes(index)),
);

/** A frame stays where it is, until it is given a size. */
export const movableBoxes = computed(() =>
  chosenBoxes.value.filter(({ isLocked, isWhole }) => !isLocked && !isWhole),
);

/** Those that have the handles. */
export const heldBoxes = computed(() => {
  const unlocked = chosenBoxes.value.filter(({ isLocked }) => !isLocked);
  return unlocked.length > 1 ? movableBoxes.value : unlocked;
});

/** One box keeps its angle, and several share an upright box. @param {StageBox[]} group */
export const hullOf = (group) =>
  group.length === 1 ? group[0].spot : boundsOf(group.map(({ spot }) => spot));

/**
 * From the top down, with what is not drawn and then the frames last.
 * @param {number[]} point
 * @param {number} slack
 */
export function boxesAt(point, slack) {
  /** @param {StageBox} each */
  const rank = ({ isWhole, isDrawn }) => 2 * Number(isWhole) + Number(!isDrawn);
  return stageBoxes.value
    .filter((it) => !it.isLocked && [it.spot, ...it.repeats].some((s) => holds(s, point, slack)))
    .reverse()
    .sort((one, other) => rank(one) - rank(other));
}

/** @param {number[]} lengths */
const asWritten = (lengths) =>
  lengths.map((points, part) =>
    String(Number((points / pointsIn(part)).toFixed(grain().decimals))),
  );

/** @param {Spot} spot */
export const atOf = ({ x, y, width, height }) => asWritten([x, y, width, height]);

/**
 * An expression is never written over, and a number that has not changed stays as it was typed.
 * @param {StageBox} before
 * @param {Spot} spot
 * @returns {BoxPatch}
 */
function patchOf({ box, spot: old, pinned }, spot) {
  const written = writtenAt(box);
  /** @param {Spot} each */
  const signed = ({ x, y, width, height }) => {
    const [left, up] = [2, 3].map((part) => Number(written[part]) < 0);
    const start = [left ? x + width : x, up ? y + height : y];
    return asWritten([...start, left ? -width : width, up ? -height : height]);
  };
  const [was, now] = [signed(old), signed(spot)];
  const at = now.map((length, part) =>
    pinned[part] || length === was[part] ? (written[part] ?? length) : length,
  );
  const angle = Number(plainAngle(spot.rotate).toFixed(1));
  return {
    ...(String(now) !== String(was) && { at }),
    ...(!pinned[4] &&
      spot.rotate !== old.rotate && { rotate: angle || box.from ? `${angle}` : "" }),
  };
}

/**
 * @param {StageBox[]} group
 * @param {(spot: Spot, each: StageBox) => Spot} change
 */
export const patchesOf = (group, change) =>
  Object.fromEntries(group.map((each) => [each.index, patchOf(each, change(each.spot, each))]));

/** What is selected, and why it may not move. @param {StageBox[]} group */
export function describe(group) {
  if (group.length !== 1) return group.length ? `${group.length} boxes are selected.` : "";
  const [{ box, spot, pinned, isWhole, isDrawn, isLocked }] = group;
  const [x, y, width, height] = atOf(spot);
  const angle = spot.rotate ? `, turned ${spot.rotate}°` : "";
  const place = `at ${x}, ${y}, ${width} × ${height} ${unit.value}${angle}`;
  const given = ["x", "y", "width", "height", "angle"].filter((_, part) => pinned[part]);
  return [
    `${titleOf(box)}: ${isWhole ? "the whole face" : place}.`,
    isLocked && "It is locked.",
    given.length > 0 && `A formula sets its ${given.join(" and ")}, so change that in the panel.`,
    !isDrawn && "It is not drawn for this entry.",
  ]
    .filter(Boolean)
    .join(" ");
}
