// The art on a piece: drag it, and zoom it by the wheel, a pinch, the slider or the keys.

import { focusField, form, setValue } from "../edit/session.js";
import { about, keyed } from "../shell/server.js";
import { batch, html, present, useId, useRef } from "../ui.js";
import { canMove, moved, placed, written, zoomed } from "./framing.js";
import {
  capture,
  holdStill,
  LEAST_DRAG,
  pointOf,
  rectangle,
  stepOf,
  useAhead,
} from "./gestures.js";

/** @typedef {ReturnType<typeof useFraming>} Framer */

const SLIDER_ZOOM = 6; // the field takes more
const KEY_STEP = 0.02; // of the art's box
/** @type {Record<string, number | undefined>} */
const ZOOM_KEYS = { "+": 1.1, "=": 1.1, "-": 1 / 1.1 };
const SCROLLING = 400; // milliseconds after a scroll, in which the wheel goes on scrolling
let lastScroll = -SCROLLING;
addEventListener("scroll", () => (lastScroll = performance.now()), { capture: true });

/**
 * The framing that is shown, which is ahead of the print during a gesture and just after it.
 * @param {Crop | undefined} crop
 */
export function useFraming(crop) {
  const { focus, zoom } = present(form.value).values;
  const [ahead, setAhead] = useAhead((/** @type {Framing & { isHeld?: boolean }} */ wanted) => {
    if (wanted.isHeld) return false;
    const isReplaced = focus !== written(wanted.focus) || Number(zoom ?? 1) !== wanted.zoom;
    const isPrinted = crop?.zoom === wanted.zoom && written(crop.focus) === focus;
    return !crop || isReplaced || isPrinted;
  });
  return {
    isAhead: Boolean(ahead),
    /** @type {Framing} */
    now: ahead ?? { focus: crop?.focus ?? [0.5, 0.5], zoom: crop?.zoom ?? 1 },
    /** @param {Framing | null} framing */
    show: (framing) => setAhead(framing && { ...framing, isHeld: true }),
    /** @param {Framing} framing */
    write(framing) {
      setAhead({ focus: framing.focus, zoom: framing.zoom });
      batch(() => {
        setValue(["focus"], written(framing.focus));
        if (zoom || framing.zoom !== 1 || crop?.zoom !== 1) setValue(["zoom"], `${framing.zoom}`);
      });
    },
  };
}

/**
 * @param {number[][]} points
 * @returns {{ middle: number[], spread: number }}
 */
function gripOf([one, other = one]) {
  const middle = one.map((each, axis) => (each + other[axis]) / 2);
  return { middle, spread: Math.hypot(one[0] - other[0], one[1] - other[1]) };
}

