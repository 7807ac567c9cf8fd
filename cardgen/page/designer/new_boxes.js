// Gives a new box a place, a size and a colour that suit what it is dropped on.

import * as geometry from "./geometry.js";
import { fieldIn } from "./phrases.js";
import { inkFor, OUTLINED } from "./regions.js";
import { atOf, stageBoxes, tidy } from "./spots.js";

/** @import { Spot } from "./geometry.js" */
/** @import { Pixels, Region } from "./regions.js" */
/** @typedef {{ box: WrittenBox, field?: DesignField }} Offer */
/** @typedef {{ spot: Spot, region?: Region }} Landing */

const { areaOf, around, between, centreOf, clamped, grown, keptIn, MM, overlapOf, roomsOf } =
  geometry;

/** The width and height of each kind of box, in millimetres, where nothing else gives them. */
const SIZES = {
  number: [10, 10],
  line: [40, 7],
  prose: [50, 22],
  picture: [45, 34],
  part: [57, 24],
  dial: [57, 34],
  rectangle: [30, 15],
  round: [12, 12],
  rule: [40, 0],
};

/**
 * @param {Offer} offer
 * @returns {keyof typeof SIZES}
 */
function kindOf({ box, field }) {
  if ("picture" in box) return "picture";
  if (box.part) return box.part === "dial" ? "dial" : "part";
  if (box.shape === "line") return "rule";
  if (box.shape) return box.shape === "rectangle" ? "rectangle" : "round";
  if (field?.type === "text") return "prose";
  const isShort = field?.values?.length && field.values.every(({ length }) => length <= 2);
  return isShort || field?.type.includes("number") ? "number" : "line";
}

/** @param {number[]} point */
const isOnArt = (point) =>
  stageBoxes.value.some(
    ({ box, spot, isDrawn }) =>
      isDrawn && fieldIn(String(box.picture)) && geometry.holds(spot, point),
  );

/** @param {Spot} spot */
function tidied({ x, y, width, height }) {
  const [start, end] = [
    [x, y],
    [x + width, y + height],
  ];
  return between(start.map(tidy), end.map(tidy));
}

/**
 * A box fills the gem, bar or window that it is dropped in, unless other words are there already.
 * @param {Offer} offer
 * @param {number[]} point
 * @param {Piece} piece
 * @param {Pixels} [pixels]
 * @returns {Landing}
 */
export function landingOf(offer, point, piece, pixels) {
  const [kind, { cut, safe, inner }] = [kindOf(offer), roomsOf(piece)];
  const patch = offer.box.shape ? undefined : pixels?.regionAt(point);
  // A patch of the entry's art is no part of the frame, though a gem or a bar may lie over it.
  const isNeat = patch && (patch.isRound || areaOf(patch.inner) > 0.85 * areaOf(patch.outer));
  const region = isNeat || !isOnArt(point) ? patch : undefined;
  const isTaken = stageBoxes.value.some(
    ({ box, spot }) =>
      (box.text || box.part) && region && geometry.holds(region.inner, centreOf(spot)),
  );
  if (region && !isTaken) {
    if (kind === "picture") return { spot: tidied(region.outer), region };
    const { inner: room, isRound } = region;
    // A thin bar has no height to spare.
    const margins = isRound ? [0, 0] : [room.width / 12, (room.height - 4 * MM) / 6];
    const [across, down] = margins.map((margin) => 2 * clamped(margin, 0, 1.5 * MM));
    const spot = overlapOf(around(centreOf(room), [room.width - across, room.height - down]), safe);
    if (spot) return { spot: tidied(spot), region };
  }
  const size = SIZES[kind].map((side) => side * MM);
  const room = offer.box.shape || kind === "picture" ? cut : inner;
  return { spot: keptIn(tidied(around(point, size)), room) };
}

/**
 * The first place down the piece where the box covers no other, or else the middle.
 * @param {Offer} offer
 * @param {Piece} piece
 * @returns {Landing}
 */
export function freeLanding(offer, piece) {
  const { inner } = roomsOf(piece);
  const [x, middle] = centreOf(inner);
  const others = stageBoxes.value.filter(({ isWhole }) => !isWhole);
  for (let y = inner.y; y < inner.y + inner.height; y += MM) {
    const spot = keptIn(landingOf(offer, [x, y], piece).spot, inner);
    if (!others.some((other) => overlapOf(grown(spot, MM), other.spot))) return { spot };
  }
  return landingOf(offer, [x, middle], piece);
}

/**
 * What the offer itself says is kept.
 * @param {Offer} offer
 * @param {Landing} landing
 * @param {Pixels} [pixels]
 * @returns {WrittenBox}
 */
export function boxFor(offer, { spot, region }, pixels) {
  const [kind, box] = [kindOf(offer), { ...offer.box, at: atOf(spot) }];
  if (!offer.box.text) return box;
  const isMixed = !region && isOnArt(centreOf(spot)); // The next entry's art has other colours.
  const ink = isMixed ? OUTLINED : pixels && inkFor(pixels.colorsIn(spot));
  const isBadge = kind === "number" || region?.isRound;
  if (kind === "prose" && !isBadge) return { ...box, ...ink, ...offer.box };
  const isTitle = offer.field?.name === "name";
  const largest = isBadge ? 24 : isTitle ? 14 : 10;
  const size = String(Math.floor(clamped(spot.height / 1.25, 6, largest)));
  const weight = (isBadge || isTitle) && { bold: "true" };
  return { ...box, size, ...weight, ...ink, align: "center", valign: "middle", ...offer.box };
}
