// Joins the views to the state, the server's events and the user's keys.

import { asA, byId, find, hear, make, targetOf } from "../dom.js";
import { download, fillForm, showForm as showPrinting } from "../printing.js";
import { arrange, follow, open, saveNow, undoOrRedo } from "./actions.js";
import { newKind, newSet, newSetForm } from "./adding.js";
import { go, showContents, stepThroughList } from "./contents.js";
import { showDraft } from "./draft_pieces.js";
import { showAbout, showForm } from "./form.js";
import { iconButton, toast } from "./notices.js";
import { takeFile } from "./pictures.js";
import { showSaveStatus } from "./save_status.js";
import { takeKey } from "./server.js";
import { onShow, openForm, openSet, sameAt, show, state } from "./state.js";

/**
 * @template {keyof HTMLElementEventMap} Name
 * @param {string} id
 * @param {Name} event
 * @param {(event: HTMLElementEventMap[Name]) => unknown} listener
 */
const on = (id, event, listener) => byId(id).addEventListener(event, listener);
const printDialog = asA(byId("print"), HTMLDialogElement);
/** @type {EventSource} */
let events;

async function showWelcome() {
  const isEmpty = Boolean(state.start && !state.start.sets.length && !state.form);
  document.body.classList.toggle("no-set", !state.outline);
  document.body.classList.toggle("no-form", !state.form);
  if (byId("welcome").hidden !== isEmpty) return;
  byId("welcome").hidden = !isEmpty;
  const head = [
    make("h2", {}, "Make your first set"),
    make("p", {}, "Type a card, see it as it will print, and download the sheets."),
  ];
  byId("welcome").replaceChildren(...(isEmpty ? [...head, await newSetForm()] : []));
  byId("welcome").querySelector("input")?.focus();
}

const showBrowsing = () =>
  (byId("browse").ariaExpanded = String(document.body.classList.contains("browsing")));

function showPrint() {
  if (printDialog.open) showPrinting([state.live.get(openSet().name) ?? []].flat(), {});
}

function connect() {
  events = new EventSource("/events");
  hear(events, "form", fillForm);
  hear(events, "set", (set) => {
    state.live.set(set.name, { ...set, arrived: performance.now() });
    show();
  });
  hear(events, "unwatched", (message) => (state.unwatched = message));
  for (const name of /** @type {const} */ (["open", "error", "touched"]))
    hear(events, name, follow);
}

async function toNextFault() {
  const places = (state.outline?.faults ?? []).flatMap(({ at }) => at ?? []);
  const next =
    places[(places.findLastIndex((at) => sameAt(at, openForm().at)) + 1) % places.length];
  if (next && !state.trouble && (await go(next)))
    find(byId("form"), ".wrong :is(input, select, textarea)")?.focus();
}

/** @param {number} by */
const move = (by) =>
  !byId(by < 0 ? "up" : "down").matches(":disabled") &&
  arrange("move", null, { to: (openForm().at.index ?? 0) + by });

async function remove() {
  const name = byId("title").textContent;
  if (await arrange("delete")) toast(`Deleted ${name}. Undo brings it back.`);
}

/** @param {KeyboardEvent} event */
function takeKeys(event) {
  const key = event.key?.toLowerCase();
  if (!state.outline || document.querySelector("dialog[open]") || targetOf(event).id === "search")
    return;
  /** @type {Record<string, () => unknown>} */
  const withControl = {
    z: () => undoOrRedo(event.shiftKey ? "redo" : "undo"),
    y: () => undoOrRedo("redo"),
    s: saveNow,
    p: () => byId("to-print").click(),
  };
  /** @param {number} by */
  const step = (by) => {
    const at = state.form?.at;
    if (at?.part !== "entry") return;
    const index = (at.index ?? 0) + by;
    const section = openSet().sections?.find(({ name }) => name === at.name);
    if (section?.entries[index] !== undefined) go({ ...at, index });
  };
  /** @type {Record<string, () => unknown>} */
  const withAlt = { pageup: () => step(-1), pagedown: () => step(1) };
  const control = event.ctrlKey || event.metaKey;
  const action = control === event.altKey ? null : (control ? withControl : withAlt)[key]; // both at once type a letter on some keyboards
  if (!action) return;
  event.preventDefault();
  action();
}

for (const view of [
  showWelcome,
  showSaveStatus,
  showContents,
  showForm,
  showDraft,
  showPrint,
  showBrowsing,
])
  onShow(view);

on("sets", "change", ({ target }) => open(asA(target, HTMLSelectElement).value));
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

printDialog.append(iconButton("close", "Close", () => printDialog.close()));
on("to-print", "click", async () => {
  if (!(await saveNow())) return toast("First settle what is not saved.", "error");
  printDialog.showModal();
  show();
});
on("print", "click", ({ target }) => target === printDialog && printDialog.close());
on("choices", "change", show);
on("choices", "submit", (event) => {
  event.preventDefault();
  download({ set: openSet().name, kind: "" });
});

addEventListener("keydown", takeKeys);
addEventListener(
  "dragover",
  (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
);
addEventListener("drop", (event) => takeFile(event, event.dataTransfer?.files));
// A spreadsheet's cell is copied both as text and as a picture.
addEventListener("paste", (event) => {
  const isText =
    event.clipboardData?.types.includes("text/plain") &&
    !targetOf(event).closest(".picture") &&
    targetOf(event).matches("input, textarea");
  if (!isText) takeFile(event, event.clipboardData?.files);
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
