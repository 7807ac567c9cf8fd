// Words that pass, questions and dialogs.

import { html, IconButton, render, sentence, signal, useLayoutEffect, useRef } from "../ui.js";
import { withCode } from "./faults.js";

/** @import { Children } from "../ui.js" */
/** @typedef {{ label: string, run: () => unknown }} Action */

const SHOWN_FOR = { plain: 4000, longer: 12_000 }; // milliseconds
const said = signal(/** @type {{ text: string, action?: Action, tone: string } | null} */ (null));
const dialogs = signal(/** @type {symbol[]} */ ([]));
/** @type {number | undefined} */
let timer;

/**
 * @param {string} text
 * @param {Action} [action]
 */
export function toast(text, action, tone = "") {
  said.value = { text, action, tone };
  clearTimeout(timer);
  timer = setTimeout(
    () => (said.value = null),
    action || tone ? SHOWN_FOR.longer : SHOWN_FOR.plain,
  );
}

/** @param {string} text */
export const complain = (text) => toast(text, undefined, "error");

/**
 * An open dialog covers the page, so the topmost one shows the toast.
 * @param {{ within?: symbol }} props
 */
export function Toast({ within }) {
  if (dialogs.value.at(-1) !== within) return null;
  const { text, action, tone } = said.value ?? {};
  const run = () => {
    said.value = null;
    action?.run();
  };
  return html`<p id="toast" role="status" class=${tone}>${text && withCode(sentence(text))}${
    action && html`<button type="button" onClick=${run}>${action.label}</button>`
  }</p>`;
}

/**
 * It is open for as long as it is rendered, and gives the focus back when it goes.
 * @param {{ title: string, onClose: () => void, class?: string, children?: Children }} props
 */
export function Dialog({ title, onClose, class: className = "small", children }) {
  const node = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const id = useRef(Symbol()).current;
  useLayoutEffect(() => {
    const [dialog, opener] = [node.current, document.activeElement];
    dialog?.showModal();
    const first =
      dialog?.querySelector("[autofocus]") ?? dialog?.querySelector("input:not([type=radio])");
    if (first instanceof HTMLElement) first.focus();
    dialogs.value = [...dialogs.value, id];
    return () => {
      dialogs.value = dialogs.value.filter((each) => each !== id);
      dialog?.close();
      if (!opener?.isConnected) document.querySelector("main")?.focus({ preventScroll: true });
    };
  }, []);
  /**
   * The second click of the double click that opened the dialog must not answer it or close it.
   * @param {MouseEvent} event
   */
  const onClickCapture = (event) => {
    if (event.detail > 1 && !node.current?.dataset.clicked) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.target === node.current) onClose();
    else if (node.current) node.current.dataset.clicked = "yes";
  };
  return html`<dialog ref=${node} class=${className} aria-label=${title} onClickCapture=${onClickCapture}
      onClose=${() => node.current?.isConnected && onClose()}>
    <header><div><h2>${title}</h2></div><${IconButton} icon="close" label="Close" onClick=${() => onClose()} /></header>
    <div class="inside">${children}</div>
    <${Toast} within=${id} />
  </dialog>`;
}

/**
 * Shows what `draw` gives, such as a Dialog, until it calls `close` with the answer.
 * @template Answer
 * @param {(close: (answer?: Answer) => void) => Children} draw
 * @returns {Promise<Answer | undefined>}
 */
export const showDialog = (draw) =>
  new Promise((resolve) => {
    const holder = document.body.appendChild(document.createElement("div"));
    /** @param {Answer} [answer] */
    const close = (answer) => {
      render(null, holder);
      holder.remove();
      resolve(answer);
    };
    render(html`<${() => draw(close)} />`, holder);
  });

/** @param {{ title: string, text: Children, yes: string }} question */
export const confirm = async ({ title, text, yes }) =>
  Boolean(
    await showDialog(
      (
        /** @type {(answer?: boolean) => void} */ close,
      ) => html`<${Dialog} title=${title} onClose=${close}>
        ${typeof text === "string" ? html`<p>${withCode(text)}</p>` : text}
        <div class="line">
          <button type="button" class="primary" onClick=${() => close(true)}>${yes}</button>
          <button type="button" class="plain" autofocus onClick=${() => close()}>Cancel</button>
        </div>
      <//>`,
    ),
  );
