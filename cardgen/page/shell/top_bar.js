// The bar above every view.

import { capital, html } from "../ui.js";
import { addressOf, go, route, VIEWS } from "./state.js";
import { Status } from "./status.js";

/** @param {{ view: string }} props */
function Tab({ view }) {
  /** @param {MouseEvent} event */
  const onClick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go({ view });
  };
  return html`<a href=${addressOf({ ...route.value, view })} onClick=${onClick}
    aria-current=${route.value.view === view ? "page" : null}>${capital(view)}</a>`;
}

export const TopBar = () => html`<header class="top">
  <h1><img src="/static/icon.svg" alt="" width="28" height="28" /><span>cardgen</span></h1>
  <nav id="views" aria-label="Views">${VIEWS.map((view) => html`<${Tab} view=${view} />`)}</nav>
  <${Status} />
</header>`;
