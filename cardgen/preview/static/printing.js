// The print and export panel. A page gives it an empty <form id="choices">, and it fills that.

import { byId, capital, counted, differs, make, post } from "./dom.js";
import { withCode } from "./faults.js";
import { buildForm, OTHER } from "./print_form.js";
import { reportNodes } from "./print_report.js";

const form = buildForm(byId("choices"));
const fields = form.elements;
const KEPT_FOR = 60_000; // milliseconds for the browser to save a download
const STORED = "cardgen choices";
const FORMATS = { png: ["dpi"], tts: ["dpi", "base_url"], cut: ["dpi", "paper"] };

let defaults = {}; // the command's own choices, by field
let scope = { sets: [], kind: "", hasLabels: false };
let noted = null; // what the note is about

const valueKey = (field) => (field.type === "checkbox" ? "checked" : "value");
const named = () => [...fields].filter((field) => field.name);
const formValues = () => Object.fromEntries(named().map((field) => [field.name, field[valueKey(field)]]));

/** The server sends this on each connection. What the user has changed stays, even over a reload. */
export function fillForm({ papers, labels, values }) {
  const other = () => new Option("Other…", OTHER);
  fields.paper.replaceChildren(...papers.map((name) => new Option(capital(name), name)), other());
  const stocks = labels.map((name) => new Option(name.toUpperCase().replace("-", " "), name));
  if (values.labels && !labels.includes(values.labels)) stocks.push(new Option(values.labels));
  fields.labels.replaceChildren(new Option("None", ""), ...stocks);
  const { offset, ...given } = values;
  for (const name of ["paper", "bleed"]) {
    const isListed = offers(fields[name], given[name]);
    Object.assign(given, { [`own_${name}`]: isListed ? "" : given[name], [name]: isListed ? given[name] : OTHER });
  }
  setValues({ ...given, ...offsetParts(offset) });
  defaults = formValues();
  setValues(JSON.parse(sessionStorage.getItem(STORED)) ?? {});
  if (form.querySelector(".failed")) note(); // it may say that the preview has stopped
}

const offers = (select, value) => [...select.options].some((option) => option.value === value);

function setValues(values) {
  for (const field of named().filter(({ name }) => name in values)) {
    if (!field.options || offers(field, values[field.name])) field[valueKey(field)] = values[field.name];
  }
}

form.addEventListener("input", () => {
  const changed = Object.entries(formValues()).filter(([name, value]) => value !== defaults[name]);
  sessionStorage.setItem(STORED, JSON.stringify(Object.fromEntries(changed)));
});

const withUnit = (length, unit) => (/\d\.?$/.test(length) ? length + unit : length);

