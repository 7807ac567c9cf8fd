// A set's points against the estimates. The dots are one stop for Tab, and arrows move among them.

import { capital, differs, find, findAll, make, present, svg, targetOf } from "./dom.js";
import { inWords, mark } from "./prices.js";

/** @typedef {Price & { id: string, name: string, points: number, verdict: string }} Dot */

const VERDICTS = ["fair", "cheap", "dear"];
const HINT = "Point at a dot, or reach one with Tab and the arrow keys. Choose it for the reasons.";

/** @param {(dot: HTMLElement) => void} open */
export function createPlot(open) {
  const caption = make("figcaption", {}, HINT);
  const area = make("div", {
    className: "area",
    role: "group",
    ariaLabel: "Points against estimates",
  });
  const [up, across] = [
    make("span", { className: "up" }, "Points"),
    make("span", { className: "across" }, "Estimate"),
  ];
  const node = make(
    "details",
    { className: "plot" },
    make("summary"),
    make("figure", {}, up, area, across, caption),
  );
  for (const name of ["focusin", "pointerover"]) {
    area.addEventListener(name, (event) => {
      if (targetOf(event).matches(".dot")) caption.textContent = targetOf(event).ariaLabel;
    });
  }
  area.addEventListener("focusin", ({ target }) => {
    for (const dot of findAll(area, ".dot")) dot.tabIndex = dot === target ? 0 : -1;
  });
  area.addEventListener(
    "click",
    (event) => targetOf(event).matches(".dot") && open(targetOf(event)),
  );
  area.addEventListener("keydown", (event) => move(event, findAll(area, ".dot")));
  return node;
}

/**
 * @param {KeyboardEvent} event
 * @param {HTMLElement[]} dots
 */
function move(event, dots) {
  const at = dots.indexOf(targetOf(event));
  const to = {
    ArrowLeft: at - 1,
    ArrowDown: at - 1,
    ArrowRight: at + 1,
    ArrowUp: at + 1,
    Home: 0,
    End: dots.length - 1,
  }[event.key];
  if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  dots[to]?.focus();
}

/**
 * Each price once, though its entry may give several pieces.
 * @param {Piece[]} pieces
 * @returns {Dot[]}
 */
function pricesOf(pieces) {
  /** @type {Map<string, Piece>} */
  const firsts = new Map();
  for (const piece of pieces) if (!firsts.has(piece.entry)) firsts.set(piece.entry, piece);
  const prices = [...firsts.values()].flatMap(({ id, name, prices }) =>
    prices.map((price) => ({ ...price, id, name })),
  );
  return prices
    .flatMap(({ points, verdict, ...rest }) =>
      verdict && points !== null ? { ...rest, points, verdict } : [],
    )
    .sort((a, b) => a.estimate - b.estimate || a.points - b.points);
}

/**
 * @param {HTMLElement} node
 * @param {LiveSet} set
 * @param {Piece[]} pieces
 */
export function showPlot(node, set, pieces) {
  const prices = pricesOf(pieces);
  node.hidden = !prices.length;
  if (node.hidden || !differs(node, prices)) return;
  const counts = VERDICTS.map((verdict) => ({
    verdict,
    count: prices.filter((price) => price.verdict === verdict).length,
  }));
  node.children[0].replaceChildren(
    "Balance",
    ...counts
      .filter(({ count }) => count)
      .map(({ verdict, count }) => mark(verdict, `${count} ${verdict}`)),
  );
  const ticks = ticksTo(Math.max(...prices.map(({ points, high }) => Math.max(points, high))));
  /** @param {number} points */
  const share = (points) => (100 * points) / Math.max(...ticks);
  /**
   * @param {HTMLElement} child
   * @param {number} x
   * @param {number} y
   */
  const placed = (child, x, y) => {
    Object.assign(child.style, { left: `${share(x)}%`, bottom: `${share(y)}%` });
    return child;
  };
  /**
   * @param {string} className
   * @param {number} tick
   */
  const label = (className, tick) => make("span", { className, ariaHidden: "true" }, String(tick));
  present(find(node, "figcaption")).textContent = HINT;
  present(find(node, ".area")).replaceChildren(
    backdrop(prices, ticks),
    make("span", { className: "side dear" }, "Dear"),
    make("span", { className: "side cheap" }, "Cheap"),
    ...ticks.flatMap((tick) => [
      placed(label("tick x", tick), tick, 0),
      placed(label("tick y", tick), 0, tick),
    ]),
    ...prices.map((price, index) => placed(dot(set, price, index), price.estimate, price.points)),
  );
}

/**
 * @param {LiveSet} set
 * @param {Dot} price
 * @param {number} index
 */
function dot(set, price, index) {
  const ariaLabel = `${price.name}: ${capital(price.verdict)}. ${inWords(price)}.`;
  const node = make("button", {
    type: "button",
    className: `dot ${price.verdict}`,
    tabIndex: index ? -1 : 0,
    ariaLabel,
  });
  Object.assign(node.dataset, { set: set.name, id: price.id });
  return node;
}

/** @param {number} most */
function ticksTo(most) {
  const unit = 10 ** Math.floor(Math.log10(most / 6));
  const step = Math.max(1, ([1, 2, 5].find((times) => times * unit >= most / 6) ?? 10) * unit);
  return Array.from({ length: Math.floor(most / step) + 2 }, (_, index) => index * step);
}

/**
 * The grid and the fair band. A range's ends lie at a fixed distance in square roots of points.
 * @param {Dot[]} prices
 * @param {number[]} ticks
 */
function backdrop(prices, ticks) {
  const size = Math.max(...ticks);
  const dearest = present(prices.at(-1));
  const estimates = Array.from({ length: 61 }, (_, index) => size * (index / 60) ** 2);
  /** @param {number} end */
  const edge = (end) => {
    const margin = Math.sqrt(end) - Math.sqrt(dearest.estimate);
    return estimates.map(
      (estimate) => `${estimate},${size - Math.max(0, Math.sqrt(estimate) + margin) ** 2}`,
    );
  };
  return svg(
    "svg",
    { viewBox: `0 0 ${size} ${size}`, preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("path", {
      class: "grid",
      d: ticks.map((tick) => `M${tick} 0V${size}M0 ${tick}H${size}`).join(""),
    }),
    svg("polygon", {
      class: "band",
      points: [...edge(dearest.low), ...edge(dearest.high).reverse()].join(" "),
    }),
    svg("path", { class: "even", d: `M0 ${size}L${size} 0` }),
  );
}
