// A set's points against the estimates. The dots are one stop for Tab, and arrows move among them.

import { go } from "../shell/state.js";
import { html, present, targetOf, useLayoutEffect, useRef, useState } from "../ui.js";
import { findAll, useKeptFocus } from "./focus.js";
import { inWords, VERDICT_WORDS, verdictInWords } from "./stats.js";

/** @typedef {Price & { key: string, id: string, name: string, points: number, verdict: string }} Priced */

const HINT = "Point at a dot, or reach one with Tab and the arrow keys. Choose it for the reasons.";
const LEAST_APART = 15; // pixels; nearer dots would hide each other

/**
 * Gives each price once, though its entry may give several pieces.
 * @param {Figure[]} figures
 * @returns {Priced[]}
 */
const pricesOf = (figures) =>
  [...Map.groupBy(figures, ({ entry }) => entry).values()]
    .flatMap(([{ id, name, prices }]) =>
      prices.flatMap(({ points, verdict, ...rest }, index) =>
        points !== null
          ? { ...rest, points, verdict: verdict ?? "unpriced", id, name, key: `${id} ${index}` }
          : [],
      ),
    )
    .sort((a, b) => a.estimate - b.estimate || a.points - b.points);

/** @param {{ set: LiveSet, figures: Figure[] }} props */
export function Plot({ set, figures }) {
  const prices = pricesOf(figures);
  if (!prices.length) return null;
  const counts = Object.entries(VERDICT_WORDS).map(([verdict, words]) => {
    const count = prices.filter((price) => price.verdict === verdict).length;
    return count > 0 && html`<span class="verdict ${verdict}">${count} ${words}</span>`;
  });
  return html`<details class="plot">
    <summary>Balance${counts}</summary>
    <${Chart} prices=${prices} open=${(/** @type {Priced} */ { id }) => go({ of: set.name, piece: id })} />
  </details>`;
}

/**
 * Figures too near to be told apart share one dot.
 * @param {Priced[]} prices
 * @param {number} across Pixels for each point of an estimate.
 * @param {number} up
 */
function gathered(prices, across, up) {
  /** @type {Priced[][]} */
  const dots = [];
  for (const price of prices) {
    const near = dots.find(
      ([{ estimate, points }]) =>
        Math.hypot((estimate - price.estimate) * across, (points - price.points) * up) <
        LEAST_APART,
    );
    if (near) near.push(price);
    else dots.push([price]);
  }
  return dots;
}

/** @param {Priced} price */
const described = (price) => `${price.name}: ${verdictInWords(price)}. ${inWords(price)}.`;

/** @param {Priced[]} dot */
const labelOf = (dot) =>
  dot.length > 1
    ? `${dot.length} figures: ${dot.map(({ name }) => name).join(", ")}.`
    : described(dot[0]);

/** @param {{ current: HTMLElement | null }} node */
function useSize(node) {
  const [size, setSize] = useState({ width: 500, height: 340 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width) setSize(contentRect);
    });
    observer.observe(present(node.current));
    return () => observer.disconnect();
  }, []);
  return size;
}

/** @param {KeyboardEvent} event */
function move(event) {
  const dots = findAll(".dot", targetOf(event).parentElement);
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
  dots[to]?.focus();
}

