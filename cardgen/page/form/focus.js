// Moves the focus to a field, and keeps it in the form when its control goes away.

import { focusRequest } from "../edit/session.js";
import { useLayoutEffect, useRef } from "../ui.js";

const CONTROL = ":is(input, select, textarea):not([hidden], :disabled)";

/**
 * Focuses the control at a path, or else the nearest one above it.
 * @param {string} path
 * @returns {HTMLElement | undefined}
 */
function focusAt(path) {
  const place = document.querySelector(`[data-path="${CSS.escape(path)}"]`);
  const control = place?.querySelector(CONTROL) ?? place?.querySelector("button:enabled");
  if (!(control instanceof HTMLElement))
    return path.includes("/") ? focusAt(path.slice(0, path.lastIndexOf("/"))) : undefined;
  for (const fold of document.querySelectorAll("details"))
    if (fold.contains(control)) fold.open = true;
  control.focus();
  return control;
}

/** @type {string | undefined} */
let wanted;
/** @type {unknown} */
let answered;

/**
 * The focus moves as soon as the form is redrawn, so that no key is typed into the old control.
 * @param {string} path
 */
export function focusNext(path) {
  wanted = path;
}

/**
 * @param {{ current: HTMLElement | null }} root
 * @returns The handler for the form's `focusin`.
 */
export function useKeptFocus(root) {
  const last = useRef(/** @type {{ node: Element, path: string } | null} */ (null));
  const request = focusRequest.value;
  useLayoutEffect(() => {
    if (wanted) focusAt(wanted);
    wanted = undefined;
    const { node, path = "" } = last.current ?? {};
    const isGone = node && (!node.checkVisibility() || node.matches(":disabled"));
    if (!isGone) return;
    last.current = null;
    if ([document.body, node].includes(document.activeElement ?? document.body))
      (focusAt(path) ?? focusAt("name") ?? root.current)?.focus();
  });
  useLayoutEffect(() => {
    if (!request || request === answered || !root.current) return;
    answered = request;
    const control = focusAt(request.path.join("/"));
    control?.scrollIntoView({ block: "center" });
    if (request.select && control instanceof HTMLInputElement) control.select();
  }, [request]);
  return (/** @type {FocusEvent} */ { target }) => {
    if (!(target instanceof Element) || target.closest("dialog")) return;
    const path = target.closest("[data-path]")?.getAttribute("data-path") ?? "";
    last.current = { node: target, path };
  };
}
