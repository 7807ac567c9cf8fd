// A map's values, read so that they can be painted on. Only what a change touches is written anew.

import { listOf, textOf } from "../form/binding.js";
import { readBlock, resizedBlock, writeBlock } from "./blocks.js";
import { edgeKey, Geometry, placeName } from "./geometry.js";
import { isOn, Legend } from "./legend.js";
import { areaText, edgesIn, edgeTexts, placesIn } from "./names.js";

/** @type {MapLineKind[]} */
export const LINE_KINDS = ["walls", "windows", "doors", "ramps"];
const GROUND = ".";

export class Plan {
  /**
   * @param {MapGame} game
   * @param {FormValues} values
   */
  constructor(game, values) {
    this.game = game;
    this.values = values;
    this.legend = new Legend(game, values.legend);
    this.rows = readBlock(textOf(values.plan));
    this.levels = readBlock(textOf(values.levels));
    this.used = new Set(this.rows.flatMap(({ letters }) => letters));
    const columns = Math.max(0, ...this.rows.map(({ letters }) => letters.length));
    const grid = values.grid ? (/^hex/i.test(textOf(values.grid)) ? "hexes" : "squares") : null;
    this.shape = new Geometry(grid ?? game.grid, columns, this.rows.length);
    // The rows of hexes that lie to the right may all be one shorter.
    for (const block of this.shape.isHex ? [this.rows, this.levels] : [])
      if (block.every(({ letters }, row) => letters.length === columns - (row % 2)))
        for (const row of block.filter(({ letters }) => letters.length < columns)) {
          row.letters.push("-");
          row.gaps.splice(-1, 1, block[0].gaps[0], "");
        }
    this.started = new Set(this.#texts("starts").flatMap((text) => placesIn(text).map(String)));
  }

  /** @param {string} name */
  #texts(name) {
    return listOf(this.values[name]).map(textOf).filter(Boolean);
  }

  /** @param {MapPlace} place */
  letter([column, row]) {
    return this.rows[row]?.letters[column];
  }

  /**
   * There is none for an unknown letter, or past the end of a short row.
   * @param {MapPlace} place
   */
  meaning(place) {
    return this.legend.meanings.get(this.letter(place));
  }

  /** @param {MapPlace} place */
  level(place) {
    const digit = Number.parseInt(this.levels[place[1]]?.letters[place[0]] ?? GROUND, 36);
    return Number.isNaN(digit) ? Number(this.meaning(place)?.level || 1) : digit;
  }

  /** @param {MapPlace} place */
  isStart(place) {
    return isOn(this.meaning(place)?.start) || this.started.has(String(place));
  }

  /** @param {MapLineKind} kind */
  lines(kind) {
    return this.#texts(kind).flatMap((text) => edgesIn(text, this.shape, this.game.sides));
  }

  /**
   * The places of one terrain and level that can be reached from here, with no wall between.
   * @param {MapPlace} from
   */
  region(from) {
    const walls = LINE_KINDS.slice(0, 3).flatMap((kind) => this.lines(kind).map(edgeKey));
    /** @param {MapPlace} place */
    const look = (place) =>
      String([this.meaning(place)?.terrain, this.level(place), this.isStart(place)]);
    const [closed, found] = [new Set(walls), new Map([[String(from), from]])];
    for (const place of found.values())
      for (const edge of this.shape.edges(place))
        if (this.shape.has(edge[1]) && !closed.has(edgeKey(edge)) && look(edge[1]) === look(from))
          found.set(String(edge[1]), edge[1]);
    return [...found.values()];
  }

  /**
   * Each change gives the fields to write, and leaves this plan as it is.
   * @param {MapPaint} paint
   * @param {MapPlace[]} places
   * @returns {FormValues}
   */
  painted({ kind, value = "" }, places) {
    const legend = new Legend(this.game, this.values.legend);
    const ground = legend.letterFor({ terrain: legend.plain }, this.used);
    const rows = resizedBlock(this.rows, this.shape, ground);
    const levels = resizedBlock(
      this.levels.length ? this.levels : this.#flat(),
      this.shape,
      GROUND,
    );
    const flat = levels.flatMap(({ letters }) => letters).find((each) => /[.1]/.test(each));
    const clears = kind === "erase" || (kind === "terrain" && !value);
    /** @type {Record<string, Partial<MapMeaning>>} */
    const changes = {
      terrain: { terrain: value },
      level: { level: "" },
      start: { start: "true" },
      indoors: { indoors: "true" },
      erase: { terrain: legend.plain, start: "", level: "", indoors: "", label: "" },
    };
    let isRaised = false;
    for (const place of places) {
      const [[column, row], before] = [place, this.meaning(place) ?? { terrain: legend.plain }];
      const after = { ...before, ...changes[kind] };
      if (!(before.terrain || after.terrain) || (kind === "start" && this.isStart(place))) continue;
      const isSame = Object.entries(after).every(
        ([name, each]) => (each || "") === (before[/** @type {"level"} */ (name)] || ""),
      );
      if (!(isSame && this.meaning(place)))
        rows[row].letters[column] = legend.letterFor(after, this.used);
      const level = clears ? 1 : Number(value);
      if ((kind === "level" || clears) && (level !== this.level(place) || before.level)) {
        levels[row].letters[column] = level === 1 ? (flat ?? GROUND) : level.toString(36);
        isRaised = true;
      }
    }
    const gone = new Set(clears ? places.map(String) : []);
    const isFlat = levels.every(({ letters }) => letters.every((each) => each === GROUND));
    return {
      plan: writeBlock(rows),
      ...(isRaised && { levels: isFlat ? "" : writeBlock(levels) }),
      ...(legend.isChanged && { legend: legend.items }),
      starts: this.#starts((place) => (gone.has(String(place)) ? [] : [place])),
    };
  }

