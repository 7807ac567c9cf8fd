// Faults as the terminal shows them: cause, place, source line and hint.

import { capital, differs, make } from "./dom.js";

export function showFaults(parent, faults) {
  if (differs(parent, faults)) parent.replaceChildren(...faults.map(faultNode));
}

export const problem = (message) => ({ severity: "error", message });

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

function sourceNode(line, before, after) {
  const [word] = after.match(/^[^\s,;]*/u);
  const text = make("code", {}, before.trimStart(), make("mark", {}, word || " "), after.slice(word.length));
  return make("pre", {}, make("span", {}, String(line)), text);
}

export const withCode = (text) => text.split("`").map((part, index) => (index % 2 ? make("code", {}, part) : part));
