import { html } from "../ui.js";

export const Form = () => html`<form id="form" aria-labelledby="title" />`;
