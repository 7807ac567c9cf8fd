// The sums of the stage. Lengths are points from the cut's top left, and angles are degrees.

/** @typedef {{ x: number, y: number, width: number, height: number, rotate: number }} Spot */

export const MM = 72 / 25.4;
const LEAST_SIDE = MM;

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export const clamped = (value, low, high) => Math.max(low, Math.min(value, high));

/** @param {Spot} spot */
export const areaOf = ({ width, height }) => width * height;

/** @param {Spot} spot */
export const centreOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

/**
 * @param {number[]} centre
 * @param {number[]} size
 * @returns {Spot}
 */
export const around = ([x, y], [width, height], rotate = 0) => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
  rotate,
});

/**
 * @param {number[]} one
 * @param {number[]} other
 * @returns {Spot}
 */
export const between = ([x1, y1], [x2, y2]) =>
  around([(x1 + x2) / 2, (y1 + y2) / 2], [Math.abs(x2 - x1), Math.abs(y2 - y1)]);

/**
 * @param {Spot} spot
 * @param {number[]} by
 */
export const moved = (spot, [x, y]) => ({ ...spot, x: spot.x + x, y: spot.y + y });

/**
 * @param {Spot} spot
 * @param {number} by
 */
export const grown = (spot, by) =>
  around(centreOf(spot), [spot.width + 2 * by, spot.height + 2 * by], spot.rotate);

/**
 * Turns a step clockwise.
 * @param {number[]} step
 * @param {number} degrees
 */
export function turned([x, y], degrees) {
  const [sin, cos] = [Math.sin, Math.cos].map((of) => of((degrees * Math.PI) / 180));
  return [x * cos - y * sin, x * sin + y * cos];
}

/**
 * The same angle, from -179 to 180.
 * @param {number} degrees
 */
export const plainAngle = (degrees) => 180 - ((((180 - degrees) % 360) + 360) % 360);

/**
 * The upright box that holds all of these, as they are turned.
 * @param {Spot[]} spots
 */
export function boundsOf(spots) {
  const corners = spots.flatMap((spot) => {
    const [x, y] = centreOf(spot);
    return [-0.5, 0.5]
      .flatMap((across) => [-0.5, 0.5].map((down) => [across * spot.width, down * spot.height]))
      .map((corner) => turned(corner, spot.rotate))
      .map(([right, down]) => [x + right, y + down]);
  });
  const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
  return between([Math.min(...xs), Math.min(...ys)], [Math.max(...xs), Math.max(...ys)]);
}

/**
 * @param {Spot} spot
 * @param {number[]} point
 */
export function holds(spot, [x, y], slack = 0) {
  const centre = centreOf(spot);
  const [across, down] = turned([x - centre[0], y - centre[1]], -spot.rotate);
  return Math.abs(across) <= spot.width / 2 + slack && Math.abs(down) <= spot.height / 2 + slack;
}

/**
 * What two upright boxes have in common.
 * @param {Spot} one
 * @param {Spot} other
 * @returns {Spot | undefined}
 */
export function overlapOf(one, other) {
  const [x, y] = [Math.max(one.x, other.x), Math.max(one.y, other.y)];
  const width = Math.min(one.x + one.width, other.x + other.width) - x;
  const height = Math.min(one.y + one.height, other.y + other.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height, rotate: 0 } : undefined;
}

/**
 * Moves an upright box into another, and shrinks it if it must.
 * @param {Spot} spot
 * @param {Spot} room
 */
export function keptIn(spot, room) {
  const [width, height] = [Math.min(spot.width, room.width), Math.min(spot.height, room.height)];
  const x = clamped(spot.x, room.x, room.x + room.width - width);
  const y = clamped(spot.y, room.y, room.y + room.height - height);
  return { ...spot, x, y, width, height };
}

/**
 * Pulls a handle, while the side or corner across from it stays where it is.
 * @param {Spot} spot
 * @param {number[]} handle -1, 0 or 1 for each axis
 * @param {number[]} by
 */
export function resized(spot, handle, by, keepsShape = false) {
  const [pull, before] = [turned(by, -spot.rotate), [spot.width, spot.height]];
  let size = before.map((side, axis) =>
    Math.max(side + handle[axis] * pull[axis], Math.min(side, LEAST_SIDE)),
  );
  if (keepsShape && before.every(Boolean)) {
    const factor = Math.max(...size.map((side, axis) => (handle[axis] ? side / before[axis] : 0)));
    size = before.map((side) => side * factor);
  }
  const shift = size.map((side, axis) => (handle[axis] * (side - before[axis])) / 2);
  return moved(around(centreOf(spot), size, spot.rotate), turned(shift, spot.rotate));
}

/**
 * Turns a box about a point.
 * @param {Spot} spot
 * @param {number[]} pivot
 * @param {number} degrees
 */
export function swung(spot, [x, y], degrees) {
  const centre = centreOf(spot);
  const [right, down] = turned([centre[0] - x, centre[1] - y], degrees);
  const size = [spot.width, spot.height];
  return around([x + right, y + down], size, plainAngle(spot.rotate + degrees));
}

/**
 * Where a box goes when the group that it is in is stretched.
 * @param {Spot} spot
 * @param {Spot} from
 * @param {Spot} to
 */
export function stretched(spot, from, to) {
  const [across, down] = [to.width / from.width || 1, to.height / from.height || 1];
  const [x, y] = centreOf(spot);
  const isOnItsSide = Math.abs(Math.abs(plainAngle(spot.rotate)) - 90) < 45;
  const [wider, taller] = isOnItsSide ? [down, across] : [across, down];
  const centre = [to.x + (x - from.x) * across, to.y + (y - from.y) * down];
  return around(centre, [spot.width * wider, spot.height * taller], spot.rotate);
}

/**
 * The start, middle and end of an upright box, across (0) or down (1).
 * @param {Spot} spot
 * @param {number} axis
 */
export const marksOf = ({ x, y, width, height }, axis) =>
  [0, 0.5, 1].map((share) => (axis ? y + share * height : x + share * width));

/**
 * The cut's box, and the largest upright box that is safe for text.
 * @param {Piece} piece
 */
export function roomsOf({ shape, outline }) {
  const cut = between([0, 0], [shape.width, shape.height]);
  const safe = grown(cut, -shape.safe);
  const [path, pen] = [new Path2D(outline.safe), new OffscreenCanvas(1, 1).getContext("2d")];
  /** @param {number} share */
  const fits = (share) =>
    [-0.49, 0.49].every((across) =>
      [-0.49, 0.49].every((down) =>
        pen?.isPointInPath(path, across * share * safe.width, down * share * safe.height),
      ),
    );
  const share = [1, 0.9, 0.8, 0.7, 0.6].find(fits) ?? 0.5;
  return { cut, safe, inner: around(centreOf(cut), [safe.width * share, safe.height * share]) };
}
