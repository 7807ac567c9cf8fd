// The print and export panel. A page gives it an empty <form id="choices">, and it fills that.

import {
  asA,
  byId,
  capital,
  counted,
  differs,
  findAll,
  make,
  messageOf,
  post,
  present,
} from "./dom.js";
import { withCode } from "./faults.js";
import { buildForm, OTHER } from "./print_form.js";
import { reportNodes } from "./print_report.js";

/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

const form = buildForm(asA(byId("choices"), HTMLFormElement));
const KEPT_FOR = 60_000; // milliseconds for the browser to save a download
const STORED = "cardgen choices";
/** @type {Record<string, string[]>} */
const FORMATS = { png: ["dpi"], tts: ["dpi", "base_url"], cut: ["dpi", "paper"] };

/** @type {Record<string, string | boolean>} */
let defaults = {}; // the command's own choices, by field
/** @type {{ sets: LiveSet[], kind: string, hasLabels: boolean, onlyLabels?: boolean }} */
let scope = { sets: [], kind: "", hasLabels: false };
/** @type {object | null} */
let noted = null; // what the note is about

const named = () => /** @type {Control[]} */ (findAll(form, "[name]"));
/** @param {string} name */
const control = (name) => asA(form.elements.namedItem(name), HTMLInputElement);
/** @param {string} name */
const selectFor = (name) => asA(form.elements.namedItem(name), HTMLSelectElement);
const formValues = () =>
  Object.fromEntries(
    named().map(({ name, type, value }) => [
      name,
      type === "checkbox" ? control(name).checked : value,
    ]),
  );
const formTexts = () => Object.fromEntries(named().map(({ name, value }) => [name, value]));

export const wantsPdf = () => selectFor("to").value === "pdf";

/**
 * The server sends this on each connection. What the user has changed stays, even over a reload.
 * @param {PrintOptions} options
 */
export function fillForm({ papers, labels, values }) {
  const other = () => new Option("Other…", OTHER);
  selectFor("paper").replaceChildren(
    ...papers.map((name) => new Option(capital(name), name)),
    other(),
  );
  const stocks = labels.map((name) => new Option(name.toUpperCase().replace("-", " "), name));
  if (values.labels && !labels.includes(values.labels)) stocks.push(new Option(values.labels));
  selectFor("labels").replaceChildren(new Option("None", ""), ...stocks);
  const { offset, ...given } = values;
  for (const name of /** @type {const} */ (["paper", "bleed"])) {
    const isListed = offers(selectFor(name), given[name]);
    Object.assign(given, {
      [`own_${name}`]: isListed ? "" : given[name],
      [name]: isListed ? given[name] : OTHER,
    });
  }
  setValues({ ...given, ...offsetParts(offset) });
  defaults = formValues();
  setValues(JSON.parse(sessionStorage.getItem(STORED) ?? "{}"));
  if (form.querySelector(".failed")) note(); // it may say that the preview has stopped
}

/**
 * @param {HTMLSelectElement} select
 * @param {unknown} value
 */
const offers = (select, value) => [...select.options].some((option) => option.value === value);

/** @param {Record<string, string | boolean>} values */
function setValues(values) {
  for (const field of named().filter(({ name }) => name in values)) {
    const value = values[field.name];
    if (field.type === "checkbox") control(field.name).checked = Boolean(value);
    else if (field instanceof HTMLInputElement || offers(field, value)) field.value = String(value);
  }
}

form.addEventListener("input", () => {
  const changed = Object.entries(formValues()).filter(([name, value]) => value !== defaults[name]);
  sessionStorage.setItem(STORED, JSON.stringify(Object.fromEntries(changed)));
});

/**
 * @param {string} length
 * @param {string} unit
 */
const withUnit = (length, unit) => (/\d\.?$/.test(length) ? length + unit : length);

/**
 * On the command line, one unit serves for both.
 * @param {string} offset
 */
