// The one status. It says that all is well only if nothing else is true.

import { changes, lost, outline, project, trouble } from "../edit/session.js";
import { counted, html, signal } from "../ui.js";
import { live, readOnly } from "./state.js";

const reports = signal(/** @type {Record<string, { text: string, tone: string }>} */ ({}));

/**
 * A view's own trouble, in a word or two, or null once it is over.
 * @param {string} key
 * @param {string | null} text
 * @param {"error" | "warning" | "busy"} [tone]
 */
export function reportProblem(key, text, tone = "error") {
  const { [key]: before, ...others } = reports.peek();
  if ((before?.text ?? null) !== text)
    reports.value = text ? { ...others, [key]: { text, tone } } : others;
}

/**
 * @param {string} key
 * @param {string | null} text
 */
export const reportBusy = (key, text) => reportProblem(key, text, "busy");

function status() {
  const { progress, sets } = live.value;
  if (trouble.value) return ["error", "Not saved"];
  if (lost.value || live.value.lost) return ["error", "Not connected"];
  if (changes.value) return ["busy", "Saving…"];
  if (!readOnly.value && !project.value) return ["busy", "Connecting…"];
  if (progress) return ["busy", "Drawing…"];
  const errors = sets.flatMap((set) => set.faults).filter(({ severity }) => severity === "error");
  if (errors.length) return ["error", counted(errors.length, "error")];
  const [report] = Object.values(reports.value);
  if (report) return [report.tone, report.text];
  return ["fine", outline.value ? "Saved" : "Up to date"];
}

export function Status() {
  const [tone, text] = status();
  return html`<button id="status" type="button" class=${tone} aria-live="polite">${text}</button>`;
}
