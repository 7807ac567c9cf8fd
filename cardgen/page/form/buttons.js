// The form's buttons.

import { html, targetOf } from "../ui.js";

/**
 * The second click of a double click is ignored, since it would add or remove a second item.
 * @param {() => unknown} action
 */
export const once = (action) => (/** @type {MouseEvent} */ event) => event.detail > 1 || action();

/** @param {{ look: string, label?: string, onPress: () => unknown, children: unknown }} props */
export const Button = ({ look, label, onPress, children }) =>
  html`<button type="button" class=${look} aria-label=${label} onClick=${once(onPress)}>${children}</button>`;

/** @type {Element | null} */
let pressed = null;

/**
 * A button may move the form under the pointer, so a second click must not reach what is there now.
 * @param {MouseEvent} event
 */
export function guardSecondClick(event) {
  const button = targetOf(event).closest("button");
  if (event.detail <= 1) pressed = button;
  else if (pressed) {
    event.preventDefault();
    if (button !== pressed) event.stopPropagation();
  }
}
