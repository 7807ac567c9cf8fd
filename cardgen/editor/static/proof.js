// The pieces of the form's entry as they print, with what the rules make of it.

import { byId, differs, make, reconcile } from "../dom.js";
import { showFaces } from "../faces.js";
import { reasonNodes } from "../prices.js";
import { statsNode } from "../stats.js";
import { state } from "./state.js";

const WIDEST = 285; // points, as shown
const MOST_SCALE = 1.75;

export function showProof() {
  const { pieces = [], isOld, faults, failure } = state.proof ?? {};
  reconcile(byId("pieces"), pieces, (piece, index) => index, () => make("div", { className: "faces" }), (node, piece) => {
    const scale = Math.min(MOST_SCALE, WIDEST / piece.shape.width);
    node.style.setProperty("--zoom", scale);
    showFaces(node, piece, "both", scale);
  });
  byId("proof").classList.toggle("old", Boolean(isOld));
  byId("proof-note").textContent = !state.proof ? "Drawing…" : !isOld ? "" : failure ? `Not drawn: ${failure.replaceAll("`", "")}` : whyOld(pieces, faults);
  const { prices = [], stats = [] } = state.form?.at.part === "entry" ? (pieces[0] ?? {}) : {};
  if (!differs(byId("numbers"), [prices, stats])) return;
  byId("numbers").replaceChildren(...reasonNodes(prices), ...(stats.length ? [make("h3", {}, "Derived stats"), statsNode(stats)] : []));
}

function whyOld(pieces, faults) {
  const whose = faults.some(({ severity }) => severity === "error") ? "the error in this form" : "the set’s errors";
  return pieces.length ? `This is the last good picture. Mend ${whose} to see the next.` : `Mend ${whose} to see the piece.`;
}
