// Takes the pointer and the keys on the map.

import { complain } from "../shell/notices.js";
import { html, messageOf, present, signal, useEffect, useRef } from "../ui.js";
import { cellsPath, Drawing, through } from "./drawing.js";
import { placeName, rectangle, SIDES } from "./geometry.js";
import { commit, paint, plan, stroke, tool } from "./state.js";
import { dragged, isLine, withLines, withPlaces } from "./strokes.js";

/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const MARGIN = [1, 0.9, 0.2]; // on the left, at the top, and on the other sides

/** Where the pointer or the keys are. The side is the one that a line would go on. */
const cursor = signal(/** @type {{ place: MapPlace, side: number } | null} */ (null));

function cursorNow() {
  const { shape } = present(plan.value);
  const { place = [0, 0], side = 0 } = cursor.value ?? {};
  return { place: shape.within(place), side: side % SIDES[shape.grid].length };
}

const isOnLines = () => isLine(paint.value) && tool.value === "brush";

function Cursor() {
  if (!cursor.value) return null;
  const [{ shape }, { place, side }] = [present(plan.value), cursorNow()];
  const d = isOnLines() ? through(shape.ends(shape.edges(place)[side])) : cellsPath(shape, [place]);
  return html`<path class="cursor" d=${d} />`;
}

/** Says what is under the cursor, or else how to paint. */
export function Whereabouts() {
  const now = present(plan.value);
  const { place, side } = cursorNow();
  const terrain = now.meaning(place)?.terrain;
  const parts = [
    placeName(place) + (isOnLines() ? ` ${SIDES[now.shape.grid][side]}` : ""),
    terrain ? now.legend.terrain(terrain)?.name : terrain === "" ? "Gap" : "Unknown letter",
    now.level(place) !== 1 && `level ${now.level(place)}`,
    now.isStart(place) && "starting area",
  ];
  const how = isOnLines() ? "Drag along the grid lines." : "Choose a paint, and drag on the map.";
  return html`<p class="aside" id="whereabouts" aria-live="polite">${cursor.value ? parts.filter(Boolean).join(" · ") : how}</p>`;
}

/** @param {() => FormValues} work */
function show(work) {
  try {
    stroke.value = work();
  } catch (failure) {
    complain(messageOf(failure));
  }
}

/** @param {{ zoom: number }} props */
export function Easel({ zoom }) {
  const { shape } = present(plan.value);
  const svg = useRef(/** @type {SVGSVGElement | null} */ (null));
  const drag = useRef(/** @type {{ id: number, points: number[][] } | null} */ (null));
  /** The first corner of a rectangle that is made with the keys. */
  const anchor = useRef(/** @type {MapPlace | null} */ (null));

  function cancel() {
    drag.current = anchor.current = stroke.value = null;
  }
  useEffect(() => cancel, []);

  /** @param {PointerEvent} event */
  function pointOf({ clientX, clientY }) {
    const matrix = svg.current?.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(matrix);
    return [x, y];
  }

  /** @param {number[]} point */
  const isOnMap = ([x, y]) =>
    x > -0.4 && y > -0.4 && x < shape.width + 0.4 && y < shape.height + 0.4;

  /** @param {PointerEvent} event */
  function press(event) {
    if (event.button || drag.current || !isOnMap(pointOf(event))) return;
    svg.current?.setPointerCapture(event.pointerId);
    drag.current = { id: event.pointerId, points: [] };
    move(event);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const [point, held] = [pointOf(event), drag.current];
    const edge = shape.edgeAt(point);
    cursor.value = isOnMap(point) ? { place: edge[0], side: shape.side(edge) } : null;
    if (held?.id !== event.pointerId) return;
    held.points.push(point);
    show(() => dragged(present(plan.peek()), paint.peek(), tool.peek(), held.points));
  }

  /** @param {PointerEvent} event */
  function release(event) {
    if (drag.current?.id !== event.pointerId) return;
    move(event); // The map may have changed under the stroke.
    drag.current = null;
    commit(stroke.peek());
  }

  function paintAtCursor() {
    const [now, { place, side }] = [present(plan.peek()), cursorNow()];
    const places =
      tool.peek() === "fill" ? now.region(place) : rectangle(anchor.current ?? place, place);
    show(() =>
      isOnLines()
        ? withLines(now, paint.peek(), [shape.edges(place)[side]])
        : withPlaces(now, paint.peek(), places),
    );
  }

  /** @param {KeyboardEvent} event */
  function key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [{ place, side }, step] = [cursorNow(), ARROWS[event.key]];
    if (step) {
      cursor.value = { place: shape.within([place[0] + step[0], place[1] + step[1]]), side };
      if (anchor.current) paintAtCursor();
    } else if (event.key === " " || event.key === "Enter") {
      cursor.value = { place, side };
      const begins = tool.peek() === "rectangle" && !anchor.current;
      paintAtCursor();
      anchor.current = begins ? place : null;
      if (!begins) commit(stroke.peek());
    } else if (event.key.toLowerCase() === "t") cursor.value = { place, side: side + 1 };
    else if (event.key === "Escape") cancel();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  const [left, top, rest] = MARGIN;
  return html`<svg id="easel" ref=${svg} tabindex="0" role="application"
      aria-label="The map. The arrow keys move, Space paints, and T turns to the next side for a wall."
      viewBox=${[-left, -top, shape.width + left + rest, shape.height + top + rest].join(" ")}
      style=${{ width: `${100 * zoom}%`, height: `${100 * zoom}%` }}
      onPointerDown=${press} onPointerMove=${move} onPointerUp=${release} onPointerCancel=${cancel}
      onPointerLeave=${() => (cursor.value = null)} onKeyDown=${key}
      onBlur=${() => anchor.current && cancel()}>
    <${Drawing} /><${Cursor} />
  </svg>`;
}
