// One piece, large, with what the rules derive for it.

import { byId, differs, make } from "./dom.js";
import { showFaces } from "./faces.js";
import { showFaults } from "./faults.js";
import { faultsOf } from "./pieces.js";
import { reasonNodes } from "./prices.js";
import { statsNode } from "./stats.js";

const LONGEST_SIDE = 340; // points, as shown

/**
 * `doubt` is why what the page holds may be old, if it is not the set's own error.
 * @param {LiveSet} set
 * @param {Piece} piece
 * @param {string} [doubt]
 */
export function showDetail(set, piece, doubt = "") {
  const own = faultsOf(set, piece);
  /** @param {Fault} fault */
  const isError = ({ severity }) => severity === "error";
  const faults =
    set.outdated && !own.some(isError) ? [...set.faults.filter(isError).slice(0, 1), ...own] : own;
  const old =
    doubt ||
    (set.outdated
      ? "The set has an error, so this picture and these stats are from its last good save."
      : own.some(isError) && piece.faces.length
        ? "This is the last good picture."
        : "");
  byId("detail-old").textContent = old;
  byId("detail").classList.toggle("outdated", Boolean(doubt || set.outdated));
  if (!differs(byId("detail"), [piece, faults])) return;
  const { width, height, round } = piece.shape;
  /** @param {number} points */
  const inches = (points) => Number((points / 72).toFixed(2));
  const size = round ? `${inches(width)} in across` : `${inches(width)} × ${inches(height)} in`;
  const copies = piece.copies === 1 ? "1 copy" : `${piece.copies} copies`;
  byId("detail-name").textContent = piece.name;
  byId("detail-facts").textContent = [size, copies, piece.place].join(" · ");
  const scale = Math.max(1, Math.min(2.2, LONGEST_SIDE / height));
  byId("detail-faces").style.setProperty("--zoom", String(scale));
  showFaces(byId("detail-faces"), piece, "both", scale);
  const notes = make("div", { className: "faults" });
  showFaults(notes, faults);
  byId("detail-text").replaceChildren(
    notes,
    ...reasonNodes(piece.prices),
    make("h3", {}, "Derived stats"),
    statsNode(piece.stats),
  );
}
