// The point on a hit zone. Its ring starts where the dot was printed, even an automatic one.

import { form, setValue } from "../edit/session.js";
import { html, present } from "../ui.js";
import { rounded, within, written } from "./framing.js";
import { capture, holdStill, pointOf, rectangle, stepOf, useAhead } from "./gestures.js";

const KEY_STEP = 0.02; // of the figure
const RADIUS = 10;

/** @param {{ target: Target }} props */
export function TargetHandle({ target }) {
  const { field, whole, ink } = target;
  const value = present(form.value).values[field];
  const [ahead, setAhead] = useAhead(
    (/** @type {{ point: number[], isHeld?: boolean }} */ { point, isHeld }) =>
      !isHeld && (value !== written(point) || written(target.point) === value),
  );
  const now = ahead?.point ?? target.point;

  /** @param {number[]} point */
  const onFigure = (point) =>
    rounded(point.map((share, axis) => within(share, ink[axis], ink[axis] + ink[axis + 2])));

  /** @param {PointerEvent} event */
  const under = (event) =>
    onFigure(pointOf(event).map((each, axis) => (each - whole[axis]) / whole[axis + 2]));

  /** @param {number[]} point */
  function write(point) {
    setAhead({ point });
    setValue([field], written(point));
  }

  /** @param {PointerEvent} event */
  function press(event) {
    if (event.button) return;
    capture(event);
    setAhead({ point: under(event), isHeld: true });
  }

  /** @param {PointerEvent} event */
  const isHeld = ({ currentTarget, pointerId }) =>
    /** @type {Element} */ (currentTarget).hasPointerCapture(pointerId);

  /** @param {KeyboardEvent} event */
  function key(event) {
    const step = stepOf(event);
    if (step) write(onFigure(now.map((at, axis) => at + step[axis] * KEY_STEP * ink[axis + 2])));
    else if (event.key === "Delete" || event.key === "Backspace") setValue([field], null);
    else return;
    event.preventDefault();
  }

  const [across, down] = written(now).split(" ");
  const [cx, cy] = now.map((share, axis) => whole[axis] + share * whole[axis + 2]);
  return html`<g
    class="target-handle"
    transform="matrix(${target.matrix.join(" ")})"
    tabindex="0"
    role="application"
    aria-label="Move the ${field.replaceAll("_", " ")} with the arrow keys; it is at ${across} across and ${down} down. Delete makes it automatic."
    onPointerDown=${press}
    onPointerMove=${(/** @type {PointerEvent} */ event) =>
      isHeld(event) && setAhead({ point: under(event), isHeld: true })}
    onPointerUp=${(/** @type {PointerEvent} */ event) => isHeld(event) && write(under(event))}
    onPointerCancel=${() => setAhead(null)}
    onTouchStart=${holdStill}
    onKeyDown=${key}
  >
    <rect ...${rectangle(target.box)} />
    <circle class="ring ${value || ahead ? "" : "unset"}" cx=${cx} cy=${cy} r=${RADIUS} />
  </g>`;
}