/** @param {{ prices: Priced[], open: (price: Priced) => void }} props */
function Chart({ prices, open }) {
  const area = useRef(/** @type {HTMLElement | null} */ (null));
  const { width, height } = useSize(area);
  const [[focused, setFocused], [pointed, setPointed]] = [useState(""), useState("")];
  const [listed, setListed] = useState("");
  const buttons = (selector = "button") => findAll(selector, area.current?.parentElement ?? null);
  useKeptFocus(buttons);
  useLayoutEffect(() => buttons(".sharing button")[0]?.focus(), [listed]);
  const ticks = ticksTo(Math.max(...prices.map(({ points, high }) => Math.max(points, high))));
  const most = Math.max(...ticks);
  const dots = gathered(prices, width / most, height / most);
  /** @param {string} wanted */
  const dotOf = (wanted) => dots.find((dot) => dot.some(({ key }) => key === wanted));
  const [stop, told, sharing] = [dotOf(focused) ?? dots[0], dotOf(pointed), dotOf(listed)];
  /**
   * @param {number} x
   * @param {number} y
   */
  const at = (x, y) => ({ left: `${(100 * x) / most}%`, bottom: `${(100 * y) / most}%` });
  /** @param {Priced[]} dot */
  const button = (dot) => {
    const [first, isShared] = [dot[0], dot.length > 1];
    const verdict = dot.every((each) => each.verdict === first.verdict)
      ? first.verdict
      : "unpriced";
    const onFocus = () => {
      setFocused(first.key);
      setPointed(first.key);
    };
    return html`<button key=${first.key} type="button" class="dot ${verdict}${isShared ? " shared" : ""}"
      style=${at(first.estimate, first.points)} tabindex=${dot === stop ? 0 : -1}
      aria-label=${labelOf(dot)} aria-expanded=${isShared ? dot === sharing : undefined}
      onFocus=${onFocus} onPointerOver=${() => setPointed(first.key)} onKeyDown=${move}
      onClick=${() => (isShared ? setListed(first.key) : open(first))}>${isShared && dot.length}</button>`;
  };
  return html`<figure>
    <span class="axis-up">Points</span>
    <div class="area" role="group" aria-label="Points against estimates" ref=${area}>
      <${Backdrop} dearest=${prices.at(-1)} ticks=${ticks} />
      <span class="side dear">Overpriced</span><span class="side cheap">Underpriced</span>
      ${ticks.map(
        (tick) => html`<span class="notch x" aria-hidden="true" style=${at(tick, 0)}>${tick}</span>
          <span class="notch y" aria-hidden="true" style=${at(0, tick)}>${tick}</span>`,
      )}
      ${dots.map(button)}
    </div>
    <span class="axis-across">Estimate</span>
    <figcaption>${told ? labelOf(told) : HINT}</figcaption>
    ${
      sharing &&
      html`<ul class="sharing" aria-label="Figures on this dot">${sharing.map(
        (price) => html`<li key=${price.key}>
          <button type="button" onClick=${() => open(price)}>${described(price)}</button>
        </li>`,
      )}</ul>`
    }
  </figure>`;
}

/** @param {number} most */
function ticksTo(most) {
  const unit = 10 ** Math.floor(Math.log10(most / 6));
  const step = Math.max(1, ([1, 2, 5].find((times) => times * unit >= most / 6) ?? 10) * unit);
  return Array.from({ length: Math.floor(most / step) + 2 }, (_, index) => index * step);
}

/**
 * The grid and the fair band. A range's ends lie at a fixed distance in square roots of points.
 * @param {{ dearest: Priced, ticks: number[] }} props
 */
function Backdrop({ dearest, ticks }) {
  const size = Math.max(...ticks);
  const estimates = Array.from({ length: 61 }, (_, index) => size * (index / 60) ** 2);
  /** @param {number} end */
  const edge = (end) => {
    const margin = Math.sqrt(end) - Math.sqrt(dearest.estimate);
    return estimates.map(
      (estimate) => `${estimate},${size - Math.max(0, Math.sqrt(estimate) + margin) ** 2}`,
    );
  };
  return html`<svg viewBox="0 0 ${size} ${size}" preserveAspectRatio="none" aria-hidden="true">
    <path d=${ticks.map((tick) => `M${tick} 0V${size}M0 ${tick}H${size}`).join("")} />
    <polygon class="band" points=${[...edge(dearest.low), ...edge(dearest.high).reverse()].join(" ")} />
    <path class="even" d="M0 ${size}L${size} 0" />
  </svg>`;
}
