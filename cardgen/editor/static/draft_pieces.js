// The pieces of the form's entry as they print, with what the rules make of it.

import { byId, capital, differs, make, reconcile } from "../dom.js";
import { showFaces } from "../faces.js";
import { reasonNodes } from "../prices.js";
import { statsNode } from "../stats.js";
import { state } from "./state.js";

/** @import { Form } from "./state.js" */

const WIDEST = 285; // points, as shown
const SMALL = 44;
const MOST_SCALE = 1.6;
/** @type {{ form?: Form | null, pieces: number, key?: string }} */
const shown = { pieces: 0 };

export function showDraft() {
  const { pieces = [], isOld, faults = [], failure } = state.draft ?? {};
  showSides(pieces);
  byId("draft").classList.toggle("old", Boolean(isOld));
  byId("draft-note").textContent = !state.draft
    ? "Drawing…"
    : !isOld
      ? ""
      : failure
        ? `Not drawn: ${failure.replaceAll("`", "")}`
        : whyOld(pieces, faults);
  const { prices = [], stats = [] } = state.form?.at.part === "entry" ? (pieces[0] ?? {}) : {};
  if (!differs(byId("numbers"), [prices, stats])) return;
  byId("numbers").replaceChildren(
    ...reasonNodes(prices),
    ...(stats.length ? [make("h3", {}, "Derived stats"), statsNode(stats)] : []),
  );
}

/**
 * One side large, and all of them small to choose from.
 * @param {Piece[]} pieces
 */
function showSides(pieces) {
  const sides = pieces
    .flatMap((piece) => {
      const name = capital(piece.kind.slice(0, -1));
      const fronts = piece.faces.map((id, index) => ({
        label: index ? `${name}, continued ${index}` : name,
        piece: { ...piece, faces: [id] },
        side: "front",
      }));
      return piece.back ? [...fronts, { label: `${name}, back`, piece, side: "back" }] : fronts;
    })
    .map((side, index) => ({ ...side, key: `${index} ${side.label}` }));
  // A piece that was just asked for is the one to look at.
  if (shown.form === state.form && pieces.length > shown.pieces && shown.pieces)
    shown.key = sides.findLast(({ side }) => side === "front")?.key;
  Object.assign(shown, { form: state.form, pieces: pieces.length });
  const large = sides.find(({ key }) => key === shown.key) ?? sides[0];
  /**
   * @param {HTMLElement} node
   * @param {{ piece: Piece, side: string }} shownSide
   * @param {number} scale
   */
  const draw = (node, { piece, side }, scale) => {
    node.style.setProperty("--zoom", String(scale));
    showFaces(node, piece, side, scale);
  };
  if (large) draw(byId("large"), large, Math.min(MOST_SCALE, WIDEST / large.piece.shape.width));
  else byId("large").replaceChildren();
  reconcile(
    byId("sides"),
    sides.length > 1 ? sides : [],
    ({ key }) => key,
    () => make("button", { type: "button" }),
    (node, side) => {
      const choose = () => {
        shown.key = side.key;
        showDraft();
      };
      Object.assign(node, {
        ariaLabel: side.label,
        title: side.label,
        ariaPressed: side === large,
        onclick: choose,
      });
      draw(node, side, SMALL / Math.max(side.piece.shape.width, side.piece.shape.height));
    },
  );
}

/**
 * @param {Piece[]} pieces
 * @param {Fault[]} faults
 */
function whyOld(pieces, faults) {
  const whose = faults.some(({ severity }) => severity === "error")
    ? "the error in this form"
    : "the set’s errors";
  return pieces.length
    ? `This is the last good picture. Mend ${whose} to see the next.`
    : `Mend ${whose} to see the piece.`;
}
