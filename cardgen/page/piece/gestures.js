// What the crop and the target point share: pointers, arrow keys, and waiting for the print.

import { useEffect, useState } from "../ui.js";

/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
export const LEAST_DRAG = 3; // pixels; less is a click

/**
 * A step for an arrow key, which Shift makes five times as long.
 * @param {KeyboardEvent} event
 */
export function stepOf(event) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  return ARROWS[event.key]?.map((way) => way * (event.shiftKey ? 5 : 1));
}

/**
 * Where the pointer is, in the units of the element that listens.
 * @param {PointerEvent} event
 */
export function pointOf({ currentTarget, clientX, clientY }) {
  const toOwn = /** @type {SVGGraphicsElement} */ (currentTarget).getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toOwn);
  return [x, y];
}

/** @param {PointerEvent} event */
export function capture(event) {
  const element = /** @type {SVGElement} */ (event.currentTarget);
  event.preventDefault();
  element.setPointerCapture(event.pointerId);
  element.focus({ preventScroll: true });
}

/**
 * Browsers ignore `touch-action` inside an SVG, so this keeps a finger from scrolling the page.
 * @param {TouchEvent} event
 */
export const holdStill = (event) => event.cancelable && event.preventDefault();

/** @param {number[]} box */
export const rectangle = ([x, y, width, height]) => ({ x, y, width, height });

/**
 * Holds what a gesture shows ahead of the print, until `isOver` says that the print has caught up
 * and its picture has loaded.
 * @template Value
 * @param {(value: Value) => boolean} isOver
 * @returns {[Value | null, (value: Value | null) => void]}
 */
export function useAhead(isOver) {
  const [ahead, setAhead] = useState(/** @type {Value | null} */ (null));
  const over = ahead !== null && isOver(ahead);
  useEffect(() => {
    if (!over) return;
    const picture = /** @type {HTMLImageElement | null} */ (document.querySelector("#large img"));
    const clear = () => setAhead((now) => (now === ahead ? null : now));
    Promise.resolve(picture?.decode()).then(clear, clear);
  }, [over, ahead]);
  return [ahead, setAhead];
}
