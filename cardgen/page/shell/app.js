// The page: its top bar, and the view that the address names.

import { Farewell, StartNotes } from "../app/bar.js";
import { hasQuit, keepInTouch } from "../app/leaving.js";
import { DesignView } from "../designer/designer.js";
import { listenForFiles } from "../edit/dropping.js";
import { EditView } from "../edit/edit.js";
import { title } from "../edit/header.js";
import { takeKeys } from "../edit/keys.js";
import { startSession } from "../edit/session.js";
import { capital, effect, html, render } from "../ui.js";
import { PiecesView } from "../views/pieces.js";
import { PrintView } from "../views/print.js";
import { SheetsView } from "../views/sheets.js";
import { listen } from "./events.js";
import { Toast } from "./notices.js";
import { isApp } from "./server.js";
import { readOnly, route } from "./state.js";
import { statusText, statusTone } from "./status.js";
import { Connection, TopBar } from "./top_bar.js";

/** @type {Record<string, () => unknown>} */
const COMPONENTS = {
  edit: EditView,
  design: DesignView,
  pieces: PiecesView,
  sheets: SheetsView,
  print: PrintView,
};

const View = () => html`<${COMPONENTS[route.value.view]} />`;

const Page = () =>
  hasQuit.value
    ? html`<${Farewell} />`
    : html`<${TopBar} /><${Connection} /><${View} /><${StartNotes} /><${Toast} />`;

effect(() => {
  const { view } = route.value;
  const parts = [
    statusTone.value === "error" && statusText.value,
    view === "edit" ? title.value : capital(view),
    readOnly.value ? "cardgen preview" : "cardgen",
  ];
  document.title = hasQuit.value ? "cardgen has stopped" : parts.filter(Boolean).join(" · ");
});
if (!readOnly.value) {
  startSession();
  listenForFiles();
  addEventListener("keydown", takeKeys);
}
if (isApp) keepInTouch();
listen();
render(html`<${Page} />`, document.body);
