// Where art lands for a focus and a zoom. These are the sums of rendering/art/framing.py.

export const MOST_ZOOM = 20;

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export const within = (value, least, most) => Math.min(most, Math.max(least, value));

/**
 * A point is rounded as it will be written, so that the print lands where the drag showed it.
 * @param {number[]} point
 */
export const rounded = (point) => point.map((share) => Math.round(within(share, 0, 1) * 1e3) / 1e3);

/** @param {number[]} point */
export const written = (point) => point.map((share) => `${+(100 * share).toFixed(1)}%`).join(" ");

/**
 * The box of the whole picture.
 * @param {Crop} crop
 * @param {Framing} framing
 */
export function placed(crop, framing) {
  if (!crop.is_cropped && framing.zoom === 1) return crop.unzoomed;
  const [across, down] = [0, 1].map((axis) => along(crop, framing, axis));
  return [across.start, down.start, across.length, down.length];
}

/**
 * @param {Crop} crop
 * @param {Framing} framing
 * @param {number} axis
 */
function along({ unzoomed, room, filling, is_cropped }, { focus, zoom }, axis) {
  const length = unzoomed[axis + 2] * zoom;
  const middle = room[axis] + room[axis + 2] / 2;
  const slack = filling[axis + 2] * length - room[axis + 2];
  const most = room[axis] - filling[axis] * length;
  const start =
    slack < 0 ? most - slack / 2 : within(middle - focus[axis] * length, most - slack, most);
  return { start, length, middle, isFree: slack > 0.5 && (is_cropped || zoom > 1) };
}

/**
 * @param {Crop} crop
 * @param {Framing} framing
 */
export const canMove = (crop, framing) => [0, 1].some((axis) => along(crop, framing, axis).isFree);

/**
 * Moves the picture by so much, as far as it can go. Where it has no room to move on this piece
 * the focus stays, since another piece may need it.
 * @param {Crop} crop
 * @param {Framing} framing
 * @param {number[]} shift
 * @returns {Framing}
 */
export function moved(crop, framing, shift) {
  const focus = [0, 1].map((axis) => {
    const { start, length, middle, isFree } = along(crop, framing, axis);
    if (!isFree) return framing.focus[axis];
    const wanted = framing.focus.with(axis, (middle - start - shift[axis]) / length);
    return (middle - along(crop, { ...framing, focus: wanted }, axis).start) / length;
  });
  return { focus: rounded(focus), zoom: framing.zoom };
}

/**
 * @param {Framing} framing
 * @param {number} zoom
 * @returns {Framing}
 */
export const zoomed = ({ focus }, zoom) => ({
  focus: rounded(focus),
  zoom: Math.round(within(zoom, 1, MOST_ZOOM) * 100) / 100,
});
