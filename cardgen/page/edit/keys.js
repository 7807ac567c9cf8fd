// The editor's keys.

import { stepEntry } from "../designer/bar.js";
import { go, route } from "../shell/state.js";
import { targetOf } from "../ui.js";
import { undoOrRedo } from "./acting.js";
import { outline } from "./opened.js";
import { saveNow } from "./saving.js";

/** @param {number} by */
function step(by) {
  const { view, at } = route.value;
  if (view === "design") return stepEntry(by);
  if (view !== "edit" || at?.part !== "entry") return;
  const index = (at.index ?? 0) + by;
  const section = outline.value?.sections?.find(({ name }) => name === at.name);
  if (section?.entries[index] !== undefined) go({ at: { ...at, index } }, { replace: true });
}

/** @param {KeyboardEvent} event */
export function takeKeys(event) {
  const target = targetOf(event);
  // A box outside the form, such as a search, keeps the browser's own undo.
  const hasOwnUndo = target.matches("input, textarea") && !target.closest("#form, #draft");
  if (document.querySelector("dialog[open]")) return;
  /** @type {Record<string, (() => unknown) | false>} */
  const withControl = {
    z: !hasOwnUndo && (() => undoOrRedo(event.shiftKey ? "redo" : "undo")),
    y: !hasOwnUndo && (() => undoOrRedo("redo")),
    s: saveNow,
    p: () => go({ view: "print" }),
  };
  /** @type {Record<string, () => unknown>} */
  const withAlt = { pageup: () => step(-1), pagedown: () => step(1) };
  const control = event.ctrlKey || event.metaKey;
  if (control === event.altKey) return; // both at once type a letter on some keyboards
  const action = (control ? withControl : withAlt)[event.key?.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  action();
}
