import { html } from "../ui.js";

export const PrintView = () => html`<main tabindex="-1">Print</main>`;
