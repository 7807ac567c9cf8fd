// Keys for what a designer does most. Tab reaches all of it too.

import { byId } from "./dom.js";

const fields = byId("view").elements;

function cycle(radios) {
  const all = [...radios];
  all[(all.findIndex((each) => each.checked) + 1) % all.length].click();
}

function zoom(steps) {
  fields.zoom.stepUp(steps);
  fields.zoom.dispatchEvent(new Event("input", { bubbles: true }));
}

/** `showMore` brings the next set with faults into view, if a filter hides one. */
export function nextFault(showMore) {
  const shown = () => [...byId("table").querySelectorAll(".fault")];
  let next = shown()[shown().indexOf(document.activeElement) + 1];
  if (!next) next = (showMore() && byId("sets").querySelector(".fault")) || shown()[0];
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: "center" });
}

export function listenForKeys(step, toFault) {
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
    byId("sets").querySelector(".open")?.focus();
  });
  addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    const takers = key?.startsWith("arrow") ? "input, select" : "select, input:not([type=radio], [type=checkbox], [type=range])";
    if (!actions[key] || event.ctrlKey || event.metaKey || event.altKey || event.target.matches(takers)) return;
    event.preventDefault();
    actions[key]();
  });
}
