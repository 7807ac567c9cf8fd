// Keeps the focus from falling to the page when what has it is moved or removed.

import { useLayoutEffect } from "../ui.js";

/**
 * @param {string} selector
 * @param {ParentNode | null} [parent]
 */
export const findAll = (selector, parent = document) =>
  /** @type {HTMLElement[]} */ ([...(parent?.querySelectorAll(selector) ?? [])]);

export const focusTable = () => findAll("#table")[0]?.focus({ preventScroll: true });

/**
 * If one of these had the focus before a redraw, it or the one in its place has it afterwards.
 * @param {() => HTMLElement[]} candidates
 */
export function useKeptFocus(candidates) {
  const before = candidates();
  const place = before.findIndex((each) => each.isSameNode(document.activeElement));
  useLayoutEffect(() => {
    if (place < 0 || document.activeElement !== document.body) return;
    const now = candidates();
    const next = before[place].isConnected ? before[place] : (now[place] ?? now.at(-1));
    if (next) next.focus({ preventScroll: true });
    else focusTable();
  });
}
