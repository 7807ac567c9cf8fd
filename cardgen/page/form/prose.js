// Rules text, with buttons for its markup and a list of the set's symbols.

import { outline } from "../edit/session.js";
import { Dialog } from "../shell/notices.js";
import { html, IconButton, useRef, useState } from "../ui.js";
import { Button, once } from "./buttons.js";
import { bound } from "./inputs.js";
import { insert, TextBox } from "./text_box.js";

/** @param {import("./inputs.js").ControlProps} props */
export function Prose(props) {
  const box = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const [isPicking, setPicking] = useState(false);
  /** @param {string} mark */
  const wrap = (mark) => insert(box.current, mark, mark);
  /** @param {KeyboardEvent} event */
  function takeKey(event) {
    const mark = (event.ctrlKey || event.metaKey) && { b: "**", i: "*" }[event.key];
    if (!mark) return;
    event.preventDefault();
    wrap(mark);
  }
  /** @param {string} name */
  function take(name) {
    // The text box cannot have the focus while the dialog is open.
    box.current?.parentElement?.querySelector("dialog")?.close();
    setPicking(false);
    insert(box.current, `{${name}}`);
  }
  return html`<div class="prose">
    <${TextBox} tag="textarea" rows="3" ...${bound(props)} boxRef=${box} onKeyDown=${takeKey} />
    <div class="marks">
      <${IconButton} icon="bold" label="Bold" tabindex="-1" onClick=${once(() => wrap("**"))} />
      <${IconButton} icon="italic" label="Italic" tabindex="-1" onClick=${once(() => wrap("*"))} />
      <${IconButton} icon="symbol" label="Insert a symbol" onClick=${once(() => setPicking(true))} />
    </div>
    ${isPicking && html`<${Dialog} title="Symbols" onClose=${() => setPicking(false)}><${Symbols} take=${take} /><//>`}
  </div>`;
}

/** @param {{ take: (name: string) => void }} props */
const Symbols = ({ take }) => html`<div class="picks symbols">
  ${Object.entries(outline.value?.symbols ?? {}).map(
    ([name, glyph]) => html`<${Button} look="pick" onPress=${() => take(name)}>
      <span class="glyph" aria-hidden="true">${glyph || "◆"}</span>${name}
    <//>`,
  )}
</div>`;
