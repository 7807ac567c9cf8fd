// What a download lacks: every piece by name, under its set.

import { capital, counted, make } from "./dom.js";
import { showFaults, withCode } from "./faults.js";

const FEW = 12; // pieces that are listed without being asked for

/** @param {LeftOut["pieces"]} pieces */
const total = (pieces) => pieces.reduce((sum, [, , copies]) => sum + copies, 0);

/** @param {DownloadReport} report */
export function reportNodes({ left_out, why, faults }) {
  const notes = make("div", { className: "faults" });
  showFaults(notes, faults);
  if (!left_out.length) return [notes];
  const all = left_out.flatMap(({ pieces }) => pieces);
  const lead = make(
    "p",
    {},
    make("strong", {}, `${counted(total(all), "piece")} left out. `),
    ...withCode(why.map((each) => `${capital(each)}.`).join(" ")),
  );
  return [
    make(
      "div",
      { className: "left-out" },
      lead,
      ...left_out.map((set) => setNode(set, all.length <= FEW)),
    ),
    notes,
  ];
}

/**
 * @param {LeftOut} leftOut
 * @param {boolean} open
 */
function setNode({ set, whole, pieces }, open) {
  /** @param {LeftOut["pieces"][number]} piece */
  const item = ([name, kind, copies]) =>
    make(
      "li",
      {},
      name,
      copies > 1 && ` ×${copies}`,
      kind && ` (${kind === "tables" ? "full page" : kind.slice(0, -1)})`,
    );
  const summary = make(
    "summary",
    {},
    `${set}: ${whole ? "the whole set, " : ""}${counted(total(pieces), "piece")}`,
  );
  return make("details", { open }, summary, make("ul", {}, ...pieces.map(item)));
}
