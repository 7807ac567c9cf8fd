// Every piece that the entry's section offers, each with its picture, a tick and a count.

import { draft, form, setValue } from "../edit/session.js";
import { filledIn } from "../edit/values.js";
import { ask } from "../shell/server.js";
import { html, present, useEffect, useRef, useState } from "../ui.js";
import { nameOf, Thumbnail } from "./sides.js";

/** @import { Side } from "./sides.js" */

const PAUSE = 900; // milliseconds without typing before the pieces with no tick are drawn
const SEEN_WHEN_SMALL = ["art", "color", "face", "focus", "zoom", "from"];

/**
 * How many of each piece the entry asks for, in its own order. With no word on it, it asks for
 * one of the first.
 * @param {FormValue | undefined} given
 * @param {string[]} offers
 */
function countsIn(given, offers) {
  const items = Array.isArray(given) && given.length ? given : offers.slice(0, 1);
  const pairs = items.map((item) => String(item).split(": "));
  return new Map(
    pairs.filter(([name]) => offers.includes(name)).map(([name, n]) => [name, Number(n ?? 1)]),
  );
}

/**
 * No pieces at all is written as none of the first, since an empty list means one of it.
 * @param {Map<string, number>} counts
 * @param {string[]} offers
 */
function asItems(counts, offers) {
  const items = [...counts].flatMap(([name, n]) => (n === 1 ? name : n ? `${name}: ${n}` : []));
  return items.length ? items : [`${offers[0]}: 0`];
}

/**
 * Pictures of the pieces with no tick. They wait for a pause, so that they never delay typing.
 * @param {string[]} names
 */
function useSamples(names) {
  const { set, at, values } = present(form.value);
  const [samples, setSamples] = useState(
    /** @type {Record<string, { look: string, piece?: Piece }>} */ ({}),
  );
  const look = JSON.stringify(SEEN_WHEN_SMALL.map((name) => values[name]));
  const isSound = draft.value?.prints_nothing || !draft.value?.isOld;
  const next = isSound ? names.find((name) => samples[name]?.look !== look) : undefined;
  const drawnFor = useRef(/** @type {FormValues | null} */ (null));
  useEffect(() => {
    if (!next) return;
    const sample = async () => {
      /** @param {string[]} pieces */
      const drawn = (pieces) =>
        ask("draft", { set, at, values: { ...filledIn(values), pieces } }).then(
          (answer) => answer.pieces[0],
          () => undefined,
        );
      // A token with no card beside it takes the card's layout, which may not fit it.
      const piece =
        (await drawn([next])) ?? (next === "token" ? await drawn([next, "card"]) : undefined);
      drawnFor.current = values;
      setSamples((known) => ({ ...known, [next]: { look, piece } }));
    };
    const timer = setTimeout(sample, drawnFor.current === values ? 0 : PAUSE);
    return () => clearTimeout(timer);
  }, [next, values]);
  return samples;
}

/** @param {{ sides: Side[], large?: Side, show: (option: string) => void }} props */
export function Offers({ sides, large, show }) {
  const { values, read_only } = present(form.value);
  // A draft with a fault may not say what is offered or inherited.
  const known = useRef({ offers: /** @type {string[]} */ ([]), given: {} });
  const { offers: offered = [], given = {} } = draft.value ?? {};
  if (offered.length) known.current.offers = offered;
  if (Object.keys(given).length) known.current.given = given;
  const { offers } = known.current;
  const inherited = /** @type {FormValues} */ (known.current.given).pieces;
  const counts = countsIn(values.pieces ?? inherited, offers);
  const samples = useSamples(offers.filter((name) => !counts.get(name)));
  if (offers.length < 2 && !values.pieces && !inherited) return null;

  /**
   * @param {string} name
   * @param {number} count
   */
  function change(name, count) {
    if (count && !counts.get(name)) show(name);
    setValue(["pieces"], asItems(new Map(counts).set(name, count), offers));
  }

  const tiles = offers.map((name) => {
    const count = counts.get(name) ?? 0;
    const piece = sides.find((side) => side.piece.option === name)?.piece ?? samples[name]?.piece;
    return html`<div key=${name} class="offer ${count ? "ticked" : ""}">
      <button
        type="button"
        class="thumb"
        aria-label="${count ? "Show" : "Add"} the ${nameOf(name).toLowerCase()}"
        aria-pressed=${Boolean(count) && large?.piece.option === name}
        onClick=${() => (count ? show(name) : change(name, 1))}
      >${piece?.faces.length ? html`<${Thumbnail} piece=${piece} />` : null}</button>
      <label><input
        type="checkbox"
        checked=${count > 0}
        disabled=${Boolean(read_only)}
        onChange=${() => change(name, count ? 0 : 1)}
      />${nameOf(name)}</label>
      <${Count} name=${name} count=${count} isFixed=${Boolean(read_only)} change=${change} />
    </div>`;
  });
  return html`<fieldset id="offers"><legend>Pieces to print</legend><div>${tiles}</div></fieldset>`;
}

/**
 * While the box is empty or holds no whole number, the count stays as it was.
 * @param {{ name: string, count: number, isFixed: boolean, change: (name: string, count: number) => void }} props
 */
function Count({ name, count, isFixed, change }) {
  const [unfinished, setUnfinished] = useState(/** @type {string | null} */ (null));
  /** @param {{ currentTarget: HTMLInputElement }} event */
  function type({ currentTarget: { value } }) {
    const isWhole = /^\d{1,6}$/.test(value);
    setUnfinished(isWhole ? null : value);
    if (isWhole) change(name, Number(value));
  }
  return html`<input
    type="number"
    min="0"
    aria-label="How many: ${nameOf(name)}"
    value=${unfinished ?? count}
    disabled=${isFixed}
    onInput=${type}
    onBlur=${() => setUnfinished(null)}
  />`;
}
