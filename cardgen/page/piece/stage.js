// One side of a piece, large, with all that can be done on it.

import { draft, form } from "../edit/session.js";
import { html, present, useRef } from "../ui.js";
import { Face } from "../views/face.js";
import { CropHandle, CropPreview, useFraming, ZoomSlider } from "./crop.js";
import { canMove } from "./framing.js";
import { Parts } from "./parts.js";
import { TargetHandle } from "./target.js";

/** @import { Side } from "./sides.js" */

const [WIDEST, TALLEST] = [285, 340]; // points, as shown
const MOST_SCALE = 2;

/**
 * The children stand beside the slider.
 * @param {{ side: Side, children?: unknown }} props
 */
export function Stage({ side, children }) {
  const { piece, id, label, map, isOld } = side;
  const { width, height, bleed } = piece.shape;
  const isFixed = Boolean(present(form.value).read_only);
  const { parts = [], crops = [], targets = [] } = map ?? {};
  const [movable, points] = isFixed ? [[], []] : [crops, targets];
  const crop = movable.at(-1); // A standee's front is painted after its back.
  const framer = useFraming(crop);
  // The form may name a file that is only half typed, so this is the art that was last printed.
  const art = useRef("");
  if (!isOld) art.current = String(draft.value?.given.art ?? "");
  const hints = [
    crop && (canMove(crop, framer.now) ? "Drag the art to move it." : "Zoom in to move the art."),
    points.length > 0 && "Drag the ring to place the target point.",
    parts.length > 0 && "Click a name, a stat or a text to change it.",
  ];
  const scale = Math.min(MOST_SCALE, WIDEST / width, TALLEST / height);
  return html`
    <div id="large" class="faces ${isOld ? "old" : ""}">
      <${Face} piece=${piece} id=${id} label=${label} scale=${scale}>
        <svg class="work" viewBox="0 0 ${width + 2 * bleed} ${height + 2 * bleed}">
          <g>${movable.map(
            (each) =>
              html`<${CropHandle} crop=${each} framer=${framer} isInTabOrder=${each === crop} />`,
          )}</g>
          <g><${Parts} parts=${parts} /></g>
          <g>${points.map((each) => html`<${TargetHandle} target=${each} />`)}</g>
          <g>${movable.map(
            (each) => html`<${CropPreview} crop=${each} framer=${framer} art=${art.current} />`,
          )}</g>
        </svg>
      <//>
    </div>
    <div class="under">${children}${crop && html`<${ZoomSlider} framer=${framer} />`}</div>
    <p class="how">${hints.filter(Boolean).join(" ")}</p>`;
}
