// Derived stats, as the server has worded them.

import { make } from "./dom.js";

/** @param {Stat[]} stats */
export function statsNode(stats) {
  if (!stats.length) return make("p", {}, "The rules derive nothing for this piece.");
  const rows = stats.map((stat) =>
    make(
      "div",
      {},
      make("dt", {}, stat.label),
      make("dd", {}, stat.rows ? tableNode(stat) : stat.text),
    ),
  );
  return make("dl", { className: "stats" }, ...rows);
}

/** @param {Stat} stat */
function tableNode({ label, head = [], rows = [] }) {
  /**
   * @param {"th" | "td"} tag
   * @param {string[]} cells
   */
  const row = (tag, cells) => make("tr", {}, ...cells.map((cell) => make(tag, {}, cell)));
  return make(
    "table",
    { ariaLabel: label },
    head.length > 0 && row("th", head),
    ...rows.map((cells) => row("td", cells)),
  );
}
