// Holds what the server has sent, and draws the page from that and from the two forms.

import { readAddress, writeAddress } from "./address.js";
import { showDetail } from "./detail.js";
import { asA, byId, childrenOf, differs, findAll, hear, make, reconcile, targetOf } from "./dom.js";
import { problem, showFaults } from "./faults.js";
import { fields, listenForKeys, nextFault } from "./keys.js";
import { matching, showPieces, summary } from "./pieces.js";
import { createPlot, showPlot } from "./plot.js";
import { download, fillForm, sheetChoices, showForm, wantsPdf } from "./printing.js";
import { sheetsOf, showSheets } from "./sheets.js";
import { showStatus } from "./status.js";

/** @typedef {ReturnType<typeof currentView>} View */
/** @typedef {{ set?: string, id?: string, last?: { set: LiveSet, piece: Piece } }} OpenedPiece */

const dialog = asA(byId("detail"), HTMLDialogElement);
/** @type {Map<string, LiveSet>} */
const sets = new Map();
// `index` is null until the server has found the sets, and `progress` while it is idle.
/** @type {import("./status.js").Status & { opened: OpenedPiece | null, set: string, tile: number }} */
const state = {
  index: null,
  progress: {},
  unwatched: null,
  lost: false,
  opened: null,
  set: "",
  tile: 0,
  sheets: [],
};
/** @type {EventSource} */
let events;

const allSets = () => (state.index?.sets ?? []).flatMap((name) => sets.get(name) ?? []);

function currentView() {
  const { view, search, kind, side, zoom } = fields;
  return {
    view: view.value,
    search: search.value,
    kind: kind.value,
    side: side.value,
    zoom: zoom.value,
    set: state.set,
  };
}

function draw() {
  const focused = document.activeElement;
  const place = focused?.matches(".open") ? placeOfTile(focused) : -1;
  showSetNames();
  const view = currentView();
  const chosen = allSets().filter((set) => !view.set || set.name === view.set);
  document.body.classList.toggle("guides", fields.guides.checked);
  byId("table").style.setProperty("--zoom", String(Number(view.zoom) / 100));
  asA(byId("zoom-value"), HTMLOutputElement).value = `${view.zoom}%`;
  byId("sides").hidden = view.view === "sheets";
  const problems = [state.index?.problem, state.unwatched].flatMap((text) =>
    text ? problem(text) : [],
  );
  showFaults(byId("problems"), [...problems, ...(state.index?.faults ?? [])]);
  const shown = chosen.filter((set) => set.faults.length || matching(set, view).length);
  showForm(chosen, view); // first, as it decides which choices apply to the sheets
  state.sheets = [];
  reconcile(
    byId("sets"),
    shown,
    (set) => set.name,
    createSet,
    (node, set) => showSet(node, set, view),
  );
  byId("empty").hidden = shown.length + problems.length > 0;
  byId("empty").textContent = whyEmpty(chosen);
  if (place >= 0 && !focused?.isConnected) tileNear(place).focus(); // it was renamed or deleted
  showState();
  showOpened();
  remember(false);
}

/** The chosen set stays chosen while its file is absent, as during a save or a restore. */
function showSetNames() {
  const names = [...new Set([...(state.index?.sets ?? []), state.set].filter(Boolean))];
  if (differs(fields.set, names))
    fields.set.replaceChildren(
      new Option("All sets", ""),
      ...names.map((name) => new Option(name, name)),
    );
  fields.set.value = state.set;
}

/** @param {LiveSet[]} chosen */
function whyEmpty(chosen) {
  if (chosen.length)
    return chosen.some((set) => set.pieces.length)
      ? "No piece matches."
      : "Nothing to print yet. Add an entry and save.";
  return state.progress
    ? "Drawing your pieces…"
    : `The set “${state.set}” is not there. It will show when it is back.`;
}

function createSet() {
  const header = make("header", {}, make("h2"), make("p"));
  return make(
    "section",
    { className: "set" },
    header,
    make("div", { className: "faults" }),
    createPlot(open),
    make("div"),
  );
}

/**
 * @param {HTMLElement} node
 * @param {LiveSet} set
 * @param {View} view
 */
function showSet(node, set, view) {
  const [header, notes, plot, body] = childrenOf(node);
  const [title, facts] = header.children;
  title.textContent = set.title;
  facts.textContent =
    summary(set) + (set.outdated && set.pieces.length ? " · showing the last good pictures" : "");
  showPlot(plot, set, view.view === "pieces" ? matching(set, view) : []);
  if (view.view === "pieces") {
    const pieces = matching(set, view);
    const ids = new Set(pieces.map((piece) => piece.id));
    showFaults(
      notes,
      set.faults.filter((fault) => !ids.has(fault.piece ?? "")),
    );
    body.classList.remove("outdated");
    showPieces(body, set, pieces, view);
  } else {
    const { documents, failure, waiting } = sheetsOf(set, sheetChoices(), draw, view.kind);
    state.sheets.push({ failure, waiting });
    const kinds = new Set(matching(set, view).map((piece) => piece.kind));
    const hint = documents.length ? "the faded pages are from the last choices that worked" : null;
    showFaults(
      notes,
      failure && !set.broken ? [{ ...problem(failure), hint }, ...set.faults] : set.faults,
    );
    body.classList.toggle("outdated", Boolean(failure || waiting || set.outdated));
    showSheets(
      body,
      documents.filter(({ kind }) => kinds.has(kind)),
      view,
    );
  }
}

const showState = () => showStatus(state, allSets());

