// What the rules derive for a piece: its stats as the server has worded them, and its price.

import { capital, html } from "../ui.js";

/** @param {{ stats: Stat[] }} props */
export function Stats({ stats }) {
  if (!stats.length) return html`<p>The rules derive nothing for this piece.</p>`;
  return html`<dl class="stats">
    ${stats.map(
      (stat) =>
        html`<div><dt>${stat.label}</dt><dd>${stat.rows ? table(stat) : stat.text}</dd></div>`,
    )}
  </dl>`;
}

/** @param {Stat} stat */
const table = ({ label, head = [], rows = [] }) =>
  html`<table aria-label=${label}><tbody>
    ${head.length > 0 && html`<tr>${head.map((cell) => html`<th>${cell}</th>`)}</tr>`}
    ${rows.map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}
  </tbody></table>`;

/** @param {Price} price */
const verdictOf = (price) => price.verdict ?? "unpriced";

/** @type {Record<string, string>} */
export const VERDICT_WORDS = {
  fair: "fair",
  cheap: "underpriced",
  dear: "overpriced",
  unpriced: "no verdict",
};

/** @param {Price} price */
export const verdictInWords = (price) =>
  capital(price.points === null ? "unpriced" : VERDICT_WORDS[verdictOf(price)]);

/** @param {Price} price */
export function inWords(price) {
  const cost = price.points === null ? "No points" : `${price.points} points`;
  if (price.unlike) return `${cost}; rough estimate ${price.estimate}`;
  return `${cost}; estimate ${price.estimate}, fair from ${price.low} to ${price.high}`;
}

/**
 * A figure's points beside the estimate, with the reasons.
 * @param {{ price: Price }} props
 */
export function Price({ price }) {
  const verdict = verdictOf(price);
  return html`<div class="price">
    <p><span class="verdict ${verdict}">${verdictInWords(price)}</span> ${inWords(price)}</p>
    ${price.unlike && html`<p class="doubt">${price.unlike}</p>`}
    ${price.doubts.map((doubt) => html`<p class="doubt">${doubt}</p>`)}
    <ul>${price.reasons.map((reason) => html`<li>${reason}</li>`)}</ul>
    ${price.scale && html`<p>${price.scale}.</p>`}
  </div>`;
}

/**
 * The short marks under a figure's picture.
 * @param {{ prices: Price[] }} props
 */
export function Verdicts({ prices }) {
  const marks = prices.map((price) => {
    const verdict = verdictInWords(price) + (price.doubts.length && !price.unlike ? "?" : "");
    const at = prices.length > 1 ? ` at ${price.points}` : "";
    const text = verdict + at + (price.verdict === "fair" ? "" : ` · about ${price.estimate}`);
    return html`<span class="verdict ${verdictOf(price)}" title=${inWords(price)}>${text}</span>`;
  });
  return marks.length > 0 && html`<span class="verdicts">${marks}</span>`;
}
