// Holds what the server has sent, and draws the page from that and from the two forms.

import { showDetail } from "./detail.js";
import { byId, counted, differs, make, reconcile } from "./dom.js";
import { problem, showFaults } from "./faults.js";
import { listenForKeys, nextFault } from "./keys.js";
import { matching, showPieces, summary } from "./pieces.js";
import { createPlot, showPlot } from "./plot.js";
import { download, fillForm, sheetChoices, showForm } from "./printing.js";
import { sheetsOf, showSheets } from "./sheets.js";

const fields = byId("view").elements;
const dialog = byId("detail");
const sets = new Map();
// `index` is null until the server has found the sets, and `progress` while it is idle.
const state = { index: null, progress: {}, unwatched: null, lost: false, opened: null };
let events;

const allSets = () => (state.index?.sets ?? []).map((name) => sets.get(name)).filter(Boolean);

function currentView() {
  const values = ["view", "search", "set", "kind", "side", "zoom"].map((name) => [name, fields[name].value]);
  return Object.fromEntries(values);
}

function draw() {
  showSetNames();
  const view = currentView();
  const chosen = allSets().filter((set) => !view.set || set.name === view.set);
  document.body.classList.toggle("guides", fields.guides.checked);
  byId("table").style.setProperty("--zoom", view.zoom / 100);
  byId("zoom-value").value = `${view.zoom}%`;
  byId("sides").hidden = view.view === "sheets";
  const problems = [state.index?.problem, state.unwatched].filter(Boolean).map(problem);
  showFaults(byId("problems"), [...problems, ...(state.index?.faults ?? [])]);
  const shown = chosen.filter((set) => set.faults.length || matching(set, view).length);
  reconcile(byId("sets"), shown, (set) => set.name, createSet, (node, set) => showSet(node, set, view));
  byId("empty").hidden = shown.length + problems.length > 0;
  const why = chosen.some((set) => set.pieces.length) ? "No piece matches." : "Nothing to print yet. Add an entry and save.";
  byId("empty").textContent = state.progress && !chosen.length ? "Drawing your pieces…" : why;
  showForm(chosen, view);
  showStatus();
  showOpened();
}

function showSetNames() {
  const names = state.index?.sets ?? [];
  if (!differs(fields.set, names)) return;
  const chosen = fields.set.value;
  fields.set.replaceChildren(new Option("All sets", ""), ...names.map((name) => new Option(name, name)));
  fields.set.value = names.includes(chosen) ? chosen : "";
}

function createSet() {
  const header = make("header", {}, make("h2"), make("p"));
  return make("section", { className: "set" }, header, make("div", { className: "faults" }), createPlot(open), make("div"));
}

function showSet(node, set, view) {
  const [header, notes, plot, body] = node.children;
  header.firstChild.textContent = set.title;
  header.lastChild.textContent = summary(set) + (set.broken && set.pieces.length ? " · showing the last good pictures" : "");
  showPlot(plot, set, view.view === "pieces" ? matching(set, view) : []);
  if (view.view === "pieces") {
    const pieces = matching(set, view);
    const ids = new Set(pieces.map((piece) => piece.id));
    showFaults(notes, set.faults.filter((fault) => !ids.has(fault.piece)));
    showPieces(body, set, pieces, view);
  } else {
    const { documents, failure } = sheetsOf(set, sheetChoices(), draw);
    const kinds = new Set(matching(set, view).map((piece) => piece.kind));
    showFaults(notes, failure && !set.broken ? [problem(failure), ...set.faults] : set.faults);
    showSheets(body, documents.filter(({ kind }) => kinds.has(kind)), view);
  }
}

function showStatus() {
  const [className, text] = status();
  if (differs(byId("status"), text)) Object.assign(byId("status"), { className, textContent: text });
  document.title = className === "error" ? `${text} · cardgen preview` : "cardgen preview";
}

function status() {
  const { lost, progress, index, unwatched } = state;
  if (lost) return ["error", "Preview stopped"];
  if (progress) return ["busy", progress.total ? `Drawing ${progress.done} of ${progress.total}` : "Starting…"];
  const faults = [...index.faults, ...allSets().flatMap((set) => set.faults)];
  const errors = faults.filter(({ severity }) => severity === "error").length;
  if (errors) return ["error", counted(errors, "error")];
  if (index.problem || unwatched) return ["error", "Not updating"];
  return faults.length ? ["warning", counted(faults.length, "warning")] : ["fine", "Up to date"];
}

function showOpened() {
  const set = state.opened && allSets().find(({ name }) => name === state.opened.set);
  const piece = set?.pieces.find(({ id }) => id === state.opened.id);
  if (!piece) return dialog.close();
  showDetail(set, piece);
  if (!dialog.open) dialog.showModal();
}

function open(button) {
  state.opened = { ...button.dataset };
  showOpened();
}

const tiles = () => [...document.querySelectorAll(".open")];
const openedTile = () => tiles().find(({ dataset }) => dataset.set === state.opened?.set && dataset.id === state.opened?.id);

function step(by) {
  const next = tiles()[tiles().indexOf(dialog.open ? openedTile() : document.activeElement) + by];
  if (next && dialog.open) open(next);
  else next?.focus();
}

let drawWaits = false;

/** One save brings several events, and the page is drawn once for them all. */
function drawSoon() {
  if (drawWaits) return;
  drawWaits = true;
  setTimeout(() => {
    drawWaits = false;
    draw();
  });
}

function connect() {
  events = new EventSource("/events");
  const on = (name, take, show = drawSoon) =>
    events.addEventListener(name, ({ data }) => {
      take(data && JSON.parse(data));
      show();
    });
  on("form", fillForm);
  on("set", (set) => sets.set(set.name, set));
  on("index", (index) => (state.index = index));
  on("unwatched", (message) => (state.unwatched = message));
  on("progress", (progress) => (state.progress = progress), () => (state.progress ? showStatus() : drawSoon()));
  on("open", () => (state.lost = false), showStatus);
  on("error", () => (state.lost = true), showStatus);
}

// A browser allows six connections to one server, so a tab out of sight gives its own up.
document.addEventListener("visibilitychange", () => {
  events.close();
  if (!document.hidden) connect();
});
byId("view").addEventListener("input", draw);
byId("view").addEventListener("submit", (event) => event.preventDefault());
byId("choices").addEventListener("change", () => {
  if (byId("choices").elements.to.value === "pdf") fields.view.value = "sheets"; // where the choice shows
  draw();
});
byId("choices").addEventListener("submit", (event) => {
  event.preventDefault();
  download(currentView());
});
byId("print-toggle").addEventListener("click", ({ target }) => {
  target.ariaExpanded = document.body.classList.toggle("printing");
  scrollTo(0, 0);
});
byId("status").addEventListener("click", nextFault);
byId("sets").addEventListener("click", ({ target }) => target.closest(".open") && open(target.closest(".open")));
byId("detail-previous").addEventListener("click", () => step(-1));
byId("detail-next").addEventListener("click", () => step(1));
byId("detail-close").addEventListener("click", () => dialog.close());
dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
dialog.addEventListener("close", () => {
  if (dialog.open) return;
  if (!document.activeElement.matches(".dot")) openedTile()?.focus();
  state.opened = null;
});
listenForKeys(step);
connect();
draw();