/** The open piece is followed through a rename, and waits while its set is not there. */
function showOpened() {
  if (!state.opened) return dialog.close();
  const set = allSets().find(({ name }) => name === state.opened?.set);
  const last = state.opened.last;
  /** @param {Piece} piece */
  const isRenamed = (piece) =>
    last &&
    piece.place === last.piece.place &&
    piece.kind === last.piece.kind &&
    !last.set.pieces.some(({ id }) => id === piece.id);
  const piece =
    set?.pieces.find(({ id }) => id === state.opened?.id) ?? set?.pieces.find(isRenamed);
  const doubt = state.lost ? "The preview has stopped, so this may be out of date." : "";
  if (set && piece) {
    Object.assign(state.opened, { id: piece.id, last: { set, piece } });
    showDetail(set, piece, doubt);
    if (!dialog.open) dialog.showModal();
  } else if (last && !set?.pieces.length) {
    showDetail(
      last.set,
      last.piece,
      doubt || "The set cannot be read, so this is how the piece last was.",
    );
  } else if (set || !state.progress) {
    close();
  }
}

/** @param {HTMLElement} button */
function open(button) {
  state.opened = { set: button.dataset.set, id: button.dataset.id };
  state.tile = placeOfTile(openedTile());
  showOpened();
  remember(true);
}

function close() {
  const tile = openedTile();
  state.opened = null;
  if (!dialog.open) return;
  dialog.close();
  if (!document.activeElement?.matches(".dot")) (tile ?? tileNear(state.tile)).focus();
}

function toFault() {
  if (dialog.open) leave();
  nextFault(() => {
    const all = allSets();
    const at = all.findIndex(({ name }) => name === state.set);
    const next =
      state.set &&
      [...all.slice(at + 1), ...all.slice(0, Math.max(at, 0))].find((set) => set.faults.length);
    if (!next) return false;
    state.set = next.name;
    change();
    return true;
  });
}

/** @param {boolean} mayStep */
function remember(mayStep) {
  const opened = { of: state.opened?.set ?? "", piece: state.opened?.id ?? "" };
  writeAddress({ ...currentView(), guides: fields.guides.checked ? "on" : "", ...opened }, mayStep);
}

function recall() {
  const { set, guides, of, piece, ...values } = readAddress();
  fields.view.value = "pieces"; // if the address has nonsense
  for (const name of /** @type {const} */ (["view", "search", "kind", "side", "zoom"]))
    fields[name].value = values[name];
  fields.kind.selectedIndex = Math.max(fields.kind.selectedIndex, 0);
  fields.guides.checked = Boolean(guides);
  state.set = set;
  if (piece) state.opened = { set: of, id: piece };
  else close();
  draw();
}

/** After the user's own choice, which Back can undo. */
function change() {
  remember(true);
  draw();
}

function leave() {
  close();
  remember(true);
}

/** @param {number} index */
const tileNear = (index) => tiles()[Math.min(index, tiles().length - 1)] ?? byId("table");
const tiles = () => findAll(document, ".open");
/** @param {Element | null | undefined} node */
const placeOfTile = (node) => tiles().findIndex((tile) => tile.isSameNode(node ?? null));
const openedTile = () =>
  tiles().find(
    ({ dataset }) => dataset.set === state.opened?.set && dataset.id === state.opened?.id,
  );

/** @param {number} by */
function step(by) {
  const next = tiles()[placeOfTile(dialog.open ? openedTile() : document.activeElement) + by];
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
  state.progress = {}; // until the server says otherwise
  /** @type {<Name extends keyof ServerEvents>(name: Name, take: (data: ServerEvents[Name]) => void, show?: () => void) => void} */
  const on = (name, take, show = drawSoon) =>
    hear(events, name, (data) => {
      take(data);
      show();
    });
  on("form", fillForm);
  on("set", (set) => sets.set(set.name, set));
  on("index", (index) => {
    state.index = index;
    for (const name of sets.keys()) if (!index.sets.includes(name)) sets.delete(name);
  });
  on("unwatched", (message) => (state.unwatched = message));
  on(
    "progress",
    (progress) => (state.progress = progress),
    () => (state.progress ? showState() : drawSoon()),
  );
  on("open", () => Object.assign(state, { lost: false, progress: {}, unwatched: null }));
  on("error", () => (state.lost = true));
}

// A browser allows six connections to one server, so a tab out of sight gives its own up.
document.addEventListener("visibilitychange", () => {
  events.close();
  if (!document.hidden) connect();
});
byId("view").addEventListener("input", () => {
  state.set = fields.set.value;
  change();
});
byId("view").addEventListener("submit", (event) => event.preventDefault());
byId("choices").addEventListener("change", () => {
  if (wantsPdf()) fields.view.value = "sheets"; // where the choice shows
  change();
});
byId("choices").addEventListener("submit", (event) => {
  event.preventDefault();
  download(currentView());
});
byId("print-toggle").addEventListener("click", () => {
  byId("print-toggle").ariaExpanded = String(document.body.classList.toggle("printing"));
  scrollTo(0, 0);
});
byId("status").addEventListener("click", toFault);
byId("sets").addEventListener("click", (event) => {
  const tile = targetOf(event).closest(".open");
  if (tile) open(asA(tile, HTMLElement));
});
byId("detail-previous").addEventListener("click", () => step(-1));
byId("detail-next").addEventListener("click", () => step(1));
byId("detail-close").addEventListener("click", leave);
dialog.addEventListener("click", ({ target }) => target === dialog && leave());
dialog.addEventListener("close", () => !dialog.open && state.opened?.last && leave()); // a browser may skip `cancel`
dialog.addEventListener("cancel", (event) => {
  event.preventDefault();
  leave();
});
addEventListener("popstate", recall);
listenForKeys(step, toFault);
connect();
recall();
