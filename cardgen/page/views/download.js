// The Download button, and the note of what it made.

import { saveNow } from "../edit/session.js";
import { withCode } from "../shell/faults.js";
import { post } from "../shell/server.js";
import { counted, html, messageOf, present, signal, useEffect, useMemo, useRef } from "../ui.js";
import { downloadChoices, piecesOfKind } from "./choices.js";
import { chosenSets, filters } from "./filters.js";
import { Report } from "./report.js";
import { wholes, withCopies } from "./words.js";

/** @typedef {{ text: string, about: string, hasFailed?: boolean, report?: DownloadReport }} Note */

const KEPT_FOR = 60_000; // milliseconds for the browser to save a download
const isBusy = signal(false);
const note = signal(/** @type {Note | null} */ (null));

/**
 * A note goes once the choices or the sets change, as it may no longer be true.
 * @param {object} choices
 */
const subject = (choices) => JSON.stringify([choices, chosenSets.value]);

/** @param {string} to */
export async function download(to) {
  if (isBusy.value) return;
  isBusy.value = true;
  const choices = downloadChoices(to);
  try {
    await saveNow(); // what was typed a moment ago belongs in the files
    note.value = { ...(await save(choices)), about: subject(choices) };
  } catch (failure) {
    const text = `Not downloaded: ${messageOf(failure)}`;
    note.value = { text, hasFailed: true, about: subject(choices) };
  }
  isBusy.value = false;
}

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function saveAs(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR);
}

/** @param {{ to: string, dpi?: string }} choices */
async function save(choices) {
  if (!/^\d{1,9}$/.test(choices.dpi ?? "0"))
    throw new Error("Pixels an inch takes a whole number, such as 300");
  const answer = await post("/download", choices);
  /** @type {DownloadReport} */
  const report = await (await fetch(present(answer.headers.get("Cardgen-Report")))).json();
  const file = answer.headers.get("Content-Disposition");
  if (!file) return { text: "Not downloaded: every piece is left out.", hasFailed: true, report };
  const name = decodeURIComponent(file.split("''")[1]);
  saveAs(await answer.blob(), name);
  const advice = choices.to === "pdf" ? " Print at 100%, not “fit to page”." : "";
  return { text: `Made ${name}, with ${counted(report.pieces, "piece")}.${advice}`, report };
}

/** @param {string} to */
function scopeOf(to) {
  const [all, view] = [chosenSets.value, filters.value];
  const sets = all.filter((set) => !set.broken);
  const kind = to === "pdf" ? view.kind : "";
  const each = sets.map((set) => piecesOfKind(set, kind));
  const pdfs = each.reduce((sum, own) => sum + new Set(own.map((piece) => piece.kind)).size, 0);
  const total = withCopies(each.flat());
  const copies = total > wholes(each.flat()).length ? ", with copies," : "";
  const whose = sets.length === 1 ? sets[0].title : counted(sets.length, "set");
  const ignored = [view.search && "search", view.kind && !kind && "kind"].filter(Boolean);
  const broken = all.length - sets.length;
  const parts = [
    sets.length && `${counted(total, "piece")}${copies} from ${whose}`,
    sets.length && ignored.length && `, whatever the ${ignored.join(" or ")}`,
    sets.length && broken && ". ",
    broken && `${counted(broken, "set")} with an error will be left out.`,
  ];
  return {
    files: to !== "pdf" ? "ZIP" : pdfs > 1 ? `${pdfs} PDFs as a ZIP` : "PDF",
    scope: parts.filter(Boolean).join(""),
  };
}

/** @param {{ to: string }} props */
export function DownloadButton({ to }) {
  const { files, scope } = scopeOf(to);
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    if (event.detail > 1) event.preventDefault(); // a double click is one download
  };
  return html`<div>
    <button id="download" class="primary" aria-busy=${isBusy.value || undefined} onClick=${onClick}>Download ${files}</button>
    <p id="download-scope">${scope}</p>
  </div>`;
}

/** @param {{ to: string }} props */
export function DownloadNote({ to }) {
  const node = useRef(/** @type {HTMLElement | null} */ (null));
  const inputs = [note.value, JSON.stringify(downloadChoices(to)), chosenSets.value];
  const shown = useMemo(
    () => (note.value?.about === subject(downloadChoices(to)) ? note.value : null),
    inputs,
  );
  useEffect(() => {
    if (shown) node.current?.scrollIntoView({ block: "nearest" });
  }, [shown]);
  const said =
    shown &&
    html`<p class=${shown.hasFailed ? "failed" : "made"}>${withCode(shown.text)}</p>
      ${shown.report && html`<${Report} report=${shown.report} />`}`;
  return html`<div id="download-note" role="status" ref=${node}>
    ${isBusy.value ? html`<p>Preparing…</p>` : said}
  </div>`;
}
