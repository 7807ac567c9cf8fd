// The form's buttons.

import { html } from "../ui.js";

/**
 * The second click of a double click is ignored, since it would add or remove a second item.
 * @param {() => unknown} action
 */
export const once = (action) => (/** @type {MouseEvent} */ event) => event.detail > 1 || action();

/** @param {{ look: string, label?: string, onPress: () => unknown, children: unknown }} props */
export const Button = ({ look, label, onPress, children }) =>
  html`<button type="button" class=${look} aria-label=${label} onClick=${once(onPress)}>${children}</button>`;
