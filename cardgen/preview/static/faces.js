// One face: the server's picture, clipped to its outline or its bleed, under the guides.

import { asA, differs, make, reconcile, svg } from "./dom.js";

/** @typedef {{ id?: string, label: string }} Side */

const DPI_STEPS = [72, 150, 220, 300, 450, 600, 900];
const RETRY = 1000; // milliseconds
let clips = 0;

/**
 * Few steps, so that the browser's cache serves most zooms. Small text needs more than the screen's own.
 * @param {number} scale
 */
export function dpiFor(scale) {
  const needed = 96 * scale * Math.max(devicePixelRatio, 1.5);
  return DPI_STEPS.find((dpi) => dpi >= needed) ?? Math.max(...DPI_STEPS);
}

/**
 * @param {Piece} piece
 * @param {string} side
 * @returns {Side[]}
 */
function sidesOf(piece, side) {
  const fronts = piece.faces.map((id, index) => ({
    id,
    label: index ? `continuation ${index}` : "front",
  }));
  if (!fronts.length) return [{ label: "No picture yet" }];
  const back = piece.back ? [{ id: piece.back, label: "back" }] : [];
  if (side === "back") return back.length ? back : [{ label: "No back" }];
  return side === "both" ? [...fronts, ...back] : fronts;
}

/**
 * @param {HTMLElement} parent
 * @param {Piece} piece
 * @param {string} side
 * @param {number} scale
 */
export function showFaces(parent, piece, side, scale) {
  /** @param {Side} side */
  const create = ({ id, label }) =>
    make(
      "span",
      { className: id ? "face" : "face blank" },
      id ? make("img", { loading: "lazy" }) : label,
      svg("svg"),
    );
  reconcile(
    parent,
    sidesOf(piece, side),
    ({ label }) => label,
    create,
    (node, { id, label }) => {
      const { width, height, bleed } = piece.shape;
      for (const [name, length] of Object.entries({ width, height, bleed }))
        node.style.setProperty(`--${name}`, String(length));
      const outline = label === "back" ? piece.back_outline : piece.outline;
      if (differs(node, outline)) showOutline(node, piece.shape, outline);
      if (id)
        showPicture(
          node.firstChild,
          `/faces/${id}/${dpiFor(scale)}.png`,
          `${piece.name}, ${label}`,
        );
    },
  );
}

/**
 * @param {HTMLElement} face
 * @param {Shape} shape
 * @param {Outline} outline
 */
function showOutline(face, { width, height, bleed }, outline) {
  const [across, down, id] = [width + 2 * bleed, height + 2 * bleed, `clip-${clips++}`];
  const transform = `translate(.5 .5) scale(${1 / across} ${1 / down})`;
  const edges = /** @type {const} */ (["cut", "bleed"]).map((name) =>
    svg("path", { class: `to-${name}`, d: outline[name], transform }),
  );
  const clip = svg("clipPath", { id, clipPathUnits: "objectBoundingBox" }, ...edges);
  const waste = svg("path", { class: "waste", d: outline.bleed + outline.cut });
  const viewBox = [-across / 2, -down / 2, across, down].join(" ");
  face.lastChild?.replaceWith(
    svg("svg", { viewBox, "aria-hidden": true }, clip, svg("g", {}, waste, ...guidesOf(outline))),
  );
  face.querySelector("img")?.style.setProperty("clip-path", `url(#${id})`);
}

/** @param {Outline} outline */
export const guidesOf = (outline) =>
  /** @type {const} */ (["cut", "safe", "fold"]).map((name) =>
    svg("path", { class: name, d: outline[name] }),
  );

/**
 * @param {Node | null} node
 * @param {string} address
 * @param {string} alt
 */
export function showPicture(node, address, alt) {
  const image = asA(node, HTMLImageElement);
  image.alt = alt;
  if (image.getAttribute("src") !== address) image.src = address;
  // The preview may have stopped, or have yet to read the set.
  image.onerror = () => {
    image.classList.add("missing");
    setTimeout(() => {
      if (image.isConnected && image.getAttribute("src") === address) image.src = address;
    }, RETRY);
  };
  image.onload = () => image.classList.remove("missing");
}
