// What a drag paints. Points are in the units of geometry.js.

import { between, distance, least, rectangle } from "./geometry.js";
import { LINE_KINDS } from "./plan.js";

/** @import { Plan } from "./plan.js" */

const STEP = 0.2; // A quick drag is followed in steps this long, so that it skips nothing.
const REACH = { squares: 0.45, hexes: 0.27 }; // how near a corner must be for a line to go to it

/** @param {MapPaint} paint */
export const isLine = ({ kind }) => kind === "unline" || LINE_KINDS.some((each) => each === kind);

/**
 * @param {Plan} plan
 * @param {MapPaint} paint
 * @param {MapEdge[]} edges
 */
export const withLines = (plan, { kind }, edges) =>
  plan.lined(LINE_KINDS.find((each) => each === kind) ?? null, edges);

/**
 * A line goes round the places, and the eraser of lines clears them.
 * @param {Plan} plan
 * @param {MapPaint} paint
 * @param {MapPlace[]} places
 */
export function withPlaces(plan, paint, places) {
  if (!isLine(paint)) return plan.painted(paint, places);
  const { shape } = plan;
  const all = paint.kind === "unline" && places.flatMap((place) => shape.edges(place));
  return withLines(plan, paint, all || shape.outline(places));
}

/**
 * The fields that a drag through these points writes.
 * @param {Plan} plan
 * @param {MapPaint} paint
 * @param {string} tool
 * @param {number[][]} points
 */
export function dragged(plan, paint, tool, points) {
  const { shape } = plan;
  const [first, last] = [points[0], points[points.length - 1]];
  if (tool === "fill") return withPlaces(plan, paint, plan.region(shape.placeAt(first)));
  if (tool === "rectangle")
    return withPlaces(plan, paint, rectangle(shape.placeAt(first), shape.placeAt(last)));
  const path = points.flatMap((point, at) => {
    const from = points[at - 1] ?? point;
    const count = Math.ceil(distance(from, point) / STEP) || 1;
    return Array.from({ length: count }, (_, step) => between(from, point, (step + 1) / count));
  });
  if (isLine(paint)) {
    const [from, to] = [shape.placeAt(first), shape.placeAt(last)];
    const isFromMiddle = distance(first, shape.centre(from)) < 0.35;
    if (paint.kind === "ramps" && isFromMiddle && shape.side([from, to]) >= 0)
      return withLines(plan, paint, [[from, to]]);
    const edges = traced(plan, path);
    // A click, or a drag across a line, means the line nearest to it.
    return withLines(plan, paint, edges.length ? edges : [shape.edgeAt(between(first, last))]);
  }
  const places = path.map((point) => shape.placeAt(point));
  return plan.painted(paint, [...new Map(places.map((each) => [String(each), each])).values()]);
}

/**
 * The grid lines along a path, from corner to corner. Going back takes a line back.
 * @param {Plan} plan
 * @param {number[][]} path
 */
function traced({ shape }, path) {
  const corners = [shape.cornerAt(path[0])];
  /** @type {MapEdge[]} */
  const edges = [];
  if (path.every((point) => distance(point, path[0]) < 2 * STEP)) return edges;
  for (const [at, point] of path.entries()) {
    const goal = shape.cornerAt(point);
    if (distance(goal, point) > REACH[shape.grid] && at < path.length - 1) continue;
    for (let here = corners[corners.length - 1]; distance(here, goal) > 0.01; ) {
      const near = shape.placeAt(here);
      const ways = [near, ...shape.neighbours(near)]
        .filter((place) => shape.has(place))
        .flatMap((place) => shape.edges(place))
        .flatMap((edge) => {
          const ends = shape.ends(edge);
          const from = ends.findIndex((end) => distance(end, here) < 0.01);
          return from < 0 ? [] : [{ edge, to: ends[1 - from] }];
        });
      const { edge, to } = least(ways, (way) => distance(way.to, goal));
      if (distance(to, goal) >= distance(here, goal)) break;
      const isBack = corners.length > 1 && distance(to, corners[corners.length - 2]) < 0.01;
      for (const list of isBack ? [corners, edges] : []) list.pop();
      if (!isBack) {
        corners.push(to);
        edges.push(edge);
      }
      here = to;
    }
  }
  return edges;
}
