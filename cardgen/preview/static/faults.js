// Faults as the terminal shows them: cause, place, source line and hint.

import { capital, differs, make } from "./dom.js";

/**
 * @param {HTMLElement} parent
 * @param {Fault[]} faults
 */
export function showFaults(parent, faults) {
  if (differs(parent, faults)) parent.replaceChildren(...faults.map(faultNode));
}

/** @param {string} message */
export const problem = (message) => ({ severity: "error", message });

/** @param {Fault} fault */
function faultNode({ severity, message, file, line, column, source, hint }) {
  return make(
    "div",
    { className: `fault ${severity}`, tabIndex: -1 },
    make("p", {}, make("strong", {}, `${capital(severity)}: `), ...withCode(message)),
    source && sourceNode(line, ...source),
    hint && make("p", { className: "hint" }, ...withCode(`Hint: ${hint}`)),
    file && make("p", { className: "place" }, `${file}:${line}:${column}`),
  );
}

/**
 * @param {number | undefined} line
 * @param {string} before
 * @param {string} after
 */
function sourceNode(line, before, after) {
  const [word] = after.split(/[\s,;]/u);
  const text = make(
    "code",
    {},
    before.trimStart(),
    make("mark", {}, word || " "),
    after.slice(word.length),
  );
  return make("pre", {}, make("span", {}, String(line)), text);
}

/** @param {string} text */
export const withCode = (text) =>
  text.split("`").map((part, index) => (index % 2 ? make("code", {}, part) : part));
