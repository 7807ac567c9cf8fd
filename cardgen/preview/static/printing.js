// The print and export form, and its download.

import { byId, capital, make, post } from "./dom.js";
import { withCode } from "./faults.js";

const form = byId("choices");
const fields = form.elements;
const KEPT_FOR = 60_000; // milliseconds for the browser to save a download
let isFilled = false;

export function fillForm({ papers, labels, values }) {
  if (isFilled) return; // the server sends this again after a reconnection
  isFilled = true;
  fields.paper.append(...papers.map((name) => new Option(capital(name), name)));
  fields.labels.append(...labels.map((name) => new Option(name.toUpperCase().replace("-", " "), name)));
  for (const [name, value] of Object.entries(values)) {
    const field = fields[name];
    if (field.options && ![...field.options].some((option) => option.value === value)) field.add(new Option(value));
    field[field.type === "checkbox" ? "checked" : "value"] = value;
  }
}

export function sheetChoices() {
  const names = ["paper", "bleed", "backs", "offset", "labels", "crop_marks"];
  const chosen = Object.fromEntries(names.map((name) => [name, fields[name].value]));
  return { ...chosen, backs: chosen.labels ? "" : chosen.backs, low_ink: fields.low_ink.checked };
}

export function showForm(sets, view) {
  const to = fields.to.value;
  const isDuplex = to === "pdf" && ["long", "short"].includes(sheetChoices().backs);
  for (const label of form.querySelectorAll("[data-for]")) {
    const uses = label.dataset.for.split(" ");
    label.hidden = !(uses.includes(to) || (isDuplex && uses.includes("duplex")));
  }
  fields.backs.disabled = Boolean(fields.labels.value); // a label has one side
  const kindsOf = (set) => new Set(set.pieces.map(({ kind }) => kind).filter((kind) => !view.kind || kind === view.kind));
  const pdfs = sets.reduce((sum, set) => sum + kindsOf(set).size, 0);
  const what = to !== "pdf" ? "ZIP" : pdfs > 1 ? `${pdfs} PDFs as a ZIP` : "PDF";
  byId("download").textContent = `Download ${what}`;
}

export async function download({ set, kind }) {
  const button = byId("download");
  if (button.ariaBusy) return;
  button.ariaBusy = "true";
  note("Preparing…");
  try {
    const own = { to: fields.to.value, dpi: Number(fields.dpi.value) || undefined };
    if (own.to === "tts") own.base_url = fields.base_url.value;
    const answer = await post("/download", { ...sheetChoices(), ...own, set, kind });
    const name = decodeURIComponent(answer.headers.get("Content-Disposition").split("''")[1]);
    const href = URL.createObjectURL(await answer.blob());
    make("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR);
    const advice = own.to === "pdf" ? ["Print at 100%, not “fit to page”"] : JSON.parse(answer.headers.get("Cardgen-Warnings"));
    note([`Made ${name}`, ...advice].join(". ") + ".");
  } catch (failure) {
    note(`Not downloaded: ${failure.message}`, "failed");
  }
  button.ariaBusy = null;
}

function note(text, className = "") {
  byId("download-note").replaceChildren(make("span", { className }, ...withCode(text)));
}
