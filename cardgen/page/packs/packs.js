// Sends the open set as one file, and opens such a file.

import { openFolder } from "../app/leaving.js";
import { outline, trouble } from "../edit/opened.js";
import { follow } from "../edit/opening.js";
import { saveNow } from "../edit/saving.js";
import { withCode } from "../shell/faults.js";
import { complain, Dialog, showDialog, toast } from "../shell/notices.js";
import { isApp, send } from "../shell/server.js";
import { go } from "../shell/state.js";
import { reportBusy } from "../shell/status.js";
import { counted, html, messageOf, present, useState } from "../ui.js";
import { saveAs } from "../views/download.js";

/** @typedef {{ name: string, files: string[], notes: string[] }} Packed */
/** @typedef {{ folder: string, shown: string, set: string | null, notes: string[] }} Opened */

let isOpening = false;

/** @param {File} file */
export const isPack = (file) => /\.zip$/i.test(file.name);

/** @param {string} set */
async function download(set) {
  if (!(await saveNow()) || trouble.value) throw new Error("first settle what is not saved");
  const answer = await send(`/edit/pack?${new URLSearchParams({ set })}`, "");
  const [both, length] = [await answer.blob(), Number(answer.headers.get("Cardgen-About"))];
  /** @type {Packed} */
  const packed = JSON.parse(await both.slice(0, length).text());
  saveAs(both.slice(length), packed.name);
  return packed;
}

/** @param {{ notes: string[] }} props */
const Notes = ({ notes }) => notes.map((note) => html`<p class="pack-note">${withCode(note)}</p>`);

/** @param {{ close: () => void }} props */
function Share({ close }) {
  const { name, title } = present(outline.value);
  const [isBusy, setBusy] = useState(false);
  const [packed, setPacked] = useState(/** @type {Packed | null} */ (null));
  /** @param {MouseEvent} event */
  const onClick = async (event) => {
    if (isBusy || event.detail > 1) return;
    setBusy(true);
    await download(name).then(setPacked, (failure) => complain(messageOf(failure)));
    setBusy(false);
  };
  const choose = () => {
    close();
    choosePack();
  };
  return html`<${Dialog} title="Share" class="small share" onClose=${close}>
    <h3>Send “${title || name}”</h3>
    <p>A pack is one file with the set and all that it needs. Your friend can change it and print it.</p>
    <div class="line"><button type="button" class="primary" autofocus aria-busy=${isBusy || null} onClick=${onClick}>Download the pack</button></div>
    <div role="status">${
      isBusy
        ? html`<p>Packing…</p>`
        : packed &&
          html`<details><summary>Made ${packed.name}, with ${counted(packed.files.length, "file")}</summary>
            <ul tabindex="0">${packed.files.map((file) => html`<li>${file}</li>`)}</ul>
          </details><${Notes} notes=${packed.notes} />`
    }</div>
    <h3>Were you sent one?</h3>
    <p>It opens into a new folder, and replaces nothing of yours. You can also drop it on this page.</p>
    <div class="line"><button type="button" class="plain" onClick=${choose}>Open a pack…</button></div>
  <//>`;
}

export const share = () => showDialog((close) => html`<${Share} close=${close} />`);

export function choosePack() {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: ".zip" });
  input.addEventListener("change", () => input.files?.[0] && openPack(input.files[0]));
  input.click();
}

/**
 * @param {string} title
 * @param {string[]} notes
 */
const tell = (title, notes) =>
  showDialog(
    (close) => html`<${Dialog} title=${title} onClose=${close}>
      ${notes.map((note) => html`<p>${withCode(note)}</p>`)}
      <div class="line"><button type="button" class="primary" autofocus onClick=${() => close()}>OK</button></div>
    <//>`,
  );

/** @param {File} file */
export async function openPack(file) {
  if (isOpening) return;
  isOpening = true;
  reportBusy("pack", "Opening the pack…");
  const query = new URLSearchParams({ name: file.name, ...(isApp && { apart: "yes" }) });
  try {
    /** @type {Opened} */
    const opened = await (await send(`/edit/unpack?${query}`, file)).json();
    reportBusy("pack", null);
    await show(opened);
  } catch (failure) {
    reportBusy("pack", null);
    await tell("The pack was not opened", [`${messageOf(failure)}.`]);
  }
  isOpening = false;
}

/** @param {Opened} opened */
async function show({ folder, shown, set, notes }) {
  const where = `The pack is now the folder \`${shown}\`.`;
  if (set === null)
    return tell("The pack is open", [`${where} Run \`cardgen edit .\` in it.`, ...notes]);
  if (notes.length) await tell("The pack is open", [where, ...notes]);
  if (isApp) {
    if (await openFolder(folder)) location.replace(`/?${new URLSearchParams({ set })}`);
    return;
  }
  await follow();
  go({ view: "edit", set });
  toast(where);
}