/** @param {{ crop: Crop, framer: Framer, isInTabOrder: boolean }} props */
export function CropHandle({ crop, framer, isInTabOrder }) {
  const drag = useRef({
    pointers: /** @type {Map<number, number[]>} */ (new Map()),
    pressed: [0, 0],
    grip: gripOf([[0, 0]]),
    from: framer.now,
    to: /** @type {Framing | null} */ (null),
  }).current;

  function regrip() {
    drag.from = drag.to ?? framer.now;
    if (drag.pointers.size) drag.grip = gripOf([...drag.pointers.values()]);
  }

  /** @param {PointerEvent} event */
  function press(event) {
    if (event.button) return;
    capture(event);
    if (!drag.pointers.size) drag.to = null;
    drag.pressed = [event.clientX, event.clientY];
    drag.pointers.set(event.pointerId, pointOf(event));
    regrip();
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (!drag.pointers.has(event.pointerId)) return;
    drag.pointers.set(event.pointerId, pointOf(event));
    const distance = Math.hypot(event.clientX - drag.pressed[0], event.clientY - drag.pressed[1]);
    if (!drag.to && distance < LEAST_DRAG) return;
    const { middle, spread } = gripOf([...drag.pointers.values()]);
    const pinch = drag.grip.spread ? spread / drag.grip.spread : 1;
    const shift = middle.map((each, axis) => each - drag.grip.middle[axis]);
    drag.to = moved(crop, zoomed(drag.from, drag.from.zoom * pinch), shift);
    framer.show(drag.to);
  }

  /** @param {PointerEvent} event */
  function release(event) {
    if (!drag.pointers.delete(event.pointerId)) return;
    if (drag.pointers.size) return regrip();
    if (!drag.to) focusField(["art"]);
    else if (canMove(crop, drag.to) || drag.to.zoom !== crop.zoom) framer.write(drag.to);
    else framer.show(null);
  }

  function cancel() {
    drag.pointers.clear();
    framer.show(null);
  }

  /** @param {number} factor */
  const zoomBy = (factor) => framer.write(zoomed(framer.now, framer.now.zoom * factor));

  /** @param {WheelEvent} event */
  function wheel(event) {
    const isScrolling = !event.ctrlKey && performance.now() - lastScroll < SCROLLING;
    const isSpent = event.deltaY >= 0 && framer.now.zoom === 1;
    if (isScrolling || isSpent || !event.deltaY || drag.pointers.size) return;
    event.preventDefault();
    // A touchpad's pinch comes as small turns of the wheel with Ctrl.
    const turn = Math.abs(event.deltaY) * (event.deltaMode ? 30 : event.ctrlKey ? 8 : 1);
    zoomBy(Math.exp(-Math.sign(event.deltaY) * Math.min(0.15, 0.006 + turn / 1000)));
  }

  /** @param {KeyboardEvent} event */
  function key(event) {
    const step = stepOf(event)?.map((each) => each * KEY_STEP * crop.box[2]);
    const factor = !event.ctrlKey && !event.metaKey && ZOOM_KEYS[event.key];
    if (step) canMove(crop, framer.now) && framer.write(moved(crop, framer.now, step));
    else if (factor) zoomBy(factor);
    else if (event.key === "Enter") focusField(["art"]);
    else if (event.key === "Escape" && drag.pointers.size) cancel();
    else return;
    event.preventDefault();
  }

  return html`<rect
    class="art-handle ${canMove(crop, framer.now) ? "movable" : ""}"
    transform="matrix(${crop.matrix.join(" ")})"
    ...${windowOf(crop)}
    tabindex=${isInTabOrder ? 0 : -1}
    role="application"
    aria-label="The art. The arrow keys move it, and plus and minus zoom it."
    onPointerDown=${press}
    onPointerMove=${move}
    onPointerUp=${release}
    onPointerCancel=${cancel}
    onTouchStart=${holdStill}
    onWheel=${wheel}
    onKeyDown=${key}
  />`;
}

/** @param {Crop} crop */
const windowOf = ({ box, is_round }) => ({ ...rectangle(box), rx: is_round ? box[2] / 2 : 0 });

/**
 * The whole picture where it will lie, faint outside the crop. It is there unseen from the start,
 * so that it has loaded by the first drag.
 * @param {{ crop: Crop, framer: Framer, art: string }} props
 */
export function CropPreview({ crop, framer, art }) {
  const clip = useId();
  const picture = {
    href: keyed(`/edit/picture?${about(present(form.value), { art })}`),
    preserveAspectRatio: "none",
    ...rectangle(placed(crop, framer.now)),
  };
  return html`<g
    class="crop-preview ${framer.isAhead ? "shown" : ""}"
    transform="matrix(${crop.matrix.join(" ")})"
  >
    <clipPath id=${clip}><rect ...${windowOf(crop)} /></clipPath>
    <image class="outside" ...${picture} />
    <rect class="ground" ...${windowOf(crop)} />
    <image clip-path="url(#${clip})" ...${picture} />
    <rect class="edge" ...${windowOf(crop)} />
  </g>`;
}

/** @param {{ framer: Framer }} props */
export function ZoomSlider({ framer }) {
  const { focus, zoom } = present(form.value).values;
  const isSet = Boolean(focus || zoom);
  const reset = () =>
    isSet &&
    batch(() => {
      setValue(["focus"], null);
      setValue(["zoom"], null);
    });
  return html`<div class="zoom">
    <label>Zoom <input
      type="range"
      aria-label="Zoom slider"
      aria-valuetext="${framer.now.zoom} times"
      min="1"
      max=${SLIDER_ZOOM}
      step="0.05"
      value=${framer.now.zoom}
      onInput=${(/** @type {{ currentTarget: HTMLInputElement }} */ { currentTarget }) =>
        framer.write(zoomed(framer.now, Number(currentTarget.value)))}
    /></label>
    <button type="button" class="quiet" aria-label="Reset the crop" aria-disabled=${!isSet} onClick=${reset}>Reset</button>
  </div>`;
}
