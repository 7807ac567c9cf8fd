// Squares and hexes, as in model/maps.py. A cell is one unit wide.

export const SIDES = {
  squares: ["top", "right", "bottom", "left"],
  hexes: ["top-right", "right", "bottom-right", "bottom-left", "left", "top-left"],
};
/** @param {string} text */
const pairs = (text) => text.split(" ").map((pair) => pair.split(",").map(Number));
const SQUARE_STEPS = pairs("0,-1 1,0 0,1 -1,0");
const HEX_STEPS = [pairs("0,-1 1,0 0,1 -1,1 -1,0 -1,-1"), pairs("1,-1 1,0 1,1 0,1 -1,0 0,-1")];
const CORNERS = {
  squares: pairs("-1,-1 1,-1 1,1 -1,1"),
  hexes: pairs("0,-2 1,-1 1,1 0,2 -1,1 -1,-1"),
};

/**
 * @param {number} column
 * @returns {string}
 */
export const columnName = (column) =>
  (column < 26 ? "" : columnName(Math.floor(column / 26) - 1)) +
  String.fromCharCode(65 + (column % 26));

/** @param {MapPlace} place */
export const placeName = ([column, row]) => `${columnName(column)}${row + 1}`;

/**
 * @param {string} name
 * @returns {MapPlace}
 */
export function placeNamed(name) {
  const letters = [...name.toUpperCase().replace(/[^A-Z]/g, "")];
  const column = letters.reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return [column - 1, Number(name.replace(/\D/g, "")) - 1];
}

/** @param {MapEdge} edge */
export const edgeKey = (edge) => edge.map(String).sort().join(" ");

/**
 * @param {number[]} one
 * @param {number[]} other
 */
export const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

/**
 * @param {number[]} from
 * @param {number[]} to
 */
export const between = (from, to, share = 0.5) =>
  from.map((each, axis) => each + (to[axis] - each) * share);

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => number} measure
 */
export const least = (items, measure) =>
  items.reduce((best, item) => (measure(item) < measure(best) ? item : best));

/**
 * In reading order.
 * @param {MapPlace} one
 * @param {MapPlace} other
 */
export function rectangle(one, other) {
  /** @type {MapPlace[]} */
  const places = [];
  for (let row = Math.min(one[1], other[1]); row <= Math.max(one[1], other[1]); row++)
    for (let column = Math.min(one[0], other[0]); column <= Math.max(one[0], other[0]); column++)
      places.push([column, row]);
  return places;
}

export class Geometry {
  /**
   * @param {MapGrid} grid
   * @param {number} columns
   * @param {number} rows
   */
  constructor(grid, columns, rows) {
    this.grid = grid;
    this.columns = columns;
    this.rows = rows;
    this.isHex = grid === "hexes";
    this.rowStep = this.isHex ? Math.sqrt(3) / 2 : 1;
    this.width = columns + (this.isHex && rows > 1 ? 0.5 : 0);
    this.height = this.rowStep * (rows + (this.isHex ? 1 / 3 : 0));
  }

  places() {
    return this.rows ? rectangle([0, 0], [this.columns - 1, this.rows - 1]) : [];
  }

  /** @param {MapPlace} place */
  has([column, row]) {
    return column >= 0 && row >= 0 && column < this.columns && row < this.rows;
  }

  /** @param {MapPlace} place */
  centre([column, row]) {
    return this.isHex
      ? [column + 0.5 + (row & 1) / 2, (row + 2 / 3) * this.rowStep]
      : [column + 0.5, row + 0.5];
  }

  /** @param {MapPlace} place */
  corners(place) {
    const [[x, y], down] = [this.centre(place), this.isHex ? this.rowStep / 3 : 0.5];
    return CORNERS[this.grid].map(([dx, dy]) => [x + dx / 2, y + dy * down]);
  }

  /**
   * In the order of SIDES, also off the map.
   * @param {MapPlace} place
   * @returns {MapPlace[]}
   */
  neighbours([column, row]) {
    const steps = this.isHex ? HEX_STEPS[row & 1] : SQUARE_STEPS;
    return steps.map(([dx, dy]) => [column + dx, row + dy]);
  }

  /**
   * @param {MapPlace} place
   * @returns {MapEdge[]}
   */
  edges(place) {
    return this.neighbours(place).map((other) => [place, other]);
  }

  /**
   * Which side of its first place an edge is, or -1 if its places do not touch.
   * @param {MapEdge} edge
   */
  side([one, other]) {
    return this.neighbours(one).findIndex((each) => String(each) === String(other));
  }

  /** @param {MapEdge} edge */
  ends(edge) {
    const [corners, side] = [this.corners(edge[0]), this.side(edge)];
    return [corners[side], corners[(side + 1) % corners.length]];
  }

  /**
   * The nearest place on the map.
   * @param {number[]} point
   */
  placeAt(point) {
    const near = this.within([Math.floor(point[0]), Math.floor(point[1] / this.rowStep)]);
    const places = [near, ...this.neighbours(near).filter((each) => this.has(each))];
    return least(places, (each) => distance(this.centre(each), point));
  }

  /**
   * @param {number[]} place
   * @returns {MapPlace}
   */
  within([column, row]) {
    return [
      Math.max(0, Math.min(column, this.columns - 1)),
      Math.max(0, Math.min(row, this.rows - 1)),
    ];
  }

  /** @param {number[]} point */
  edgeAt(point) {
    return least(this.edges(this.placeAt(point)), ([one, other]) =>
      distance(between(this.centre(one), this.centre(other)), point),
    );
  }

  /** @param {number[]} point */
  cornerAt(point) {
    return least(this.corners(this.placeAt(point)), (corner) => distance(corner, point));
  }

  /**
   * The edges round these places.
   * @param {MapPlace[]} places
   */
  outline(places) {
    const inside = new Set(places.map(String));
    return places
      .flatMap((place) => this.edges(place))
      .filter(([, other]) => !inside.has(String(other)));
  }
}
