// Asks the server to draw what is typed. Only one request is out at a time, and the latest typing wins.

import { ask } from "../shell/server.js";
import { messageOf, present, signal } from "../ui.js";
import { form, isLayoutOpen } from "./opened.js";
import { filledIn } from "./values.js";

/**
 * It `isOld` if nothing could be drawn, so that the pictures on the page are from before.
 * @typedef {DrawnDraft & { isOld: boolean, failure?: string }} Draft
 */

/** Null until the open form has been drawn. */
export const draft = signal(/** @type {Draft | null} */ (null));
let isOut = false;
let isWanted = false;

export async function drawDraftSoon() {
  isWanted = true;
  if (isOut) return;
  isOut = true;
  await Promise.resolve(); // values that are set together are drawn together
  while (isWanted && form.peek() && !isLayoutOpen.peek()) {
    isWanted = false;
    const { id, set, at, values } = present(form.peek());
    const answer = await ask("draft", { set, at, values: filledIn(values) }).catch((failure) => ({
      failure: messageOf(failure),
    }));
    if (form.peek()?.id !== id) continue;
    const drawn = /** @type {DrawnDraft} */ ({ faults: [], given: {}, pieces: [], ...answer });
    draft.value = { ...drawn, isOld: !drawn.pieces.some(({ faces }) => faces.length) };
  }
  isOut = false;
}
