// The pages of one set's PDFs.

import { childrenOf, counted, differs, make, post, present, reconcile, svg } from "./dom.js";
import { dpiFor, guidesOf, showPicture } from "./faces.js";

const SHEET_SCALE = 0.58; // of a piece's, so that a whole page fits the window
/** @type {Map<string, { documents: Printout[], set?: LiveSet, asked?: string, waiting?: boolean, failure?: string | null }>} */
const laidOut = new Map(); // by the set's name

/**
 * The latest sheets that came. If the set or the choices have changed since, asks for new ones.
 * @param {LiveSet} set
 * @param {object} choices
 * @param {() => void} onArrival
 * @param {string} [kind]
 */
export function sheetsOf(set, choices, onArrival, kind = "") {
  if (!laidOut.has(set.name)) laidOut.set(set.name, { documents: [] });
  const known = present(laidOut.get(set.name));
  const asked = JSON.stringify([choices, kind]);
  if (!known.waiting && (known.set !== set || known.asked !== asked)) {
    Object.assign(known, { set, asked, waiting: true });
    post(`/sheets?${new URLSearchParams({ kind })}`, { ...choices, set: set.name })
      .then((answer) => answer.json())
      .then((documents) => Object.assign(known, { documents, failure: null }))
      .catch((failure) => (known.failure = failure.message))
      .finally(() => {
        known.waiting = false;
        onArrival();
      });
  }
  return known;
}

/**
 * @param {HTMLElement} parent
 * @param {Printout[]} documents
 * @param {{ zoom: string }} view
 */
export function showSheets(parent, documents, { zoom }) {
  const create = () =>
    make("div", { className: "group" }, make("h3"), make("ul", { className: "row" }));
  reconcile(
    parent,
    documents,
    ({ kind }) => `sheets ${kind}`,
    create,
    (node, { id, kind, pieces, sheets }) => {
      const [heading, row] = node.children;
      heading.textContent = `${counted(pieces, kind.slice(0, -1))} on ${counted(sheets.length, "page")}`;
      reconcile(
        row,
        sheets,
        (_, page) => page,
        createSheet,
        (item, sheet, page) => {
          const [paper, caption] = childrenOf(item);
          caption.textContent = `Page ${page + 1}${sheet.backs ? ", backs" : ""}`;
          item.style.setProperty("--width", String(sheet.width * SHEET_SCALE));
          paper.style.aspectRatio = String(sheet.width / sheet.height);
          const address = `/sheets/${id}/${page}/${dpiFor((SHEET_SCALE * Number(zoom)) / 100)}.png`;
          showPicture(paper.firstChild, address, `${kind}, page ${page + 1}`);
          if (differs(paper, sheet)) paper.lastChild?.replaceWith(guides(sheet));
        },
      );
    },
  );
}

function createSheet() {
  const paper = make("div", { className: "paper" }, make("img", { loading: "lazy" }), svg("svg"));
  return make("li", { className: "sheet" }, paper, make("p"));
}

/** @param {Sheet} sheet */
function guides({ width, height, outlines, spots }) {
  /** @param {Sheet["spots"][number]} spot */
  const placed = ({ x, y, turns, outline }) =>
    svg(
      "g",
      { transform: `translate(${x} ${height - y}) rotate(${-90 * turns})` },
      ...guidesOf(outlines[outline]),
    );
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, "aria-hidden": true },
    ...spots.map(placed),
  );
}
