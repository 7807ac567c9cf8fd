// The map as the painter shows it at once. The server's picture of the print follows.

import { draft, form } from "../edit/session.js";
import { textOf } from "../form/binding.js";
import { about, keyed } from "../shell/server.js";
import { html, present } from "../ui.js";
import { between, columnName } from "./geometry.js";
import { isOn } from "./legend.js";
import { placesIn } from "./names.js";
import { LINE_KINDS } from "./plan.js";
import { shownPlan } from "./state.js";

/** @import { Geometry } from "./geometry.js" */

/** @param {number[][]} points */
export const through = (points) =>
  `M${points.map((point) => point.map((each) => each.toFixed(3))).join("L")}`;

/**
 * @param {Geometry} shape
 * @param {MapPlace[]} places
 */
export const cellsPath = (shape, places) =>
  places.map((place) => `${through(shape.corners(place))}Z`).join("");

/**
 * A ramp is an arrow that points uphill.
 * @param {import("./plan.js").Plan} plan
 * @param {MapEdge} edge
 */
function rampPath(plan, edge) {
  const [low, high] = edge
    .toSorted((one, other) => plan.level(one) - plan.level(other))
    .map((place) => plan.shape.centre(place));
  const [tip, [left, right]] = [between(low, high, 0.8), plan.shape.ends(edge)];
  const head = [between(left, right, 0.25), tip, between(left, right, 0.75)];
  return through([between(low, high, 0.2), tip]) + through(head);
}

export function Drawing() {
  const plan = present(shownPlan.value);
  const { shape, legend } = plan;
  const { set, at } = present(form.value);
  const art = textOf(draft.value?.given.art);
  const cells = shape.places().filter((place) => plan.meaning(place)?.terrain !== "");
  /** @param {(place: MapPlace) => unknown} test */
  const where = (test) => cellsPath(shape, cells.filter(test));
  /** @param {MapEdge[]} edges */
  const lines = (edges) => edges.map((edge) => through(shape.ends(edge))).join("");
  /** @param {(place: MapPlace) => boolean} test */
  const round = (test) => lines(shape.outline(cells.filter(test)));
  const steps = cells
    .flatMap((place) => shape.edges(place))
    .filter(([one, other]) => shape.has(other) && plan.level(one) > plan.level(other));
  const said = (draft.value?.faults ?? []).flatMap(({ message }) => placesIn(message));
  const named = new Set(said.map(String));
  /** @param {MapPlace} place */
  const marks = (place) => {
    const [[x, y], meaning, level] = [shape.centre(place), plan.meaning(place), plan.level(place)];
    const isPlain = meaning?.terrain === legend.plain;
    const letter = isPlain ? plan.isStart(place) && "S" : (plan.letter(place) ?? "?");
    return [
      letter && html`<text x=${level === 1 ? x : x - 0.14} y=${y}>${letter}</text>`,
      level !== 1 && html`<text class="level" x=${letter ? x + 0.24 : x} y=${y}>${level}</text>`,
    ];
  };
  return html`<g class=${art ? "traced" : ""}>
    <path class="ground" d=${where(() => true)} />
    ${art && html`<image width=${shape.width} height=${shape.height} preserveAspectRatio="xMidYMid ${plan.values.fit === "contain" ? "meet" : "slice"}" href=${keyed(`/edit/picture?${about({ set, at }, { art })}`)} />`}
    ${legend.terrains.map(
      ({ key, color }) =>
        key !== legend.plain &&
        html`<path class="terrain" fill=${color} d=${where((place) => plan.meaning(place)?.terrain === key)} />`,
    )}
    <path class="start" d=${where((place) => plan.isStart(place))} />
    <path class="cells" d=${cellsPath(shape, cells)} />
    <path class="indoors" d=${round((place) => isOn(plan.meaning(place)?.indoors))} />
    <path class="start-line" d=${round((place) => plan.isStart(place))} />
    <path class="step" d=${lines(steps)} />
    <g class="letters">${cells.flatMap(marks).filter(Boolean)}</g>
    ${LINE_KINDS.map((kind) => {
      const edges = plan.lines(kind);
      const d = kind === "ramps" ? edges.map((e) => rampPath(plan, e)).join("") : lines(edges);
      return html`<path class="drawn-line ${kind}" d=${d} /><path class="inner ${kind}" d=${d} />`;
    })}
    <path class="faulty" d=${where((place) => !plan.meaning(place) || named.has(String(place)))} />
    <g class="rulers">
      ${Array.from({ length: shape.columns }, (_, column) => html`<text x=${column + 0.5} y="-0.45">${columnName(column)}</text>`)}
      ${Array.from({ length: shape.rows }, (_, row) => html`<text x="-0.5" y=${shape.centre([0, row])[1]}>${row + 1}</text>`)}
    </g>
  </g>`;
}
