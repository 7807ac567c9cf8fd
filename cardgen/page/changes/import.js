// The form that makes a spreadsheet a section: its worksheets, its letters and its columns.

import { act } from "../edit/session.js";
import { withCode } from "../shell/faults.js";
import { Dialog, showDialog } from "../shell/notices.js";
import { ask } from "../shell/server.js";
import { capital, html, messageOf, sentence, useRef, useState } from "../ui.js";
import { alone, done } from "./steps.js";

/**
 * @typedef {{ section?: string, kind?: string, sheets?: string[], encoding?: string,
 *   columns?: Record<string, string> }} Choices
 * @typedef {{ set: string, file?: { name: string, data: string } }} About
 * @typedef {{ table: TableForm, choices: Choices, choose: (more: Choices) => void }} Part
 */

const SUFFIXES = [".csv", ".tsv", ".tab", ".xlsx", ".xlsm", ".xls", ".ods"];
const MOST_MB = 11; // in base64 it fills a request
const ENCODINGS = {
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "windows-1257": "Baltic",
  "mac-roman": "Western European, from an old Mac",
  shift_jis: "Japanese",
  gb18030: "Chinese, simplified",
  big5: "Chinese, traditional",
  "euc-kr": "Korean",
};

/** @param {Event} event */
const typed = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/** @param {Part} props */
function Target({ table, choices, choose }) {
  const section = choices.section ?? table.section;
  return html`<div class="pair">
    <label>Its rows are
      <select autofocus value=${section} onChange=${(/** @type {Event} */ event) => choose({ section: typed(event), columns: {} })}>
        ${table.sections.map((name) => html`<option value=${name}>${capital(name)}</option>`)}
        <option value="">A new kind of card</option>
      </select>
    </label>
    ${
      !section &&
      html`<label>Name of the kind
        <input value=${choices.kind ?? table.kind} autocomplete="off" onInput=${(/** @type {Event} */ event) => choose({ kind: typed(event) })} />
      </label>`
    }
  </div>`;
}

/** @param {Part} props */
function Worksheets({ table, choices, choose }) {
  const ticked = choices.sheets ?? table.sheets;
  /** @param {string} name */
  const toggle = (name) =>
    choose({
      sheets: table.worksheets.filter((each) => ticked.includes(each) !== (each === name)),
    });
  return html`<fieldset class="line">
    <legend>Worksheets</legend>
    ${table.worksheets.map(
      (name) => html`<label class="tick">
        <input type="checkbox" checked=${ticked.includes(name)} onChange=${() => toggle(name)} />${name}
      </label>`,
    )}
  </fieldset>`;
}

/** @param {Part} props */
function Letters({ table, choices, choose }) {
  const now = choices.encoding ?? table.encoding ?? "";
  return html`<div>
    <label>Alphabet
      <select value=${now} onChange=${(/** @type {Event} */ event) => choose({ encoding: typed(event), columns: {} })}>
        ${Object.entries({ [now]: now, ...ENCODINGS }).map(([name, words]) => html`<option key=${name} value=${name}>${words}</option>`)}
      </select>
    </label>
    <p class="aside">The file does not say which it uses. Choose the one in which the cells below read right.</p>
  </div>`;
}

/** @param {Part} props */
function Columns({ table, choices, choose }) {
  /** @param {TableColumn} column */
  const row = ({ heading, has_heading, samples, field }) => html`<li key=${heading}>
    <div><b>${heading}</b><p class="aside" dir="auto">${samples.join(" · ") || "Empty"}</p></div>
    <select aria-label=${`Field for ${heading}`} disabled=${!has_heading}
        title=${has_heading ? undefined : "Give this column a heading to use it"}
        class=${(choices.columns?.[heading] ?? field) ? "" : "unused"}
        value=${choices.columns?.[heading] ?? field}
        onChange=${(/** @type {Event} */ event) => choose({ columns: { ...choices.columns, [heading]: typed(event) } })}>
      <option value="">Leave it out</option>
      ${table.fields.map((name) => html`<option key=${name} value=${name}>${name === "from" ? "Based on" : capital(name)}</option>`)}
    </select>
  </li>`;
  return html`<ul class="columns" aria-label="Columns">${table.columns.map(row)}</ul>`;
}

/** @param {{ about: About, first: TableForm, close: (file?: string) => void }} props */
function TableDialog({ about, first, close }) {
  const [table, setTable] = useState(first);
  const [choices, setChoices] = useState(/** @type {Choices} */ ({ section: first.section }));
  const [refusal, setRefusal] = useState("");
  const latest = useRef(choices);

  /** @param {Choices} more */
  async function choose(more) {
    const mine = { ...latest.current, ...more };
    latest.current = mine;
    setChoices(mine);
    const answer = await ask("table", { ...about, ...mine }).catch(messageOf);
    if (latest.current !== mine) return;
    setRefusal(typeof answer === "string" ? sentence(answer) : "");
    if (typeof answer !== "string") setTable(answer);
  }

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    if (await act("attach", { ...about, ...latest.current })) close(table.file);
  }

  const part = { table, choices, choose };
  const problems = refusal ? [refusal] : table.problems;
  const title = about.file ? `Add ${about.file.name}` : `Columns of ${table.file}`;
  return html`<${Dialog} title=${title} class="table-form" onClose=${() => close()}>
    <form class="change" onSubmit=${submit}>
      ${about.file && html`<${Target} ...${part} />`}
      ${table.worksheets.length > 1 && html`<${Worksheets} ...${part} />`}
      ${table.encoding && html`<${Letters} ...${part} />`}
      <${Columns} ...${part} />
      <footer>
        <div role="alert">${problems.map((text) => html`<p class="refusal">${withCode(text)}</p>`)}</div>
        ${about.file && html`<p class="aside">A copy is kept beside the set, as ${table.file}.${table.replaces && ` It takes the place of ${table.replaces} in this set.`}</p>`}
        <div class="line">
          <button class="primary" disabled=${problems.length > 0}>${about.file ? "Add to the set" : "Save"}</button>
          <button type="button" class="plain" onClick=${() => close()}>Cancel</button>
        </div>
      </footer>
    </form>
  <//>`;
}

/** @param {About & Choices} about */
async function showTable(about) {
  const first = await ask("table", about);
  const file = await showDialog(
    (close) => html`<${TableDialog} about=${about} first=${first} close=${close} />`,
  );
  if (file) done(about.file ? `Added ${file}` : `Saved the columns of ${file}`);
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
const inBase64 = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Error(`${file.name} cannot be read`));
    reader.readAsDataURL(file);
  });

/** @param {File} file */
export const isSpreadsheet = (file) =>
  SUFFIXES.some((end) => file.name.toLowerCase().endsWith(end));

/**
 * With no file, it opens the file chooser.
 * @param {File} [file]
 */
export async function importSpreadsheet(file) {
  if (!(file instanceof File)) {
    const chooser = Object.assign(document.createElement("input"), { type: "file" });
    chooser.accept = SUFFIXES.join(",");
    chooser.onchange = () => chooser.files?.[0] && importSpreadsheet(chooser.files[0]);
    return chooser.click();
  }
  await alone(async ({ set }) => {
    if (file.size > MOST_MB * 2 ** 20)
      throw new Error(`${file.name} is larger than ${MOST_MB} MB; save it with no pictures in it`);
    await showTable({ set, file: { name: file.name, data: await inBase64(file) } });
  });
}

/** @param {string} section */
export const editTable = (section) => alone(({ set }) => showTable({ set, section }));