  /** Its lines, with each straight run in one text. */
  joined() {
    const texts = LINE_KINDS.map((kind) => [
      kind,
      this.#written(kind, this.lines(kind), this.shape, (place) => this.shape.has(place)),
    ]);
    return /** @type {FormValues} */ (Object.fromEntries(texts));
  }

  /** A block of levels that is spaced as the plan is. */
  #flat() {
    return this.rows.map((row) => ({ ...row, letters: row.letters.map(() => GROUND) }));
  }

  /** @param {(place: MapPlace) => MapPlace[]} change */
  #starts(change) {
    return this.#texts("starts").flatMap((text) => {
      const [before, after] = [placesIn(text), placesIn(text).flatMap(change)];
      return String(before) === String(after) ? [text] : after.length ? [areaText(after)] : [];
    });
  }

  /**
   * @param {MapLineKind} kind
   * @param {MapEdge[]} edges
   * @param {Geometry} shape
   * @param {(place: MapPlace) => boolean} exists
   */
  #written(kind, edges, shape, exists) {
    const touching = edges.filter((edge) => shape.side(edge) >= 0 && edge.some(exists));
    if (kind !== "ramps") return edgeTexts(touching, shape, exists);
    return touching.filter((edge) => edge.every(exists)).map((e) => e.map(placeName).join("-"));
  }

  /**
   * A line takes the place of any other on its edge. With no kind, the edges are cleared.
   * @param {MapLineKind | null} kind
   * @param {MapEdge[]} edges
   * @returns {FormValues}
   */
  lined(kind, edges) {
    const drawn = new Map(edges.map((edge) => [edgeKey(edge), edge]));
    /** @param {MapPlace} place */
    const exists = (place) => this.shape.has(place) && this.meaning(place)?.terrain !== "";
    /** @param {MapLineKind} each */
    const texts = (each) => {
      if (each === kind) {
        const known = new Set(this.lines(each).map(edgeKey));
        const added = [...drawn].filter(([key]) => !known.has(key)).map(([, edge]) => edge);
        return [...this.#texts(each), ...this.#written(each, added, this.shape, exists)];
      }
      return this.#texts(each).flatMap((text) => {
        const before = edgesIn(text, this.shape, this.game.sides);
        const left = before.filter((edge) => !drawn.has(edgeKey(edge)));
        return left.length < before.length ? this.#written(each, left, this.shape, exists) : [text];
      });
    };
    return Object.fromEntries(LINE_KINDS.map((each) => [each, texts(each)]));
  }

  /**
   * The map on another grid, with all that is on it moved by `shift`. What falls off is dropped.
   * @param {Geometry} shape
   * @returns {FormValues}
   */
  reshaped(shape, shift = [0, 0]) {
    const legend = new Legend(this.game, this.values.legend);
    const ground = legend.letterFor({ terrain: legend.plain }, this.used);
    const rows = resizedBlock(this.rows, shape, ground, shift);
    /** @type {(place: MapPlace) => MapPlace} */
    const moved = ([column, row]) => [column + shift[0], row + shift[1]];
    /** @param {MapPlace} place */
    const exists = (place) =>
      shape.has(place) && legend.meanings.get(rows[place[1]].letters[place[0]])?.terrain !== "";
    const isStill = !shift.some(Boolean) && shape.grid === this.shape.grid;
    /** @param {MapLineKind} kind */
    const texts = (kind) =>
      this.#texts(kind).flatMap((text) => {
        const edges = edgesIn(text, this.shape, this.game.sides);
        if (!edges.length || (isStill && placesIn(text).every(exists))) return [text];
        const now = edges.map((edge) => /** @type {MapEdge} */ (edge.map(moved)));
        return this.#written(kind, now, shape, exists);
      });
    return {
      plan: writeBlock(rows),
      ...(legend.isChanged && { legend: legend.items }),
      ...(shape.grid !== this.shape.grid && { grid: shape.grid }),
      levels: this.levels.length ? writeBlock(resizedBlock(this.levels, shape, GROUND, shift)) : "",
      starts: this.#starts((place) => [moved(place)].filter((each) => shape.has(each))),
      ...Object.fromEntries(LINE_KINDS.map((kind) => [kind, texts(kind)])),
    };
  }
}
