// The picture under the brush. Undo paints it again from the start, with one stroke fewer.

import { present } from "../ui.js";

/** The red is that of a printed hit zone. The grey is light, so that the two differ without colour. */
const COLORS = new Map([
  ["grey", "#a8a8a8"],
  ["red", "#b81622"],
]);
const GLANCE = 100; // pixels

export class Painting {
  /** @type {Stroke[]} */
  strokes = [];
  /** @type {Stroke[]} */
  undone = [];

  /**
   * @param {HTMLImageElement} start
   * @param {HTMLImageElement} photo What Restore paints with.
   */
  constructor(start, photo) {
    this.start = start;
    this.canvas = document.createElement("canvas");
    const [width, height] = [start.naturalWidth, start.naturalHeight];
    Object.assign(this.canvas, { width, height });
    this.pen = present(this.canvas.getContext("2d"));
    this.photo = present(this.pen.createPattern(photo, "no-repeat"));
    this.photo.setTransform({ a: width / photo.naturalWidth, d: height / photo.naturalHeight });
    this.repaint();
  }

  /** The left, top, width and height of what is not transparent. */
  figure() {
    const pen = present(new OffscreenCanvas(GLANCE, GLANCE).getContext("2d"));
    pen.drawImage(this.start, 0, 0, GLANCE, GLANCE);
    const { data } = pen.getImageData(0, 0, GLANCE, GLANCE);
    const solid = [...Array(GLANCE ** 2).keys()].filter((index) => data[4 * index + 3] > 32);
    const { width, height } = this.canvas;
    if (!solid.length) return [0, 0, width, height];
    const across = solid.map((index) => index % GLANCE);
    const down = solid.map((index) => Math.floor(index / GLANCE));
    const [left, top] = [Math.min(...across), Math.min(...down)];
    const box = [left, top, Math.max(...across) + 1 - left, Math.max(...down) + 1 - top];
    return box.map((each, index) => (each * (index % 2 ? height : width)) / GLANCE);
  }

  /** @param {Stroke} stroke */
  begin(stroke) {
    this.strokes.push(stroke);
    this.undone = [];
    this.draw(stroke, 0);
  }

  /** @param {number[]} point */
  extend(point) {
    const stroke = present(this.strokes.at(-1));
    this.draw(stroke, stroke.points.push(point) - 1);
  }

  /** Takes back a stroke that turned out to be the start of a pinch. */
  abandon() {
    this.strokes.pop();
    this.repaint();
  }

  undo() {
    this.undone.push(...this.strokes.splice(-1));
    this.repaint();
  }

  redo() {
    this.strokes.push(...this.undone.splice(-1));
    this.repaint();
  }

  repaint() {
    this.pen.globalCompositeOperation = "copy";
    this.pen.drawImage(this.start, 0, 0);
    for (const stroke of this.strokes)
      for (const index of stroke.points.keys()) this.draw(stroke, index);
  }

  /**
   * Draws the part of a stroke that ends at one of its points.
   * @param {Stroke} stroke
   * @param {number} index
   */
  draw({ tool, width, points }, index) {
    const { pen } = this;
    const color = COLORS.get(tool);
    const [[fromX, fromY], [x, y]] = [points[Math.max(0, index - 1)], points[index]];
    pen.globalCompositeOperation = color ? "source-atop" : "source-over";
    if (tool === "erase") pen.globalCompositeOperation = "destination-out";
    pen.strokeStyle = color ?? (tool === "erase" ? "#000" : this.photo);
    pen.lineWidth = width;
    pen.lineCap = "round";
    pen.beginPath();
    pen.moveTo(fromX, fromY);
    pen.lineTo(x + 0.01, y); // a line of no length would leave no dot
    pen.stroke();
  }

  /** @returns {Promise<Blob>} */
  png() {
    return new Promise((resolve, reject) =>
      this.canvas.toBlob((blob) =>
        blob ? resolve(blob) : reject(new Error("the browser could not save the picture")),
      ),
    );
  }
}
