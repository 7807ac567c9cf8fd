// The page: its top bar, and the view that the address names.

import { EditView } from "../edit/edit.js";
import { startSession } from "../edit/session.js";
import { html, render } from "../ui.js";
import { PiecesView } from "../views/pieces.js";
import { PrintView } from "../views/print.js";
import { SheetsView } from "../views/sheets.js";
import { listen } from "./events.js";
import { Toast } from "./notices.js";
import { readOnly, route } from "./state.js";
import { TopBar } from "./top_bar.js";

/** @type {Record<string, () => unknown>} */
const COMPONENTS = { edit: EditView, pieces: PiecesView, sheets: SheetsView, print: PrintView };

const View = () => html`<${COMPONENTS[route.value.view]} />`;

if (!readOnly.value) startSession();
listen();
render(html`<${TopBar} /><${View} /><${Toast} />`, document.body);
