// A figure's points beside the estimate: a mark on its tile, and the reasons in its detail.

import { capital, make } from "./dom.js";

/** @param {Price} price */
export const verdictOf = (price) => price.verdict ?? "unpriced";

/** @param {Price} price */
export function inWords(price) {
  const cost = price.points === null ? "No points" : `${price.points} points`;
  return `${cost}; estimate ${price.estimate}, fair from ${price.low} to ${price.high}`;
}

/**
 * @param {string} verdict
 * @param {string} [text]
 */
export const mark = (verdict, text = capital(verdict)) =>
  make("span", { className: `verdict ${verdict}` }, text);

/** @param {Price[]} prices */
export function marks(prices) {
  const each = prices.map((price) => {
    const verdict = capital(verdictOf(price)) + (price.doubts.length ? "?" : "");
    const at = prices.length > 1 ? ` at ${price.points}` : "";
    const text = verdict + at + (price.verdict === "fair" ? "" : ` · about ${price.estimate}`);
    return Object.assign(mark(verdictOf(price), text), { title: inWords(price) });
  });
  return each.length > 0 && make("span", { className: "verdicts" }, ...each);
}

/** @param {Price[]} prices */
export function reasonNodes(prices) {
  const each = prices.map((price) =>
    make(
      "div",
      { className: "price" },
      make("p", {}, mark(verdictOf(price)), " ", inWords(price)),
      ...price.doubts.map((doubt) => make("p", { className: "doubt" }, doubt)),
      make("ul", {}, ...price.reasons.map((reason) => make("li", {}, reason))),
    ),
  );
  return each.length ? [make("h3", {}, "Balance"), ...each] : [];
}
