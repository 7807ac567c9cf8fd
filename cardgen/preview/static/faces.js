// One face: the server's picture, with its bleed, under the cut and safe guides.

import { make, reconcile } from "./dom.js";

const DPI_STEPS = [72, 150, 220, 300, 450, 600, 900];

/** Few steps, so that the browser's cache serves most zooms. Small text needs more than the screen's own. */
export function dpiFor(scale) {
  const needed = 96 * scale * Math.max(devicePixelRatio, 1.5);
  return DPI_STEPS.find((dpi) => dpi >= needed) ?? DPI_STEPS.at(-1);
}

function sidesOf(piece, side) {
  const fronts = piece.faces.map((id, index) => ({ id, label: index ? `continuation ${index}` : "front" }));
  if (!fronts.length) return [{ label: "No picture yet" }];
  const back = piece.back ? [{ id: piece.back, label: "back" }] : [];
  if (side === "back") return back.length ? back : [{ label: "No back" }];
  return side === "both" ? [...fronts, ...back] : fronts;
}

export function showFaces(parent, piece, side, scale) {
  const create = ({ id, label }) =>
    make("span", { className: id ? "face" : "face blank" }, id ? make("img", { loading: "lazy" }) : label);
  reconcile(parent, sidesOf(piece, side), ({ label }) => label, create, (node, { id, label }) => {
    const { round, ...lengths } = piece.shape;
    node.classList.toggle("round", round);
    for (const [name, points] of Object.entries(lengths)) node.style.setProperty(`--${name}`, points);
    if (id) showPicture(node.firstChild, `/faces/${id}/${dpiFor(scale)}.png`, `${piece.name}, ${label}`);
  });
}

export function showPicture(image, address, alt) {
  image.alt = alt;
  if (image.getAttribute("src") !== address) image.src = address;
}
