// The pieces of one set, each with its faults.

import { capital, counted, differs, make, reconcile } from "./dom.js";
import { showFaces } from "./faces.js";
import { showFaults } from "./faults.js";
import { marks } from "./prices.js";

const PLAIN = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ" };
const LEAST_START = 5; // letters of a game's or a set's name; fewer would find all of it too soon

/** Without case, accents or punctuation. */
const folded = (text) => text.normalize("NFKD").toLowerCase().replace(/[\p{M}\p{P}\p{Sk}\p{Cf}ʼ]/gu, "").replace(/[ßæœøłđıς]/g, (letter) => PLAIN[letter]);

export function matching(set, { kind, search }) {
  const names = [set.game, ...set.game_names, set.title, set.name].join(" ");
  const ofSet = folded(`${names} ${names.replace(/[-_/]/g, " ")}`).split(/\s+/);
  const namesSet = (word) => ofSet.some((name) => name === word || (word.length >= LEAST_START && name.startsWith(word)));
  const words = folded(search).split(/\s+/).filter((word) => word && !namesSet(word));
  return set.pieces.filter((piece) => {
    const text = words.length && folded(`${piece.name} ${piece.id} ${piece.section}`);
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
