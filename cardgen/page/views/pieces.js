import { html } from "../ui.js";

export const PiecesView = () => html`<main tabindex="-1">Pieces</main>`;
