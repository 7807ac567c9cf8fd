// The one status. It says that all is well only if nothing else is true, and it leads to what is not.

import { showFault } from "../designer/following.js";
import {
  acting,
  changes,
  focusField,
  isLayoutOpen,
  lost,
  outline,
  project,
  trouble,
} from "../edit/opened.js";
import { open } from "../edit/opening.js";
import { computed, counted, html, signal } from "../ui.js";
import { isSettled } from "./events.js";
import { gravest, problems } from "./problems.js";
import { go, live, readOnly, route } from "./state.js";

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

/** @returns {[tone: string, text: string]} */
function judge() {
  const { progress, index, unwatched, lost: gone } = live.value;
  const isCutOff = lost.value || gone;
  if (trouble.value || (isCutOff && changes.value)) return ["error", "Not saved"];
  if (isCutOff) return ["error", gone === "silent" ? "Not answering" : "Not connected"];
  if (changes.value || acting.value) return ["busy", "Saving…"];
  if (!readOnly.value && !(outline.value || project.value?.sets.length === 0))
    return ["busy", "Connecting…"];
  /** @param {string} text */
  const saved = (text) =>
    outline.value ? `Saved, ${text[0].toLowerCase()}${text.slice(1)}` : text;
  if (progress?.total) return ["busy", saved(`Drawing ${progress.done} of ${progress.total}`)];
  if (!isSettled.value)
    return [
      "busy",
      outline.value ? "Saved, checking…" : progress?.saved ? "Updating…" : "Starting…",
    ];
  const { tone, faults } = gravest(problems.value);
  const isElsewhere = route.value.set && faults.every(({ set }) => set && set !== route.value.set);
  const count = saved(counted(faults.length, tone) + (isElsewhere ? " elsewhere" : ""));
  if (tone === "error") return [tone, count];
  if (index?.problem || unwatched) return ["error", "Not updating"];
  const said = Object.values(reports.value);
  const report = said.find((each) => each.tone === "busy") ?? said[0];
  if (report) return [report.tone, report.text];
  if (faults.length) return [tone, count];
  return ["fine", outline.value ? "Saved" : readOnly.value ? "Up to date" : "Ready"];
}

const judged = computed(judge);
export const statusTone = computed(() => judged.value[0]);
export const statusText = computed(() => judged.value[1]);

const nextFrame = () => new Promise((resolve) => requestAnimationFrame(resolve));
let visited = -1;

/** Each click goes to the next fault, in whatever set it is. Errors come first. */
async function lead() {
  if (trouble.value) go({ view: isLayoutOpen.value ? "design" : "edit", set: "" });
  await nextFrame();
  const notice = document.querySelector("#connection .fault, #notice .fault.error");
  if (notice instanceof HTMLElement) return notice.focus();
  const all = problems.value.toSorted((one, other) => one.severity.localeCompare(other.severity));
  visited = (visited + 1) % Math.max(all.length, 1);
  const { set, at, path, message } = all[visited] ?? {};
  const { view, set: shown } = route.value;
  if (view === "design" && message && (await showFault(all[visited]))) await nextFrame();
  else if (
    !readOnly.value &&
    set &&
    at &&
    at.part !== "layout" &&
    ["edit", "design", "print"].includes(view)
  ) {
    go({ view: "edit", set, at });
    if (!(await open(set, at))) return;
    await nextFrame();
    if (path?.length) return focusField(path);
  } else if (message) {
    const isShown = view === "edit" && set === shown && !outline.value?.sections;
    if (!isShown)
      go({
        view: view === "sheets" ? view : "pieces",
        set: shown && (set ?? ""),
        search: "",
        kind: "",
        piece: "",
        of: "",
      });
    await nextFrame();
  }
  focusFault(message);
}

/** @param {string} [message] */
function focusFault(message = "") {
  const shown = /** @type {HTMLElement[]} */ ([
    ...document.querySelectorAll(":is(main, #design-panel) .fault"),
  ]);
  const alike = shown.filter((node) => node.textContent?.includes(message.replaceAll("`", "")));
  const twins = problems.value.filter((each) => each.message === message).length;
  const node = alike[twins > 1 ? visited % alike.length : 0] ?? shown[0];
  (node ?? document.querySelector("main"))?.focus({ preventScroll: true });
  node?.scrollIntoView({ block: "center" });
}

export function Status() {
  const leads = ["error", "warning"].includes(statusTone.value);
  return html`<button id="status" type="button" class=${statusTone.value} aria-live="polite"
    title=${leads ? "Show me" : null} onClick=${() => (leads || problems.value.length) && lead()}>${statusText.value}</button>`;
}
