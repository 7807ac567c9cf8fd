// Joins the views to the state, the server's events and the user's keys.

import { byId, make } from "../dom.js";
import { download, fillForm, showForm as showPrinting } from "../printing.js";
import { newKind, newSet, newSetForm } from "./adding.js";
import { showAbout, showForm } from "./form.js";
import { iconButton, toast } from "./notices.js";
import { go, showContents, stepThroughList } from "./contents.js";
import { takeFile } from "./pictures.js";
import { showDraft } from "./draft_pieces.js";
import { takeKey } from "./server.js";
import { showSaveStatus } from "./save_status.js";
import { onShow, sameAt, show, state } from "./state.js";
import { arrange, follow, open, saveNow, undoOrRedo } from "./actions.js";

const on = (id, event, listener) => byId(id).addEventListener(event, listener);
let events;

async function showWelcome() {
  const isEmpty = Boolean(state.start && !state.start.sets.length && !state.form);
  document.body.classList.toggle("no-set", !state.outline);
  document.body.classList.toggle("no-form", !state.form);
  if (byId("welcome").hidden !== isEmpty) return;
  byId("welcome").hidden = !isEmpty;
  const head = [make("h2", {}, "Make your first set"), make("p", {}, "Type a card, see it as it will print, and download the sheets.")];
  byId("welcome").replaceChildren(...(isEmpty ? [...head, await newSetForm()] : []));
  byId("welcome").querySelector("input")?.focus();
}

const showBrowsing = () => (byId("browse").ariaExpanded = document.body.classList.contains("browsing"));

function showPrint() {
  if (byId("print").open) showPrinting([state.live.get(state.outline.name)].filter(Boolean), {});
}

function connect() {
  events = new EventSource("/events");
  const hear = (name, take) => events.addEventListener(name, ({ data }) => take(data && JSON.parse(data)));
  hear("form", fillForm);
  hear("set", (set) => {
    state.live.set(set.name, { ...set, arrived: performance.now() });
    show();
  });
  hear("unwatched", (message) => (state.unwatched = message));
  for (const name of ["open", "error", "touched"]) hear(name, follow);
}

async function toNextFault() {
  const places = (state.outline?.faults ?? []).map(({ at }) => at).filter(Boolean);
  const next = places[(places.findLastIndex((at) => sameAt(at, state.form.at)) + 1) % places.length];
  if (next && !state.trouble && (await go(next))) byId("form").querySelector(".wrong :is(input, select, textarea)")?.focus();
}

const move = (by) => !byId(by < 0 ? "up" : "down").disabled && arrange("move", null, { to: state.form.at.index + by });

async function remove() {
  const name = byId("title").textContent;
  if (await arrange("delete")) toast(`Deleted ${name}. Undo brings it back.`);
}

function takeKeys(event) {
  const key = event.key?.toLowerCase();
  if (!state.outline || document.querySelector("dialog[open]") || event.target.id === "search") return;
  const withControl = { z: () => undoOrRedo(event.shiftKey ? "redo" : "undo"), y: () => undoOrRedo("redo"), s: saveNow, p: () => byId("to-print").click() };
  const step = (by) => state.form?.at.part === "entry" && state.outline.sections.find(({ name }) => name === state.form.at.name).entries[state.form.at.index + by] !== undefined && go({ ...state.form.at, index: state.form.at.index + by });
  const withAlt = { pageup: () => step(-1), pagedown: () => step(1) };
  const control = event.ctrlKey || event.metaKey;
  const action = control === event.altKey ? null : (control ? withControl : withAlt)[key]; // both at once type a letter on some keyboards
  if (!action) return;
  event.preventDefault();
  action();
}

[showWelcome, showSaveStatus, showContents, showForm, showDraft, showPrint, showBrowsing].forEach((view) => onShow(view));

on("sets", "change", ({ target }) => open(target.value));
on("settings", "click", () => go({ part: "set" }));
on("search", "input", show);
on("outline", "keydown", stepThroughList);
on("new-set", "click", newSet);
on("new-kind", "click", newKind);
on("browse", "click", () => {
  document.body.classList.toggle("browsing");
  show();
});
on("status", "click", toNextFault);
on("undo", "click", () => undoOrRedo("undo"));
on("redo", "click", () => undoOrRedo("redo"));
on("up", "click", () => move(-1));
on("down", "click", () => move(1));
on("copy", "click", () => arrange("copy"));
on("delete", "click", remove);
on("form", "focusin", showAbout);
on("form", "submit", (event) => event.preventDefault());

byId("print").append(iconButton("close", "Close", () => byId("print").close()));
on("to-print", "click", async () => {
  if (!(await saveNow())) return toast("First settle what is not saved.", "error");
  byId("print").showModal();
  show();
});
on("print", "click", ({ target }) => target === byId("print") && target.close());
on("choices", "change", show);
on("choices", "submit", (event) => {
  event.preventDefault();
  download({ set: state.outline.name, kind: "" });
});

addEventListener("keydown", takeKeys);
addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => takeFile(event, event.dataTransfer.files));
// A spreadsheet's cell is copied both as text and as a picture.
addEventListener("paste", (event) => {
  const isText = event.clipboardData.types.includes("text/plain") && !event.target.closest?.(".picture") && event.target.matches?.("input, textarea");
  if (!isText) takeFile(event, event.clipboardData.files);
});
addEventListener("storage", ({ key }) => key === "cardgen key" && follow());
addEventListener("hashchange", () => {
  takeKey();
  follow();
});
// A browser allows six connections to one server, so a tab out of sight gives its own up.
document.addEventListener("visibilitychange", () => {
  events.close();
  if (document.hidden) saveNow();
  else connect();
});
takeKey();
connect();
show();
