// Keeps in touch with the app, and leaves the open folder only once the typing is in its files.

import { jobs } from "../cutouts/cutting.js";
import { changes, inTurn, lost, trouble } from "../edit/opened.js";
import { saveAll } from "../edit/saving.js";
import { complain, confirm } from "../shell/notices.js";
import { filesSent, post } from "../shell/server.js";
import { reportBusy } from "../shell/status.js";
import { effect, messageOf, signal } from "../ui.js";

const BETWEEN_CALLS = 60_000; // milliseconds; an app that hears from no page stops in the end

/** The folder that this page was opened for. */
export const own = signal(/** @type {AppAnswers["state"] | null} */ (null));
/** What went wrong at the start, and what the app did instead. */
export const notes = signal(/** @type {string[]} */ ([]));
export const hasQuit = signal(false);
let isLeaving = false;

/**
 * @template {keyof AppAnswers} Name
 * @param {Name} name
 * @param {{ path?: string, name?: string }} [body]
 * @returns {Promise<AppAnswers[Name]>}
 */
export const askApp = async (name, body = {}) => (await post(`/app/${name}`, body)).json();

async function call() {
  if (hasQuit.peek() || isLeaving) return;
  try {
    const state = await askApp("state");
    const isFirst = !own.value;
    own.value ??= state;
    if (state.open.path !== own.value.open.path && !(changes.value || trouble.value))
      location.replace("/"); // another folder was opened from elsewhere
    else if (isFirst && !document.hidden) notes.value = (await askApp("notes")).notes;
  } catch {
    // The notice about the connection says why.
  }
}

export function keepInTouch() {
  setInterval(call, BETWEEN_CALLS);
  effect(() => {
    void lost.value;
    call();
  });
}

/** @param {string} yes The words of the button that leaves all the same. */
async function isAllKept(yes) {
  if (Object.values(jobs.value).some((job) => "stage" in job)) {
    const text = "If you leave now, the photo stays as it is.";
    if (!(await confirm({ title: "A figure is still being cut out", text, yes }))) return false;
  }
  document.body.inert = true; // nothing more is typed from here on
  await filesSent();
  if (await inTurn(saveAll)) return true;
  document.body.inert = false;
  if (!(lost.value || trouble.value?.failure)) {
    complain("First settle what is not saved.");
    return false;
  }
  // A folder that is gone or full must not hold the user for good.
  const text = `It cannot be saved now. This browser keeps it, and saves it when “${own.value?.open.name}” is open again.`;
  return confirm({ title: "Your typing is not saved", text, yes });
}

/**
 * @param {string} status
 * @param {() => Promise<boolean>} steps
 */
async function leave(status, steps) {
  if (isLeaving) return false;
  isLeaving = true;
  reportBusy("leaving", status);
  const hasLeft = await steps().catch((failure) => complain(messageOf(failure)));
  if (!hasLeft) isLeaving = document.body.inert = false;
  if (!hasLeft) reportBusy("leaving", null);
  return Boolean(hasLeft);
}

/**
 * Opens a folder, a set or a pack by its whole path. If it cannot, it tells the user why.
 * @param {string} path
 */
export const openFolder = (path) =>
  leave("Opening…", async () => {
    const isOwn = path === own.value?.open.path; // whose typing is saved after the reload
    if (!isOwn && !(await isAllKept("Open it anyway"))) return false;
    location.replace((await askApp("open", { path })).page);
    return true;
  });

export const quit = () =>
  leave("Stopping…", async () => {
    if (!(await isAllKept("Quit anyway"))) return false;
    await askApp("quit");
    document.body.inert = false;
    hasQuit.value = true;
    return true;
  });
