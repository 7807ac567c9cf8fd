// What the app adds to the page: its two buttons, its notes, and the last screen.

import { changes } from "../edit/opened.js";
import { Notice } from "../shell/faults.js";
import { html } from "../ui.js";
import { chooseFolder } from "./folders.js";
import { notes, own, quit } from "./leaving.js";

export function AppButtons() {
  const { name = "Folder", path = "" } = own.value?.open ?? {};
  return html`
    <button id="folder" type="button" class="plain folder" title="${path}\nOpen another folder"
      aria-label="${name}: open another folder" onClick=${chooseFolder}><span>${name}</span></button>
    <button id="quit" type="button" class="plain" title="Save, and stop cardgen" aria-label="Quit" onClick=${quit}><span>Quit</span></button>`;
}

export const StartNotes = () =>
  notes.value.length > 0 &&
  html`<div id="start-notes" role="alert">
    <${Notice} tone="warning" head=${`The folder “${own.value?.open.name}” is open.`} text=${notes.value.join(" ")}>
      <button type="button" class="plain" onClick=${() => (notes.value = [])}>OK</button>
    <//>
  </div>`;

export const Farewell = () => html`<main id="farewell" role="status">
  <h2>cardgen has stopped</h2>
  <p>${changes.value ? "This browser keeps what could not be saved." : "Your work is saved."} You can close this tab.</p>
  <p class="where">Your sets are in ${own.value?.open.path}</p>
</main>`;
