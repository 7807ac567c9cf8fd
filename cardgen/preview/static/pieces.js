// The pieces of one set, each with its faults.

import { capital, counted, differs, make, reconcile } from "./dom.js";
import { showFaces } from "./faces.js";
import { showFaults } from "./faults.js";
import { marks } from "./prices.js";

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export function matching(set, { kind, search }) {
  const words = folded(search).split(/\s+/);
  return set.pieces.filter((piece) => {
    const text = folded(`${piece.name} ${piece.id} ${piece.section}`);
    return (!kind || piece.kind === kind) && words.every((word) => text.includes(word));
  });
}

export const faultsOf = (set, piece) => set.faults.filter((fault) => fault.piece === piece.id);

export function showPieces(parent, set, pieces, view) {
  const sections = [...new Set(pieces.map((piece) => piece.section))];
  const create = (name) => make("div", { className: "group" }, make("h3"), make("ul", { className: "row" }));
  reconcile(parent, sections, (name) => `pieces ${name}`, create, (node, name) => {
    const own = pieces.filter((piece) => piece.section === name);
    node.firstChild.textContent = `${capital(name)} · ${own.length}`;
    reconcile(node.lastChild, own, (piece) => piece.id, createTile, (tile, piece) => showTile(tile, set, piece, view));
  });
}

function createTile() {
  const caption = make("span", { className: "caption" });
  const button = make("button", { type: "button", className: "open" }, make("span", { className: "faces" }), caption);
  return make("li", { className: "piece" }, button, make("div", { className: "faults" }));
}

function showTile(tile, set, piece, { side, zoom }) {
  const faults = faultsOf(set, piece);
  if (!differs(tile, [piece, faults, side, zoom])) return;
  const [button, notes] = tile.children;
  const [faces, caption] = button.children;
  const isOld = piece.faces.length > 0 && faults.some((fault) => fault.severity === "error");
  Object.assign(button.dataset, { set: set.name, id: piece.id });
  showFaces(faces, piece, side, zoom / 100);
  const copies = piece.copies > 1 && make("b", { title: `${piece.copies} copies` }, `×${piece.copies}`);
  caption.replaceChildren(make("span", {}, piece.name, copies, isOld && make("small", {}, "Last good picture"), marks(piece.prices)));
  showFaults(notes, faults);
}

export const summary = (set) => [set.game, set.file, counted(set.pieces.length, "piece")].filter(Boolean).join(" · ");
