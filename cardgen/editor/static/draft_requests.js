// Asks the server to draw what is typed. Only one request is out at a time, and the latest typing wins.

import { ask } from "./server.js";
import { filledIn, show, state } from "./state.js";

let isOut = false;
let isWanted = false;

export async function drawDraftSoon() {
  isWanted = true;
  if (isOut) return;
  isOut = true;
  while (isWanted && state.form) {
    isWanted = false;
    const form = state.form;
    /** @type {Partial<DrawnDraft> & { failure?: string }} */
    const answer = await ask("draft", {
      set: form.set,
      at: form.at,
      values: filledIn(form.values),
    }).catch((failure) => ({ failure: failure.message }));
    if (form !== state.form) continue;
    // The last good picture stays, marked as old.
    const { pieces = [], silhouette } = state.draft ?? {};
    const isOld = !answer.pieces?.some((piece) => piece.faces.length);
    state.draft = {
      faults: [],
      given: {},
      pieces: [],
      ...answer,
      ...(isOld && { pieces, silhouette }),
      isOld,
    };
    show();
  }
  isOut = false;
}
