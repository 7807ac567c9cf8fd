// What is drawn over the print: the boxes' outlines, the handles and the snap lines.

import { rectangle } from "../piece/gestures.js";
import { html } from "../ui.js";
import { landing } from "./dropping.js";
import { centreOf } from "./geometry.js";
import { titleOf } from "./phrases.js";
import { hovered, marquee, snapLines } from "./pointer.js";
import { heldBoxes, hullOf, stageBoxes } from "./spots.js";
import { faultsOf, selection } from "./state.js";

/** @import { Spot } from "./geometry.js" */
/** @import { StageBox } from "./spots.js" */

const HANDLES = [-1, 0, 1].flatMap((x) => [-1, 0, 1].flatMap((y) => (x || y ? [[x, y]] : [])));
const CURSORS = ["ew", "nwse", "ns", "nesw"];
const [KNOB, STALK, FAR] = [8, 26, 5000]; // pixels

/** @param {Spot} spot */
const turnOf = (spot) => `rotate(${spot.rotate} ${centreOf(spot).join(" ")})`;

/** A line's box has no height, and would not be drawn. @param {Spot} spot */
const sidesOf = ({ x, y, width, height }) => rectangle([x, y, width || 0.01, height || 0.01]);

/** @param {{ spot: Spot, kind: string }} props */
const Outline = ({ spot, kind }) =>
  html`<g class=${kind} transform=${turnOf(spot)}>
    <rect class="stage-halo" ...${sidesOf(spot)} /><rect class="stage-edge" ...${sidesOf(spot)} />
  </g>`;

/** @param {{ each: StageBox, pixel: number }} props */
function BoxMark({ each: { index, box, spot, repeats, isDrawn, isLocked, isWhole }, pixel }) {
  const [faults, isChosen] = [faultsOf(index), selection.value.includes(index)];
  const states = {
    chosen: isChosen,
    hovered: hovered.value === index,
    undrawn: !isDrawn,
    locked: isLocked,
    whole: isWhole,
    faulty: faults.length,
  };
  const classes = Object.entries(states).flatMap(([name, holds]) => (holds ? name : []));
  const label = [titleOf(box), ...faults.map(({ message }) => message)].join(": ");
  return html`<g id="stage-box-${index}" class="stage-box ${classes.join(" ")}" role="option"
    aria-selected=${isChosen} aria-label=${label}>
    <${Outline} spot=${spot} kind="first" />
    ${repeats.map((repeat) => html`<${Outline} spot=${repeat} kind="repeat" />`)}
    ${
      faults.length > 0 &&
      html`<g class="stage-fault" transform="${turnOf(spot)} translate(${spot.x + spot.width} ${spot.y}) scale(${pixel}) translate(-13 13)">
        <title>${label}</title><circle r="9" /><text y="5">!</text>
      </g>`
    }
  </g>`;
}

/** @param {{ pixel: number }} props */
function Handles({ pixel }) {
  const group = heldBoxes.value;
  if (!group.length) return null;
  const hull = hullOf(group);
  const [[x, y], size] = [centreOf(hull), [hull.width, hull.height]];
  /** @param {number} part */
  const isPinned = (part) => group.some(({ pinned }) => pinned[part]);
  /** @param {number[]} handle */
  const works = (handle) =>
    handle.every((way, axis) =>
      way ? !isPinned(axis + 2) && !(way < 0 && isPinned(axis)) : size[axis] > 3 * KNOB * pixel,
    );
  /** @param {number[]} handle */
  function knob(handle) {
    const bearing = (Math.atan2(handle[1], handle[0]) * 180) / Math.PI + hull.rotate;
    const cursor = `${CURSORS[(Math.round(bearing / 45) + 16) % 4]}-resize`;
    // A small box has its handles outside it, so that it can still be picked up.
    const [across, down] = handle.map((way, axis) => way * Math.max(size[axis] / 2 / pixel, 14));
    return html`<g transform="translate(${across} ${down})">
      <rect class="knob" x=${-KNOB / 2} y=${-KNOB / 2} width=${KNOB} height=${KNOB} rx="1.5" />
      <circle class="grip" r="7" data-handle=${String(handle)} style=${{ cursor }} />
    </g>`;
  }
  const top = -Math.max(hull.height / 2 / pixel, 14);
  return html`
    ${group.length > 1 && html`<${Outline} spot=${hull} kind="hull" />`}
    <g class="stage-handles" transform="translate(${x} ${y}) rotate(${hull.rotate}) scale(${pixel})">
      ${
        !isPinned(4) &&
        !group[0].isWhole &&
        html`<path class="stalk" d="M0 ${top}v${-STALK}" />
          <circle class="knob" cy=${top - STALK} r="5" />
          <circle class="grip" cy=${top - STALK} r="9" data-handle="turn" />`
      }
      ${HANDLES.filter(works).map(knob)}
    </g>`;
}

/** @param {{ pixel: number }} props The size of a pixel, in points. */
export const Overlay = ({ pixel }) => html`
  ${stageBoxes.value.map((each) => html`<${BoxMark} key=${each.index} each=${each} pixel=${pixel} />`)}
  <g aria-hidden="true">
    ${snapLines.value.map(
      ({ axis, at }) =>
        html`<path class="snap-line" d=${axis ? `M${-FAR} ${at}H${FAR}` : `M${at} ${-FAR}V${FAR}`} />`,
    )}
    <${Handles} pixel=${pixel} />
    ${marquee.value && html`<${Outline} spot=${marquee.value} kind="sweep" />`}
    ${landing.value && html`<${Outline} spot=${landing.value} kind="landing" />`}
  </g>`;
