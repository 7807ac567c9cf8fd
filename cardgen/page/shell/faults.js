// A fault: its cause, its hint, its place and the buttons that mend it.

import { withoutCommands } from "../app/words.js";
import { capital, html } from "../ui.js";
import { Fixes } from "./fixes.js";
import { isApp } from "./server.js";

/** @import { Children } from "../ui.js" */

/** @param {string} text */
export const withCode = (text) =>
  (isApp ? withoutCommands(text) : text)
    .split("`")
    .map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));

/** @param {string} message */
export const problem = (message) => ({ severity: "error", message });

/**
 * `brief` leaves out the place in the file, for a fault that is shown beside its field.
 * @param {{ fault: Fault, brief?: boolean, children?: Children }} props
 */
export function Fault({ fault, brief, children }) {
  const { severity, message, file, line, column, source, hint } = fault;
  return html`<div class="fault ${severity}" tabindex="-1">
    <p><strong>${capital(severity)}: </strong>${withCode(message)}</p>
    ${!brief && source && html`<${Source} line=${line} source=${source} />`}
    ${hint && html`<p class="hint">${withCode(`Hint: ${hint}`)}</p>`}
    ${!brief && file && html`<p class="place">${file}:${line}:${column}</p>`}
    <${Fixes} fault=${fault} />
    ${children}
  </div>`;
}

/** @param {{ faults: Fault[], brief?: boolean }} props */
export const Faults = ({ faults, brief }) =>
  html`<div class="faults">${faults.map((fault) => html`<${Fault} fault=${fault} brief=${brief} />`)}</div>`;

/** @param {{ line?: number, source: [string, string] }} props */
function Source({ line, source: [before, after] }) {
  const [word] = after.split(/[\s,;]/u);
  return html`<pre><span>${line}</span><code>${before.trimStart()}<mark>${word || " "}</mark>${after.slice(word.length)}</code></pre>`;
}

/**
 * Something about the page's own state, which looks like a fault.
 * @param {{ tone: string, head: string, text: string, children?: Children }} props
 */
export const Notice = ({ tone, head, text, children }) =>
  html`<div class="fault ${tone}" tabindex="-1"><p><strong>${head} </strong>${withCode(text)}</p>${children}</div>`;
