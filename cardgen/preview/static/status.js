// The status beside the logo. It says "Up to date" only if nothing else is true.

import { byId, counted, differs } from "./dom.js";

/**
 * @typedef {object} Status
 * @property {SetIndex | null} index
 * @property {Progress | null} progress
 * @property {string | null} unwatched
 * @property {boolean} lost
 * @property {{ waiting?: boolean, failure?: string | null }[]} sheets
 */

/**
 * @param {Status} state
 * @param {LiveSet[]} sets
 */
export function showStatus(state, sets) {
  const [className, text] = status(state, sets);
  if (differs(byId("status"), text))
    Object.assign(byId("status"), { className, textContent: text });
  document.title = className === "error" ? `${text} · cardgen preview` : "cardgen preview";
}

/**
 * @param {Status} state
 * @param {LiveSet[]} sets
 */
function status({ lost, progress, index, unwatched, sheets }, sets) {
  if (lost) return ["error", "Preview stopped"];
  if (progress?.total) return ["busy", `Drawing ${progress.done} of ${progress.total}`];
  if (progress) return ["busy", progress.saved ? "Updating…" : "Starting…"];
  const faults = [...(index?.faults ?? []), ...sets.flatMap((set) => set.faults)];
  const errors = faults.filter(({ severity }) => severity === "error").length;
  if (errors) return ["error", counted(errors, "error")];
  if (index?.problem || unwatched) return ["error", "Not updating"];
  if (sheets.some(({ waiting }) => waiting)) return ["busy", "Laying out…"];
  if (sheets.some(({ failure }) => failure)) return ["error", "No sheets"];
  return faults.length ? ["warning", counted(faults.length, "warning")] : ["fine", "Up to date"];
}
