// A box of text whose caret stays where the text changed, as after Undo.

import { html, useLayoutEffect, useRef } from "../ui.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Box */

/**
 * @param {Box} box
 * @param {string} text
 */
function show(box, text) {
  const [old, caret] = [box.value, box.selectionEnd ?? 0];
  if (old === text) return;
  box.value = text;
  if (document.activeElement !== box) return;
  let kept = 0;
  const most = Math.min(old.length - caret, text.length);
  while (kept < most && old.at(-kept - 1) === text.at(-kept - 1)) kept++;
  box.setSelectionRange(text.length - kept, text.length - kept);
}

/**
 * @param {{ tag?: string, value: string, onText: (text: string) => void, boxRef?: { current: Box | null } }} props
 */
export function TextBox({ tag = "input", value, onText, boxRef, ...rest }) {
  const own = useRef(/** @type {Box | null} */ (null));
  const box = boxRef ?? own;
  useLayoutEffect(() => {
    if (box.current) show(box.current, value);
  });
  return html`<${tag} spellcheck=${tag === "textarea"} ...${rest} ref=${box}
    onInput=${() => onText(box.current?.value ?? "")} />`;
}

/**
 * Puts marks around the selection, or a text in its place if there is no `after`.
 * @param {Box | null} box
 * @param {string} before
 * @param {string} [after]
 */
export function insert(box, before, after = "") {
  if (!box) return;
  const [start, end] = [box.selectionStart ?? 0, box.selectionEnd ?? 0];
  const inner = after ? box.value.slice(start, end) : "";
  box.setRangeText(before + inner + after, start, end);
  box.focus();
  box.setSelectionRange(start + before.length, start + before.length + inner.length);
  box.dispatchEvent(new Event("input", { bubbles: true }));
}
