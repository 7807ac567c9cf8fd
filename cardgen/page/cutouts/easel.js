// Shows a painting at any zoom, and turns the mouse, fingers and keys into strokes and moves.

import { stepOf } from "../piece/gestures.js";
import { html, present, useLayoutEffect, useRef, useState } from "../ui.js";

const MOST_SCALE = 16; // screen pixels for one of the picture's
const LEAST_SCALE = 0.05;
const ZOOM_STEP = 1.6;
const FILL = 0.8; // of the easel, which the figure takes at first
const LABEL =
  "The picture. The arrow keys move the brush, Space paints a dot, and plus and minus zoom.";

/**
 * `size` is in screen pixels, so the brush gets finer as the picture is enlarged.
 * @param {{ painting: import("./painting.js").Painting, ghost?: string, tool: string, size: number, onPaint: () => void }} props
 */
export function Easel({ painting, ghost, tool, size, onPaint }) {
  const node = useRef(/** @type {HTMLElement | null} */ (null));
  const view = useRef({ x: 0, y: 0, scale: 1 }).current;
  const hand = useRef({
    held: /** @type {Map<number, number[]>} */ (new Map()),
    paints: false,
  }).current;
  const [tip, setTip] = useState(/** @type {number[] | null} */ (null));
  const [, redraw] = useState({});
  const box = () => present(node.current).getBoundingClientRect();
  const middle = () => [box().width / 2, box().height / 2];
  /** @param {MouseEvent} event */
  const placeOf = ({ clientX, clientY }) => [clientX - box().left, clientY - box().top];
  /** @param {number[]} place */
  const inPicture = ([x, y]) => [(x - view.x) / view.scale, (y - view.y) / view.scale];

  /**
   * Brings a point of the picture to a place on the easel.
   * @param {number[]} point
   * @param {number[]} place
   */
  function put(point, place, scale = view.scale) {
    view.scale = Math.min(Math.max(scale, LEAST_SCALE), MOST_SCALE);
    [view.x, view.y] = place.map((each, axis) => each - point[axis] * view.scale);
    redraw({});
  }
  /** @param {number} by */
  const zoom = (by, place = middle()) => put(inPicture(place), place, view.scale * by);
  function fit() {
    const [left, top, width, height] = painting.figure();
    const scale = FILL * Math.min(box().width / width, box().height / height);
    put([left + width / 2, top + height / 2], middle(), scale);
  }
  useLayoutEffect(() => {
    node.current?.querySelector(".sheet-of-paint")?.append(painting.canvas);
    fit();
  }, [painting]);

  /** @param {number[]} place */
  function begin(place) {
    painting.begin({ tool, width: size / view.scale, points: [inPicture(place)] });
    onPaint();
  }

  /** @param {PointerEvent} event */
  function press(event) {
    node.current?.setPointerCapture(event.pointerId);
    hand.held.set(event.pointerId, placeOf(event));
    if (hand.paints) {
      painting.abandon();
      onPaint();
    }
    hand.paints = hand.held.size === 1 && tool !== "move" && !event.button;
    if (hand.paints) begin(placeOf(event));
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const [from, to] = [hand.held.get(event.pointerId), placeOf(event)];
    setTip(to);
    if (!from) return;
    const other = [...hand.held].find(([id]) => id !== event.pointerId)?.[1];
    hand.held.set(event.pointerId, to);
    if (hand.paints) painting.extend(inPicture(to));
    else if (other) {
      /** @param {number[]} place */
      const gap = ([x, y]) => Math.hypot(x - other[0], y - other[1]) || 1;
      /** @param {number[]} place */
      const between = (place) => place.map((each, axis) => (each + other[axis]) / 2);
      put(inPicture(between(from)), between(to), (view.scale * gap(to)) / gap(from));
    } else put(inPicture(from), to);
  }

  /** @param {PointerEvent} event */
  function release({ pointerId }) {
    hand.held.delete(pointerId);
    hand.paints = false;
  }

  /** @param {WheelEvent} event */
  function wheel(event) {
    event.preventDefault();
    zoom(ZOOM_STEP ** Math.max(-0.5, Math.min(0.5, -event.deltaY / 100)), placeOf(event));
  }

  /** @param {KeyboardEvent} event */
  function key(event) {
    if (event.ctrlKey || event.metaKey) return;
    const [step, place] = [stepOf(event), tip ?? middle()];
    if (step) {
      const next = place.map((each, axis) => each + (step[axis] * size) / 2);
      const isInside = next.every((each, axis) => each > 0 && each < 2 * middle()[axis]);
      if (isInside && tool !== "move") setTip(next);
      else put(inPicture(next), place);
    } else if (event.key === " " && tool !== "move") begin(place);
    else if ("+=-".includes(event.key)) zoom(event.key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP, place);
    else return;
    event.preventDefault();
  }

  const { width, height } = painting.canvas;
  const sheet = {
    width: `${width}px`,
    height: `${height}px`,
    transform: `translate(${view.x}px, ${view.y}px) scale(${view.scale})`,
  };
  const ring = tip && { left: `${tip[0]}px`, top: `${tip[1]}px`, width: `${size}px` };
  return html`<div class="easel-frame">
    <div class="easel" data-tool=${tool} ref=${node} tabindex="0" role="application" aria-label=${LABEL}
        onPointerDown=${press} onPointerMove=${move} onPointerUp=${release} onPointerCancel=${release}
        onPointerLeave=${() => setTip(null)} onWheel=${wheel} onKeyDown=${key}
        onContextMenu=${(/** @type {Event} */ event) => event.preventDefault()}>
      <div class="sheet-of-paint" style=${sheet}>${ghost && html`<img alt="" src=${ghost} />`}</div>
      ${ring && tool !== "move" && html`<span class="brush-tip" style=${ring} />`}
    </div>
    <div class="line">
      <button type="button" class="plain" aria-label="Zoom out" onClick=${() => zoom(1 / ZOOM_STEP)}>−</button>
      <button type="button" class="plain" aria-label="Zoom in" onClick=${() => zoom(ZOOM_STEP)}>+</button>
      <button type="button" class="plain" onClick=${fit}>Fit</button>
    </div>
  </div>`;
}