/** On the command line, one unit serves for both. */
function offsetParts(offset) {
  const unit = offset.match(/cm|in|pt|"/i)?.[0] ?? "";
  const [right = "", ...up] = offset.split(",").map((part) => withUnit(part.trim(), unit));
  return { right, up: up.join(",") };
}

/** Only what applies: a hidden field never spoils a download. */
export function sheetChoices(values = formValues()) {
  const typed = (name) => (values[name] === OTHER ? values[`own_${name}`].trim() : values[name]);
  const labels = scope.hasLabels ? values.labels : "";
  const backs = labels ? "" : values.backs;
  const moves = [values.right, values.up].map((move) => withUnit(move.trim().replace(",", ".") || "0", "mm"));
  const [paper, crop_marks] = labels && scope.onlyLabels ? ["", ""] : [typed("paper"), values.crop_marks];
  const offset = ["long", "short"].includes(backs) ? moves.join(",") : "";
  return { paper, bleed: typed("bleed"), backs, offset, labels, crop_marks, cut_lines: values.cut_lines, low_ink: values.low_ink };
}

export function showForm(sets, view) {
  const to = fields.to.value;
  const kind = (to === "pdf" && view.kind) || "";
  const piecesOf = (set) => set.pieces.filter((piece) => !kind || piece.kind === kind);
  const labelled = sets.flatMap((set) => set.pieces.filter((piece) => !view.kind || piece.kind === view.kind)).map((piece) => piece.takes_label);
  scope = { sets, kind, hasLabels: labelled.includes(true), onlyLabels: !labelled.includes(false) };
  const { labels, offset } = sheetChoices();
  const onPaper = !(labels && scope.onlyLabels);
  const forPdf = { paper: onPaper, crop_marks: onPaper, bleed: true, backs: !labels, offset, labels: scope.hasLabels };
  const applies = (name) => (to === "pdf" ? forPdf[name] : FORMATS[to]?.includes(name));
  for (const node of form.querySelectorAll("[data-for]")) {
    const [name, isOwn] = node.dataset.for.split(" ");
    node.hidden = !applies(name) || (Boolean(isOwn) && fields[name].value !== OTHER);
  }
  byId("labels-note").hidden = !labels;
  byId("labels-note").textContent = `Round tokens go on the labels’ own sheet, and nothing gets a back.${onPaper ? " The paper is for the other pieces." : ""}`;

  const pdfs = sets.reduce((sum, set) => sum + new Set(piecesOf(set).map((piece) => piece.kind)).size, 0);
  byId("download").textContent = `Download ${to !== "pdf" ? "ZIP" : pdfs > 1 ? `${pdfs} PDFs as a ZIP` : "PDF"}`;
  const pieces = sets.flatMap(piecesOf).reduce((sum, piece) => sum + piece.copies, 0);
  const copies = pieces > sets.flatMap(piecesOf).length ? ", with copies," : "";
  const whose = sets.length === 1 ? sets[0].title : counted(sets.length, "set");
  const ignored = [view.search && "search", view.kind && !kind && "kind"].filter(Boolean).join(" or ");
  byId("download-scope").textContent = `${counted(pieces, "piece")}${copies} from ${whose}${ignored && `, whatever the ${ignored}`}`;
  if (noted && differs(noted, subject())) note();
}

const subject = () => [formValues(), scope];

function requested({ set, kind }) {
  const { to, dpi, base_url, ...values } = formValues();
  if (to === "pdf") return { ...sheetChoices(values), set, kind };
  const uses = FORMATS[to] ?? [];
  if (uses.includes("dpi") && !/^\d{1,9}$/.test(dpi.trim())) throw new Error("Pixels an inch takes a whole number, such as 300");
  const all = { dpi: Number(dpi), base_url, paper: values.paper === OTHER ? values.own_paper.trim() : values.paper };
  return { ...Object.fromEntries(uses.map((name) => [name, all[name]])), to, set, low_ink: values.low_ink };
}

export async function download(view) {
  const button = byId("download");
  if (button.ariaBusy) return;
  button.ariaBusy = "true";
  note("Preparing…");
  try {
    const choices = requested(view);
    const answer = await post("/download", choices);
    const name = decodeURIComponent(answer.headers.get("Content-Disposition").split("''")[1]);
    const report = await (await fetch(answer.headers.get("Cardgen-Report"))).json();
    const href = URL.createObjectURL(await answer.blob());
    make("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR);
    const advice = choices.to ? "" : " Print at 100%, not “fit to page”.";
    note(`Made ${name}, with ${counted(report.pieces, "piece")}.${advice}`, "", reportNodes(report));
  } catch (failure) {
    note(`Not downloaded: ${failure.message}`, "failed");
  }
  noted = {};
  differs(noted, subject());
  byId("download-note").scrollIntoView({ block: "nearest" });
  button.ariaBusy = null;
}

/** It goes once the choices or the sets change, as it may no longer be true. */
function note(text, className = "", more = []) {
  noted = null;
  byId("download-note").replaceChildren(...(text ? [make("p", { className }, ...withCode(text)), ...more] : []));
}
