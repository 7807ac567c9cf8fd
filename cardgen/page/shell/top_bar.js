// The bar above every view, and the notice that the server is out of reach.

import { AppButtons } from "../app/bar.js";
import { undoOrRedo } from "../edit/acting.js";
import { changes, lost, trouble, undoLabels } from "../edit/opened.js";
import { capital, computed, html, IconButton } from "../ui.js";
import { Notice } from "./faults.js";
import { isApp, STOPPED } from "./server.js";
import { addressOf, go, live, readOnly, route, VIEWS } from "./state.js";
import { Status } from "./status.js";

const SILENT = isApp
  ? "It may be busy. What you see may be out of date."
  : "It may be suspended, as by Ctrl-Z in its terminal, where `fg` wakes it. What you see may be out of date.";
const isUnsaved = computed(() => Boolean(changes.value || trouble.value));

/** @param {{ view: string }} props */
function Tab({ view }) {
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go({ view });
    scrollTo(0, 0);
  };
  return html`<a href=${addressOf({ ...route.value, view })} onClick=${onClick}
    aria-current=${route.value.view === view ? "page" : null}>${capital(view)}</a>`;
}

/**
 * A click leaves the focus in the field, and the button is never disabled, which would drop it.
 * @param {{ way: "undo" | "redo" }} props
 */
function HistoryButton({ way }) {
  const step = way === "undo" && isUnsaved.value ? "your typing" : undoLabels.value[way];
  return html`<${IconButton} id=${way} icon=${way} label=${capital(way)} aria-disabled=${!step}
    title=${step ? `${capital(way)} ${step}` : null} onClick=${() => step && undoOrRedo(way)}
    onMouseDown=${(/** @type {Event} */ event) => event.preventDefault()} />`;
}

/** @param {Event} event */
function skip(event) {
  event.preventDefault();
  document.querySelector("main")?.focus();
}

export const TopBar = () => html`
  <a class="skip" href="#main" onClick=${skip}>Skip to the ${route.value.view === "edit" ? "form" : "main part"}</a>
  <header class="top">
    <h1><img src="/static/icon.svg" alt="" width="28" height="28" /><span>cardgen</span></h1>
    <nav id="views" aria-label="Views">${VIEWS.map((view) => html`<${Tab} view=${view} />`)}</nav>
    <${Status} />
    <span class="gap" />
    ${!readOnly.value && html`<${HistoryButton} way="undo" /><${HistoryButton} way="redo" />`}
    ${isApp && html`<${AppButtons} />`}
  </header>`;

export function Connection() {
  const gone = live.value.lost;
  const why = gone === "silent" ? SILENT : (lost.value ?? (gone && STOPPED));
  const head = isUnsaved.value
    ? "Your typing is kept in this browser."
    : gone === "silent"
      ? "cardgen is not answering."
      : "Not connected.";
  return html`<div id="connection" role="alert">${why && html`<${Notice} tone="error" head=${head} text=${why} />`}</div>`;
}
