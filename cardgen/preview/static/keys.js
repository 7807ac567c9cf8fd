// Keys for what a designer does most. Tab reaches all of it too.

import { asA, byId, find, findAll, targetOf } from "./dom.js";

/**
 * The controls of the bar above the pieces, as index.html names them.
 * @typedef {Record<"view" | "side", RadioNodeList> & Record<"set" | "kind", HTMLSelectElement> &
 *   Record<"guides" | "zoom" | "search", HTMLInputElement>} ViewFields
 */
export const fields = /** @type {HTMLFormControlsCollection & ViewFields} */ (
  asA(byId("view"), HTMLFormElement).elements
);

/** @param {RadioNodeList} radios */
function cycle(radios) {
  const all = [...radios];
  all[(all.findIndex((each) => each.checked) + 1) % all.length].click();
}

/** @param {number} steps */
function zoom(steps) {
  fields.zoom.stepUp(steps);
  fields.zoom.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * `showMore` brings the next set with faults into view, if a filter hides one.
 * @param {() => boolean} showMore
 */
export function nextFault(showMore) {
  const shown = () => findAll(byId("table"), ".fault");
  let next = shown()[shown().findIndex((each) => each.isSameNode(document.activeElement)) + 1];
  if (!next) next = (showMore() && find(byId("sets"), ".fault")) || shown()[0];
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: "center" });
}

/**
 * @param {(by: number) => void} step
 * @param {() => void} toFault
 */
export function listenForKeys(step, toFault) {
  /** @type {Record<string, () => void>} */
  const actions = {
    "/": () => fields.search.focus(),
    s: () => cycle(fields.view),
    f: () => cycle(fields.side),
    g: () => fields.guides.click(),
    e: toFault,
    "+": () => zoom(1),
    "=": () => zoom(1),
    "-": () => zoom(-1),
    arrowleft: () => step(-1),
    arrowright: () => step(1),
  };
  fields.search.addEventListener("keydown", (event) => {
    if (!["Enter", "ArrowDown"].includes(event.key) || event.isComposing) return;
    event.preventDefault();
    find(byId("sets"), ".open")?.focus();
  });
  addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    const takers = key?.startsWith("arrow")
      ? "input, select"
      : "select, input:not([type=radio], [type=checkbox], [type=range])";
    if (
      !actions[key] ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      targetOf(event).matches(takers)
    )
      return;
    event.preventDefault();
    actions[key]();
  });
}
