// Reads and writes the texts that name places and lines, such as "A1-D2" and "C3-F3 top".

import { edgeKey, placeName, placeNamed, rectangle, SIDES } from "./geometry.js";

/** @import { Geometry } from "./geometry.js" */

const NAME = "[a-z]{1,2}\\d{1,3}";
const RANGE = `(${NAME})(?:\\s*(?:[-–—:/|]|\\.\\.|to|and| )\\s*(${NAME}))?`;
const RUN = new RegExp(`^${RANGE}(?:[ :]+(\\D+))?$`, "i");

/** @param {string} word */
const folded = (word) => word.toLowerCase().replace(/[ _-]/g, "");

/**
 * Every place and rectangle that a text names.
 * @param {string} text
 */
export const placesIn = (text) =>
  [...text.matchAll(new RegExp(`\\b${RANGE}\\b`, "gi"))].flatMap(([, from, to = from]) =>
    rectangle(placeNamed(from), placeNamed(to)),
  );

/**
 * As few rectangles as come easily, each as its first and last place.
 * @param {MapPlace[]} places
 */
function rectangles(places, { across = true, down = true } = {}) {
  const left = new Set(places.map(String));
  const ordered = places.toSorted((one, other) => one[1] - other[1] || one[0] - other[0]);
  return ordered.flatMap((first) => {
    if (!left.has(String(first))) return [];
    let [column, row] = first;
    /** @param {MapPlace} last */
    const isWhole = (last) => rectangle(first, last).every((each) => left.has(String(each)));
    while (across && isWhole([column + 1, row])) column++;
    while (down && isWhole([column, row + 1])) row++;
    const all = rectangle(first, [column, row]);
    for (const each of all) left.delete(String(each));
    return [placeName(first) + (all.length > 1 ? `-${placeName([column, row])}` : "")];
  });
}

/** @param {MapPlace[]} places */
export const areaText = (places) => rectangles(places).join(", ");

/**
 * It gives none for a text that cannot be read.
 * @param {string} text
 * @param {Geometry} shape
 * @param {Record<string, string>} otherSides The other words for a side, such as north.
 * @returns {MapEdge[]}
 */
export function edgesIn(text, shape, otherSides) {
  if (/[,;\n]/.test(text))
    return text.split(/[,;\n]/).flatMap((part) => edgesIn(part, shape, otherSides));
  const [, from, to = from, word = ""] = text.trim().match(RUN) ?? [];
  if (from && !word) {
    /** @type {MapEdge} */
    const edge = [placeNamed(from), placeNamed(to)];
    return shape.side(edge) < 0 ? [] : [edge];
  }
  const side = SIDES[shape.grid].map(folded).indexOf(otherSides[folded(word)] ?? folded(word));
  if (side < 0) return [];
  return rectangle(placeNamed(from), placeNamed(to)).map((place) => shape.edges(place)[side]);
}

/**
 * Straight runs share a text. Each edge is named from a place that `exists`.
 * @param {MapEdge[]} edges
 * @param {Geometry} shape
 * @param {(place: MapPlace) => boolean} exists
 */
export function edgeTexts(edges, shape, exists) {
  const sides = SIDES[shape.grid];
  const named = [...new Map(edges.map((edge) => [edgeKey(edge), edge])).values()].map(
    ([one, other]) => {
      const isFirst = /top|^left/.test(sides[shape.side([one, other])]);
      const keeps = exists(one) === exists(other) ? isFirst : exists(one);
      const isOn = shape.has(keeps ? one : other);
      return /** @type {MapEdge} */ (keeps === isOn ? [one, other] : [other, one]);
    },
  );
  return sides.flatMap((word, side) => {
    const places = named.filter((edge) => shape.side(edge) === side).map(([place]) => place);
    const ways = { across: shape.isHex || side % 2 === 0, down: !shape.isHex && side % 2 === 1 };
    return rectangles(places, ways).map((range) => `${range} ${word}`);
  });
}
