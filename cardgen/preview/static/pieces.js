// The pieces of one set, each with its faults.

import { capital, childrenOf, counted, differs, make, reconcile } from "./dom.js";
import { showFaces } from "./faces.js";
import { showFaults } from "./faults.js";
import { marks } from "./prices.js";

/** @type {Record<string, string>} */
const PLAIN = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ" };
const LEAST_START = 5; // letters of a game's or a set's name; fewer would find all of it too soon

/**
 * Without case, accents or punctuation.
 * @param {string} text
 */
const folded = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{P}\p{Sk}\p{Cf}ʼ]/gu, "")
    .replace(/[ßæœøłđıς]/g, (letter) => PLAIN[letter]);

/**
 * @param {LiveSet} set
 * @param {{ kind: string, search: string }} view
 */
export function matching(set, { kind, search }) {
  const names = [set.game, ...set.game_names, set.title, set.name].join(" ");
  const ofSet = folded(`${names} ${names.replace(/[-_/]/g, " ")}`).split(/\s+/);
  /** @param {string} word */
  const namesSet = (word) =>
    ofSet.some((name) => name === word || (word.length >= LEAST_START && name.startsWith(word)));
  const words = folded(search)
    .split(/\s+/)
    .filter((word) => word && !namesSet(word));
  return set.pieces.filter((piece) => {
    const text = words.length ? folded(`${piece.name} ${piece.id} ${piece.section}`) : "";
    return (!kind || piece.kind === kind) && words.every((word) => text.includes(word));
  });
}

/**
 * @param {LiveSet} set
 * @param {Piece} piece
 */
export const faultsOf = (set, piece) => set.faults.filter((fault) => fault.piece === piece.id);

/**
 * @param {HTMLElement} parent
 * @param {LiveSet} set
 * @param {Piece[]} pieces
 * @param {{ side: string, zoom: string }} view
 */
export function showPieces(parent, set, pieces, view) {
  const sections = [...new Set(pieces.map((piece) => piece.section))];
  const create = () =>
    make("div", { className: "group" }, make("h3"), make("ul", { className: "row" }));
  reconcile(
    parent,
    sections,
    (name) => `pieces ${name}`,
    create,
    (node, name) => {
      const own = pieces.filter((piece) => piece.section === name);
      const [heading, row] = node.children;
      heading.textContent = `${capital(name)} · ${own.length}`;
      reconcile(
        row,
        own,
        (piece) => piece.id,
        createTile,
        (tile, piece) => showTile(tile, set, piece, view),
      );
    },
  );
}

function createTile() {
  const caption = make("span", { className: "caption" });
  const button = make(
    "button",
    { type: "button", className: "open" },
    make("span", { className: "faces" }),
    caption,
  );
  return make("li", { className: "piece" }, button, make("div", { className: "faults" }));
}

/**
 * @param {HTMLElement} tile
 * @param {LiveSet} set
 * @param {Piece} piece
 * @param {{ side: string, zoom: string }} view
 */
function showTile(tile, set, piece, { side, zoom }) {
  const faults = faultsOf(set, piece);
  if (!differs(tile, [piece, faults, side, zoom])) return;
  const [button, notes] = childrenOf(tile);
  const [faces, caption] = childrenOf(button);
  const isOld = piece.faces.length > 0 && faults.some((fault) => fault.severity === "error");
  Object.assign(button.dataset, { set: set.name, id: piece.id });
  showFaces(faces, piece, side, Number(zoom) / 100);
  const copies =
    piece.copies > 1 && make("b", { title: `${piece.copies} copies` }, `×${piece.copies}`);
  caption.replaceChildren(
    make(
      "span",
      {},
      piece.name,
      copies,
      isOld && make("small", {}, "Last good picture"),
      marks(piece.prices),
    ),
  );
  showFaults(notes, faults);
}

/** @param {LiveSet} set */
export const summary = (set) =>
  [set.game, set.file, counted(set.pieces.length, "piece")].filter(Boolean).join(" · ");
