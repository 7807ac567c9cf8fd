// The Edit view: the list of entries, the form and the piece.

import { Form } from "../form/form.js";
import { PiecePane } from "../piece/piece.js";
import { go } from "../shell/state.js";
import { html } from "../ui.js";
import { form, outline } from "./session.js";

export const EditView = () => html`<div id="edit">
  <nav id="outline" aria-label="Sets and entries">
    <button id="settings" class="item" onClick=${() => go({ at: { part: "set" } })}>Title and look</button>
    <div id="sections">${outline.value?.sections?.map(({ name, entries }) =>
      entries.map(
        (text, index) =>
          html`<button class="item" onClick=${() => go({ at: { part: "entry", name, index } })}>${text}</button>`,
      ),
    )}</div>
  </nav>
  <main id="sheet" tabindex="-1">${form.value && html`<${Form} />`}</main>
  ${form.value && html`<${PiecePane} />`}
</div>`;
