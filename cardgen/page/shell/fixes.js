// The buttons that do what a fault's hint says.

import { done } from "../changes/steps.js";
import { act } from "../edit/session.js";
import { html } from "../ui.js";
import { readOnly } from "./state.js";

/** @param {{ fault: Fault & { fixes?: string[], path?: FieldPath } }} props */
export function Fixes({ fault }) {
  const { code, file, line, column, path, fixes } = fault;
  if (readOnly.value || !fixes?.length) return null;
  /**
   * @param {MouseEvent} event
   * @param {string} label
   */
  async function fix(event, label) {
    // The next fault's button may have taken this one's place by the second click.
    if (event.detail > 1) return;
    const holder = /** @type {Element} */ (event.currentTarget).closest("[data-path]");
    if (!(await act("fix", { fault: { code, file, line, column, path }, label }))) return;
    done("Fixed.");
    const control = holder?.isConnected && holder.querySelector("input, select, textarea");
    /** @type {HTMLElement | null} */ (control || document.querySelector("main"))?.focus();
  }
  return html`<p class="fixes">${fixes.map(
    (label) =>
      html`<button type="button" class="plain" onClick=${(/** @type {MouseEvent} */ event) => fix(event, label)}>${label}</button>`,
  )}</p>`;
}
