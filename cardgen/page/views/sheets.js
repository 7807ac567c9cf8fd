import { html } from "../ui.js";

export const SheetsView = () => html`<main tabindex="-1">Sheets</main>`;
