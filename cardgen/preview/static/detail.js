// One piece, large, with what the rules derive for it.

import { byId, capital, differs, make } from "./dom.js";
import { showFaces } from "./faces.js";
import { showFaults } from "./faults.js";
import { faultsOf } from "./pieces.js";
import { reasonNodes } from "./prices.js";

const LONGEST_SIDE = 340; // points, as shown

export function showDetail(set, piece) {
  const faults = faultsOf(set, piece);
  if (!differs(byId("detail"), [piece, faults])) return;
  const { width, height, round } = piece.shape;
  const inches = (points) => Number((points / 72).toFixed(2));
  const size = round ? `${inches(width)} in across` : `${inches(width)} × ${inches(height)} in`;
  const copies = piece.copies === 1 ? "1 copy" : `${piece.copies} copies`;
  byId("detail-name").textContent = piece.name;
  byId("detail-facts").textContent = [size, copies, piece.place].join(" · ");
  const scale = Math.max(1, Math.min(2.2, LONGEST_SIDE / height));
  byId("detail-faces").style.setProperty("--zoom", scale);
  showFaces(byId("detail-faces"), piece, "both", scale);
  const notes = make("div", { className: "faults" });
  showFaults(notes, faults);
  byId("detail-text").replaceChildren(notes, ...reasonNodes(piece.prices), make("h3", {}, "Derived stats"), statsNode(piece.derived));
}

function statsNode(derived) {
  const stats = Object.entries(derived);
  if (!stats.length) return make("p", {}, "The rules derive nothing for this piece.");
  const rows = stats.map(([name, value]) => make("div", {}, make("dt", {}, capital(name)), make("dd", {}, valueNode(value))));
  return make("dl", { className: "stats" }, ...rows);
}

function valueNode(value) {
  if (!Array.isArray(value) || value[0]?.constructor !== Object) return shown(value);
  const row = (tag, cells) => make("tr", {}, ...cells.map((cell) => make(tag, {}, cell)));
  const body = value.map((each) => row("td", Object.values(each).map(shown)));
  return make("table", {}, row("th", Object.keys(value[0]).map(capital)), ...body);
}

function shown(value) {
  if (value === null) return "–";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "number") return String(Number(value.toFixed(3)));
  if (typeof value === "string") return value;
  const parts = Array.isArray(value) ? value.map(shown) : Object.entries(value).map(([key, each]) => `${key}: ${shown(each)}`);
  return parts.join(", ") || "–";
}
