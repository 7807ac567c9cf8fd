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

export function nextFault() {
  const faults = [...byId("table").querySelectorAll(".fault")];
  const next = faults[(faults.indexOf(document.activeElement) + 1) % faults.length];
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: "center" });
}

export function listenForKeys(step) {
  const actions = {
    "/": () => fields.search.focus(),
    s: () => cycle(fields.view),
    f: () => cycle(fields.side),
    g: () => fields.guides.click(),
    e: nextFault,
    "+": () => zoom(1),
    "=": () => zoom(1),
    "-": () => zoom(-1),
    arrowleft: () => step(-1),
    arrowright: () => step(1),
  };
  addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    const takers = key?.startsWith("arrow") ? "input, select" : "select, input:not([type=radio], [type=checkbox], [type=range])";
    if (!actions[key] || event.ctrlKey || event.metaKey || event.altKey || event.target.matches(takers)) return;
    event.preventDefault();
    actions[key]();
  });
}
