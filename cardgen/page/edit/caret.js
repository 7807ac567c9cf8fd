// Keeps the user's place in a text that Undo or Redo changes.

/**
 * The caret goes to the end of what changed, as it does in a text editor.
 * @param {() => Promise<unknown>} change
 */
export async function keepingCaret(change) {
  const input = document.activeElement;
  if (!(input instanceof HTMLInputElement || input instanceof HTMLTextAreaElement)) return change();
  const [before, caret] = [input.value, input.selectionEnd];
  await change();
  await new Promise((resolve) => setTimeout(resolve)); // the page is drawn by then
  const after = input.value;
  if (caret === null || after === before || document.activeElement !== input) return;
  let tail = 0;
  const shorter = Math.min(before.length, after.length);
  while (tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  // Among equal letters the change could be anywhere, so the one at the caret is preferred.
  const behind = before.length - caret;
  const isAtCaret =
    behind < tail && before.slice(0, shorter - behind) === after.slice(0, shorter - behind);
  const place = after.length - (isAtCaret ? behind : tail);
  input.setSelectionRange(place, place);
}
