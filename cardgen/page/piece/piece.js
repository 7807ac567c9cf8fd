import { html } from "../ui.js";

export const PiecePane = () => html`<section id="draft" aria-label="As it prints" />`;
