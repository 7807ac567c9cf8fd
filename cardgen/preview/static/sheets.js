// The pages of one set's PDFs.

import { counted, differs, make, post, reconcile, svg } from "./dom.js";
import { dpiFor, guidesOf, showPicture } from "./faces.js";

const SHEET_SCALE = 0.58; // of a piece's, so that a whole page fits the window
const laidOut = new Map(); // by the set's name

/** The latest sheets that came. If the set or the choices have changed since, asks for new ones. */
export function sheetsOf(set, choices, onArrival, kind = "") {
  if (!laidOut.has(set.name)) laidOut.set(set.name, { documents: [] });
  const known = laidOut.get(set.name);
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

export function showSheets(parent, documents, { zoom }) {
  const create = () => make("div", { className: "group" }, make("h3"), make("ul", { className: "row" }));
  reconcile(parent, documents, ({ kind }) => `sheets ${kind}`, create, (node, { id, kind, pieces, sheets }) => {
    node.firstChild.textContent = `${counted(pieces, kind.slice(0, -1))} on ${counted(sheets.length, "page")}`;
    reconcile(node.lastChild, sheets, (_, page) => page, createSheet, (item, sheet, page) => {
      const [paper, caption] = item.children;
      caption.textContent = `Page ${page + 1}${sheet.backs ? ", backs" : ""}`;
      item.style.setProperty("--width", sheet.width * SHEET_SCALE);
      paper.style.aspectRatio = sheet.width / sheet.height;
      const address = `/sheets/${id}/${page}/${dpiFor((SHEET_SCALE * zoom) / 100)}.png`;
      showPicture(paper.firstChild, address, `${kind}, page ${page + 1}`);
      if (differs(paper, sheet)) paper.lastChild.replaceWith(guides(sheet));
    });
  });
}

function createSheet() {
  const paper = make("div", { className: "paper" }, make("img", { loading: "lazy" }), svg("svg"));
  return make("li", { className: "sheet" }, paper, make("p"));
}

function guides({ width, height, outlines, spots }) {
  const placed = ({ x, y, turns, outline }) =>
    svg("g", { transform: `translate(${x} ${height - y}) rotate(${-90 * turns})` }, ...guidesOf(outlines[outline]));
  return svg("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": true }, ...spots.map(placed));
}
