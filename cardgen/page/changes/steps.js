// What the dialogs share: one change at a time, a list of names, and the offer to undo.

import { act, form, outline, saveNow, undoLabels } from "../edit/session.js";
import { complain, toast } from "../shell/notices.js";
import { html, messageOf } from "../ui.js";

export const DOUBLE_CLICK = 500; // milliseconds
const MOST_LISTED = 8;
let isBusy = false;

/**
 * Saves the typing, and runs a change to the open form. A second one meanwhile is ignored.
 * @template Result
 * @param {(open: { set: string, at?: FormAddress, version: string }) => Promise<Result>} change
 */
export async function alone(change) {
  if (isBusy) return;
  isBusy = true;
  try {
    if (!(await saveNow())) return void complain("First settle what is not saved.");
    if (!outline.value) return void complain("First start a set.");
    const { name: set, version } = outline.value;
    return await change({ set, version, at: form.value?.at });
  } catch (failure) {
    complain(messageOf(failure));
  } finally {
    isBusy = false;
  }
}

/** @param {string} text */
export function done(text) {
  const step = undoLabels.value.undo;
  const run = async () => {
    await saveNow();
    if (undoLabels.value.undo === step) await act("history", { way: "undo" });
    else complain("Something else has changed since. Use Undo at the top to go back step by step.");
  };
  toast(text, { label: "Undo", run });
}

/** @param {{ lead: string, names: string[] }} props */
export function Names({ lead, names }) {
  if (!names.length) return null;
  const more = names.length - MOST_LISTED;
  return html`<div class="named">
    <p>${lead}</p>
    <ul>
      ${names.slice(0, MOST_LISTED).map((name) => html`<li>${name}</li>`)}
      ${more > 0 && html`<li>and ${more.toLocaleString("en")} more</li>`}
    </ul>
  </div>`;
}
