// What the rest of the page needs of the open set and form.

import { hear } from "../shell/events.js";
import { takeKey } from "../shell/server.js";
import { live, route, sameAt } from "../shell/state.js";
import { effect, untracked } from "../ui.js";
import { swallowSecondClick } from "./acting.js";
import { form, isLayoutOpen, lost, opening, outline, showInAddress } from "./opened.js";
import { follow, open } from "./opening.js";
import { saveNow } from "./saving.js";

export { act, undoOrRedo } from "./acting.js";
export { draft, drawDraftSoon } from "./drafts.js";
export {
  changes,
  focusField,
  focusRequest,
  form,
  lost,
  outline,
  project,
  trouble,
  undoLabels,
} from "./opened.js";
export { saveNow, setValue } from "./saving.js";

/** @typedef {import("./opened.js").Form} Form */
/** @typedef {import("./drafts.js").Draft} Draft */

const BETWEEN_TRIES = 3000; // milliseconds

export function startSession() {
  takeKey();
  for (const name of /** @type {const} */ (["open", "error", "touched"])) hear(name, follow);
  setInterval(() => lost.value && !live.value.lost && follow(), BETWEEN_TRIES);
  addEventListener("storage", ({ key }) => key === "cardgen key" && follow());
  addEventListener("hashchange", () => {
    takeKey();
    follow();
  });
  document.addEventListener("visibilitychange", () => document.hidden && saveNow());
  addEventListener("mousedown", swallowSecondClick, true);
  addEventListener("click", swallowSecondClick, true);
  effect(() => {
    const { view, set, at } = route.value;
    untracked(() => {
      if (!outline.value) return;
      const isOpen = set === outline.value.name && sameAt(at, form.value?.at);
      if (view !== "edit") saveNow();
      else if (isLayoutOpen.value) open(set || outline.value.name, at);
      else if (!set || (set === outline.value.name && !at && !opening.value)) showInAddress();
      else if (!isOpen || opening.value) open(set, at);
    });
  });
}
