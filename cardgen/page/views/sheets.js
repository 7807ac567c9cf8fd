// The Sheets view: the pages of each set's PDFs, beside the choices that shape them.

import { Faults, problem } from "../shell/faults.js";
import { counted, html, present, useLayoutEffect, useRef, useState } from "../ui.js";
import { useAnswer, useStatus } from "./answers.js";
import { printOptions, sheetChoices } from "./choices.js";
import { DownloadNote } from "./download.js";
import { dpiFor, Guides, Picture } from "./face.js";
import { filters, matching } from "./filters.js";
import { PrintForm } from "./print_form.js";
import { SetSection, Table } from "./table.js";
import { Tools } from "./tools.js";
import { nounFor } from "./words.js";

const SHEET_SCALE = 0.55; // of a piece's, so that two whole pages fit the window

export function SheetsView() {
  const [isOpen, setOpen] = useState(false); // only a narrow window folds the choices away
  return html`<div class="view with-choices">
    <${Tools} />
    <aside id="sheet-choices" class=${isOpen ? "unfolded" : undefined} aria-label="Print choices">
      <h2>Print choices</h2>
      <button type="button" class="plain" aria-expanded=${isOpen} onClick=${() => setOpen(!isOpen)}>Print choices</button>
      <${PrintForm} to="pdf" />
      <${DownloadNote} to="pdf" />
    </aside>
    <${Table} each=${SetSheets} />
  </div>`;
}

/** @param {{ set: LiveSet }} props */
function SetSheets({ set }) {
  const { answer, failure, isWaiting, askAgain } = useAnswer(
    "/sheets",
    printOptions.value ? set : undefined,
    sheetChoices.value,
    `?${new URLSearchParams({ kind: filters.value.kind })}`,
  );
  const kinds = new Set(matching(set, set.pieces).map((piece) => piece.kind));
  const printouts = /** @type {Printout[]} */ (answer ?? []).filter(({ kind }) => kinds.has(kind));
  const tooLarge = isWaiting ? 0 : printouts.flatMap((each) => each.too_large).length;
  const lacking = failure ? "No sheets" : tooLarge > 0 && `${counted(tooLarge, "piece")} too large`;
  useStatus(`sheets ${set.name}`, isWaiting && "Laying out…", "busy");
  useStatus(`no sheets ${set.name}`, lacking, "error");
  const hint = printouts.length ? "the faded pages are from the last choices that worked" : null;
  const faults = failure && !set.broken ? [{ ...problem(failure), hint }] : [];
  return html`<${SetSection} set=${set} faults=${[...faults, ...set.faults]}>
    <div class=${failure || isWaiting || set.outdated ? "outdated" : undefined}>
      ${printouts.map(
        (printout) =>
          html`<${Pages} key=${printout.kind} set=${set.name} printout=${printout} onMissing=${askAgain} />`,
      )}
    </div>
  <//>`;
}

/** @param {{ set: string, printout: Printout, onMissing: () => void }} props */
function Pages({ set, printout, onMissing }) {
  const { id, kind, pieces, sheets, one_sided, too_large, faults } = printout;
  return html`<div class="spread">
    <h3>${counted(pieces, nounFor(kind))} on ${counted(sheets.length, "page")}</h3>
    ${one_sided && html`<p class="remark">This PDF is one-sided: ${one_sided}.</p>`}
    ${too_large.length > 0 && html`<p class="remark">Left out as too large: ${too_large.join(", ")}.</p>`}
    <${Faults} faults=${faults} />
    <ul>
      ${sheets.map(
        (sheet, page) =>
          html`<${Page} ...${{ sheet, page, id, kind, onMissing }} name=${`${set} ${kind} ${page}`} />`,
      )}
    </ul>
  </div>`;
}

/** @param {{ current: HTMLElement | null }} node */
function useIsInSight(node) {
  const [isInSight, setInSight] = useState(true);
  useLayoutEffect(() => {
    const observer = new IntersectionObserver((seen) =>
      setInSight(present(seen.at(-1)).isIntersecting),
    );
    observer.observe(present(node.current));
    return () => observer.disconnect();
  }, []);
  return isInSight;
}

/**
 * The server keeps only its latest PDFs, so a page that is missing has its set laid out again.
 * @param {{ sheet: Sheet, page: number, id: string, kind: string, name: string, onMissing: () => void }} props
 */
function Page({ sheet, page, id, kind, name, onMissing }) {
  const { width, height, outlines, spots, backs } = sheet;
  const { zoom, guides } = filters.value;
  const node = useRef(/** @type {HTMLElement | null} */ (null));
  const [loaded, setLoaded] = useState(""); // a browser shows the old picture until the new one is in
  useStatus(`page ${name}`, useIsInSight(node) && loaded !== id && "Laying out…", "busy");
  const onError = () => {
    setLoaded("");
    onMissing();
  };
  /** @param {Sheet["spots"][number]} spot */
  const placed = ({ x, y, turns, outline }) =>
    html`<g transform="translate(${x} ${height - y}) rotate(${-90 * turns})"><${Guides} outline=${outlines[outline]} /></g>`;
  return html`<li class=${loaded === id ? "sheet" : "sheet outdated"} style=${{ "--width": width * SHEET_SCALE }}>
    <div class="paper" ref=${node} style=${{ aspectRatio: String(width / height) }}>
      <${Picture} address=${`/sheets/${id}/${page}/${dpiFor((SHEET_SCALE * zoom) / 100)}.png`}
        alt=${`${kind}, page ${page + 1}`} onLoad=${() => setLoaded(id)} onError=${onError} />
      ${guides && html`<svg viewBox="0 0 ${width} ${height}" aria-hidden="true">${spots.map(placed)}</svg>`}
    </div>
    <p>Page ${page + 1}${backs && ", backs"}</p>
  </li>`;
}
