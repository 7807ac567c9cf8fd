// The designer's stage: the true print, large, under the boxes that make it.

import { html, IconButton, sentence, useLayoutEffect, useRef, useState } from "../ui.js";
import { Face } from "../views/face.js";
import { Arranging } from "./arranging.js";
import { carried } from "./dropping.js";
import { Overlay } from "./handles.js";
import { cancelGesture, hovered, isDragging, isSnapping, pointerHandlers } from "./pointer.js";
import { chosenBoxes, describe, piece } from "./spots.js";
import { fitStage, hasGuides, onStageKey, StageKeys, toggle, zoom, zoomBy } from "./stage_keys.js";
import { boxes, drawn, faultsOf, selection, side } from "./state.js";

const MARGIN = 30; // pixels round the bleed, for the handles
const LIFE_SIZE = 96 / 72; // pixels in a point

/** @param {{ label: string, flag: { value: boolean } }} props */
const Switch = ({ label, flag }) =>
  html`<label class="stage-switch">
    <input type="checkbox" checked=${flag.value} onChange=${() => toggle(flag)} />${label}
  </label>`;

function Status() {
  const fault = selection.value.flatMap(faultsOf).at(0);
  const hint = boxes.value.length
    ? "Drag a field onto the piece. Click a box to select it, and again for the one under it."
    : "Drop a picture here as the frame, or drag a field onto the piece.";
  const words =
    (fault && sentence(fault.message).replaceAll("`", "")) || describe(chosenBoxes.value);
  return html`<p id="stage-status" class=${fault ? "faulty" : ""}
    aria-live=${isDragging.value ? "off" : "polite"}>${words || hint}</p>`;
}

function Carried() {
  if (!carried.value) return null;
  const { label, x, y } = carried.value;
  return html`<span class="stage-carried" style=${{ left: `${x}px`, top: `${y}px` }}>${label}</span>`;
}

/** @param {{ shown: Piece, scale: number }} props The scale is pixels in a point. */
function Board({ shown, scale }) {
  const { width, height, bleed } = shown.shape;
  const edge = bleed + MARGIN / scale;
  const [across, down] = [width + 2 * edge, height + 2 * edge];
  const size = { width: `${across * scale}px`, height: `${down * scale}px` };
  const last = selection.value.at(-1);
  // At this size the screen's own pixels are enough, and fewer are drawn sooner.
  const sharpness = (scale / LIFE_SIZE) * Math.min(1, devicePixelRatio / 1.5);
  return html`<div class="stage-board ${hasGuides.value ? "guides" : ""}"
    style=${{ ...size, "--scale": `${scale}px` }}>
    <${Face} piece=${shown} id=${drawn.value?.face} label=${side.value} scale=${sharpness} />
    <svg id="stage-boxes" class=${hovered.value === undefined ? "" : "movable"} tabindex="0"
      viewBox="${-edge} ${-edge} ${across} ${down}" role="listbox" aria-multiselectable="true"
      aria-label="Boxes on the piece" aria-describedby="stage-keys"
      aria-activedescendant=${last === undefined ? undefined : `stage-box-${last}`}
      onKeyDown=${onStageKey} ...${pointerHandlers}>
      <${Overlay} pixel=${1 / scale} />
    </svg>
  </div>`;
}

/** @param {WheelEvent} event */
function onWheel(event) {
  if (!event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  zoomBy(-Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY) / 40, 0.5));
}

export function Stage() {
  const view = useRef(/** @type {HTMLElement | null} */ (null));
  const [[wide, tall], setRoom] = useState([0, 0]);
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (view.current);
    const watcher = new ResizeObserver(() => setRoom([element.offsetWidth, element.offsetHeight]));
    watcher.observe(element, { box: "border-box" });
    return () => {
      watcher.disconnect();
      cancelGesture();
    };
  }, []);
  // A zoom keeps the selected box in the middle, or else the piece.
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (view.current);
    const subject = element.querySelector(".chosen") ?? element.querySelector(".face");
    if (!subject) return;
    const [own, its] = [element, subject].map((each) => each.getBoundingClientRect());
    element.scrollBy(
      its.x + its.width / 2 - own.x - own.width / 2,
      its.y + its.height / 2 - own.y - own.height / 2,
    );
  }, [zoom.value]);
  const shown = piece.value;
  const { width = 1, height = 1, bleed = 0 } = shown?.shape ?? {};
  const spare = 2 * MARGIN + 2;
  const fit = Math.min((wide - spare) / (width + 2 * bleed), (tall - spare) / (height + 2 * bleed));
  const scale = Math.max(fit, 0.2) * zoom.value;
  return html`<section id="stage" aria-label="Stage">
    <div class="stage-bar">
      <${Arranging} />
      <div class="stage-group">
        <${Switch} label="Snap" flag=${isSnapping} /><${Switch} label="Guides" flag=${hasGuides} />
      </div>
      <div class="stage-group" role="group" aria-label="Zoom">
        <${IconButton} icon="zoom-out" label="Zoom out" onClick=${() => zoomBy(-1)} />
        <button type="button" class="quiet" title="Zoom to fit" onClick=${fitStage}>
          ${shown ? `${Math.round((100 * scale) / LIFE_SIZE)}%` : "Fit"}
        </button>
        <${IconButton} icon="zoom-in" label="Zoom in" onClick=${() => zoomBy(1)} />
      </div>
    </div>
    <div class="stage-view" ref=${view} onWheel=${onWheel}>
      ${shown && wide > 0 && html`<${Board} shown=${shown} scale=${scale} />`}
    </div>
    <div class="stage-foot"><${Status} /><${StageKeys} /></div>
    <${Carried} />
  </section>`;
}