function offsetParts(offset) {
  const unit = offset.match(/cm|in|pt|"/i)?.[0] ?? "";
  const [right = "", ...up] = offset.split(",").map((part) => withUnit(part.trim(), unit));
  return { right, up: up.join(",") };
}

/** Only what applies: a hidden field never spoils a download. */
export function sheetChoices() {
  const values = formTexts();
  /** @param {"paper" | "bleed"} name */
  const typed = (name) => (values[name] === OTHER ? values[`own_${name}`].trim() : values[name]);
  const labels = scope.hasLabels ? values.labels : "";
  const backs = labels ? "" : values.backs;
  const moves = [values.right, values.up].map((move) =>
    withUnit(move.trim().replace(",", ".") || "0", "mm"),
  );
  const [paper, crop_marks] =
    labels && scope.onlyLabels ? ["", ""] : [typed("paper"), values.crop_marks];
  const offset = ["long", "short"].includes(backs) ? moves.join(",") : "";
  return {
    paper,
    bleed: typed("bleed"),
    backs,
    offset,
    labels,
    crop_marks,
    cut_lines: control("cut_lines").checked,
    low_ink: control("low_ink").checked,
  };
}

/**
 * @param {LiveSet[]} sets
 * @param {{ kind?: string, search?: string }} view
 */
export function showForm(sets, view) {
  const to = selectFor("to").value;
  const kind = (to === "pdf" && view.kind) || "";
  /** @param {LiveSet} set */
  const piecesOf = (set) => set.pieces.filter((piece) => !kind || piece.kind === kind);
  const labelled = sets
    .flatMap((set) => set.pieces.filter((piece) => !view.kind || piece.kind === view.kind))
    .map((piece) => piece.takes_label);
  scope = { sets, kind, hasLabels: labelled.includes(true), onlyLabels: !labelled.includes(false) };
  const { labels, offset } = sheetChoices();
  const onPaper = !(labels && scope.onlyLabels);
  /** @type {Record<string, string | boolean>} */
  const forPdf = {
    paper: onPaper,
    crop_marks: onPaper,
    bleed: true,
    backs: !labels,
    offset,
    labels: scope.hasLabels,
  };
  /** @param {string} name */
  const applies = (name) => (to === "pdf" ? forPdf[name] : FORMATS[to]?.includes(name));
  for (const node of findAll(form, "[data-for]")) {
    const [name, isOwn] = present(node.dataset.for).split(" ");
    node.hidden = !applies(name) || (Boolean(isOwn) && selectFor(name).value !== OTHER);
  }
  byId("labels-note").hidden = !labels;
  byId("labels-note").textContent =
    `Round tokens go on the labels’ own sheet, and nothing gets a back.${onPaper ? " The paper is for the other pieces." : ""}`;

  const pdfs = sets.reduce(
    (sum, set) => sum + new Set(piecesOf(set).map((piece) => piece.kind)).size,
    0,
  );
  byId("download").textContent =
    `Download ${to !== "pdf" ? "ZIP" : pdfs > 1 ? `${pdfs} PDFs as a ZIP` : "PDF"}`;
  const pieces = sets.flatMap(piecesOf).reduce((sum, piece) => sum + piece.copies, 0);
  const copies = pieces > sets.flatMap(piecesOf).length ? ", with copies," : "";
  const whose = sets.length === 1 ? sets[0].title : counted(sets.length, "set");
  const ignored = [view.search && "search", view.kind && !kind && "kind"]
    .filter(Boolean)
    .join(" or ");
  byId("download-scope").textContent =
    `${counted(pieces, "piece")}${copies} from ${whose}${ignored && `, whatever the ${ignored}`}`;
  if (noted && differs(noted, subject())) note();
}

const subject = () => [formValues(), scope];

/** @param {{ set: string, kind: string }} view */
function requested({ set, kind }) {
  const { to, dpi, base_url, ...values } = formTexts();
  if (to === "pdf") return { ...sheetChoices(), set, kind };
  const uses = FORMATS[to] ?? [];
  if (uses.includes("dpi") && !/^\d{1,9}$/.test(dpi.trim()))
    throw new Error("Pixels an inch takes a whole number, such as 300");
  /** @type {Record<string, string | number>} */
  const all = {
    dpi: Number(dpi),
    base_url,
    paper: values.paper === OTHER ? values.own_paper.trim() : values.paper,
  };
  return {
    ...Object.fromEntries(uses.map((name) => [name, all[name]])),
    to,
    set,
    low_ink: control("low_ink").checked,
  };
}

/** @param {{ set: string, kind: string }} view */
export async function download(view) {
  const button = byId("download");
  if (button.ariaBusy) return;
  button.ariaBusy = "true";
  note("Preparing…");
  try {
    const choices = requested(view);
    const answer = await post("/download", choices);
    const name = decodeURIComponent(
      present(answer.headers.get("Content-Disposition")).split("''")[1],
    );
    /** @type {DownloadReport} */
    const report = await (await fetch(present(answer.headers.get("Cardgen-Report")))).json();
    const href = URL.createObjectURL(await answer.blob());
    make("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR);
    const advice = "to" in choices ? "" : " Print at 100%, not “fit to page”.";
    note(
      `Made ${name}, with ${counted(report.pieces, "piece")}.${advice}`,
      "",
      reportNodes(report),
    );
  } catch (failure) {
    note(`Not downloaded: ${messageOf(failure)}`, "failed");
  }
  noted = {};
  differs(noted, subject());
  byId("download-note").scrollIntoView({ block: "nearest" });
  button.ariaBusy = null;
}

/**
 * It goes once the choices or the sets change, as it may no longer be true.
 * @param {string} [text]
 * @param {string} [className]
 * @param {Node[]} [more]
 */
function note(text, className = "", more = []) {
  noted = null;
  byId("download-note").replaceChildren(
    ...(text ? [make("p", { className }, ...withCode(text)), ...more] : []),
  );
}
