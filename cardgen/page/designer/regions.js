// Reads the print's pixels, to find the gem, bar or window under a point, and its colour.

import { around, centreOf, clamped, MM } from "./geometry.js";

/** @import { Spot } from "./geometry.js" */
/**
 * A patch of one colour. `outer` holds all of it, and `inner` is the largest box that it holds.
 * @typedef {{ outer: Spot, inner: Spot, isRound: boolean }} Region
 */

const MOST_PIXELS = 640; // along the longer side
const TOLERANCE = 36; // of 255, in any channel, which lets a parchment's grain through
const LEAST_SIDE = 3 * MM;
const LARGEST_SHARE = 0.7; // of the piece; more is its ground

export const OUTLINED = { color: "white", outline: "black" };

/** A picture that covers `area` of the piece. */
export class Pixels {
  /** @type {{ mask: Uint8Array, region?: Region }[]} */
  #found = [];

  /**
   * @param {HTMLImageElement} picture
   * @param {Spot} area
   */
  constructor(picture, area) {
    this.area = area;
    this.scale = MOST_PIXELS / Math.max(area.width, area.height);
    this.width = Math.round(area.width * this.scale);
    this.height = Math.round(area.height * this.scale);
    const canvas = new OffscreenCanvas(this.width, this.height);
    const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.drawImage(picture, 0, 0, this.width, this.height);
    this.data = pen.getImageData(0, 0, this.width, this.height).data;
  }

  /** @param {number[]} point */
  #indexOf([x, y]) {
    const column = clamped(Math.floor((x - this.area.x) * this.scale), 0, this.width - 1);
    const row = clamped(Math.floor((y - this.area.y) * this.scale), 0, this.height - 1);
    return row * this.width + column;
  }

  /**
   * Points spread evenly over a box.
   * @param {Spot} spot
   */
  #samples({ x, y, width, height }) {
    const shares = [0.1, 0.3, 0.5, 0.7, 0.9];
    return shares.flatMap((across) =>
      shares.map((down) => this.#indexOf([x + across * width, y + down * height])),
    );
  }

  /**
   * The red, green, blue and opacity of points all over a box.
   * @param {Spot} spot
   */
  colorsIn(spot) {
    return this.#samples(spot).map((at) => [...this.data.subarray(4 * at, 4 * at + 4)]);
  }

  /**
   * @param {number} one
   * @param {number} other
   */
  #alike(one, other) {
    for (let channel = 0; channel < 3; channel++)
      if (Math.abs(this.data[4 * one + channel] - this.data[4 * other + channel]) > TOLERANCE)
        return false;
    return true;
  }

  /** @param {number[]} point */
  regionAt(point) {
    // The commonest colour nearby is the ground's, even if the point is on a letter.
    const near = this.#samples(around(point, [2 * MM, 2 * MM]));
    const votes = near.map((one) => near.filter((other) => this.#alike(one, other)).length);
    const seed = near[votes.indexOf(Math.max(...votes))];
    let found = this.#found.find(({ mask }) => mask[seed]);
    if (!found) {
      const mask = this.#flooded(seed);
      found = { mask, region: this.#measured(mask) };
      this.#found = [found, ...this.#found.slice(0, 15)];
    }
    return found.region;
  }

  /** @param {number} seed */
  #flooded(seed) {
    const [mask, waiting] = [new Uint8Array(this.width * this.height), [seed]];
    /** @param {number} at */
    const reach = (at) => {
      if (mask[at] !== 0 || !this.#alike(at, seed)) return;
      mask[at] = 1;
      waiting.push(at);
    };
    for (let at = waiting.pop(); at !== undefined; at = waiting.pop()) {
      if (at % this.width) reach(at - 1);
      if ((at + 1) % this.width) reach(at + 1);
      reach(at - this.width);
      reach(at + this.width);
    }
    return mask;
  }

  /**
   * @param {Uint8Array} mask
   * @returns {Region | undefined}
   */
  #measured(mask) {
    const { width, height, scale, area } = this;
    // Each row counts from its first pixel to its last, so that a mark inside is no hole.
    const rows = Array.from({ length: height }, (_, y) => {
      const row = mask.subarray(y * width, (y + 1) * width);
      return { y, from: row.indexOf(1), to: row.lastIndexOf(1) + 1 };
    }).filter(({ to }) => to);
    if (!rows.length) return;
    /** @type {(left: number, top: number, right: number, bottom: number) => Spot} */
    const spotOf = (left, top, right, bottom) => ({
      x: area.x + left / scale,
      y: area.y + top / scale,
      width: (right - left) / scale,
      height: (bottom - top) / scale,
      rotate: 0,
    });
    const left = Math.min(...rows.map(({ from }) => from));
    const right = Math.max(...rows.map(({ to }) => to));
    const outer = spotOf(left, rows[0].y, right, rows[0].y + rows.length);
    const [box, spanned] = [(right - left) * rows.length, sum(rows.map((it) => it.to - it.from))];
    const isRing = mask.reduce((count, each) => count + each, 0) < 0.6 * spanned;
    if (isRing || box > LARGEST_SHARE * width * height) return;
    let [inner, most] = [outer, 0];
    for (const [first, top] of rows.entries()) {
      let { from, to } = top;
      for (const row of rows.slice(first)) {
        [from, to] = [Math.max(from, row.from), Math.min(to, row.to)];
        const size = (to - from) * (row.y + 1 - top.y);
        if (size > most) [inner, most] = [spotOf(from, top.y, to, row.y + 1), size];
      }
    }
    if (Math.min(inner.width, inner.height) < LEAST_SIDE || most < 0.4 * spanned) return;
    const isRound = spanned < 0.86 * box && Math.abs(Math.log(outer.width / outer.height)) < 0.35;
    if (isRound) inner = around(centreOf(outer), [0.8 * outer.width, 0.8 * outer.height]);
    return { outer, inner, isRound };
  }
}

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** @param {number[]} color */
function luminanceOf(color) {
  const linear = color.map((it) =>
    it <= 10 ? it / 255 / 12.92 : ((it / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2];
}

/**
 * Black or white, whichever reads better on these colours. Where they are too mixed for either, as
 * on a photo, the letters get an outline.
 * @param {number[][]} colors
 * @returns {{ color?: string, outline?: string }}
 */
export function inkFor(colors) {
  const lights = colors.map(luminanceOf).sort((one, other) => one - other);
  const [dark, light] = [0.15, 0.85].map((share) => lights[Math.floor(share * lights.length)]);
  const [ofWhite, ofBlack] = [1.05 / (light + 0.05), (dark + 0.05) / 0.05];
  if (Math.max(ofWhite, ofBlack) < 4.5) return OUTLINED;
  return { color: ofWhite >= 4.5 ? "white" : "black" };
}
