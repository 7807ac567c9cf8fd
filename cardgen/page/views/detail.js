// One piece, large, with what the rules derive for it.

import { Faults } from "../shell/faults.js";
import { go, live, readOnly, route } from "../shell/state.js";
import { html, useLayoutEffect, useRef } from "../ui.js";
import { Faces } from "./face.js";
import { filters } from "./filters.js";
import { focusTable } from "./focus.js";
import { openedTile, step, tiles } from "./keys.js";
import { useInk } from "./low_ink.js";
import { Price, Stats } from "./stats.js";

/** @typedef {{ set: LiveSet, figure: Figure | Piece }} Opened */

const LONGEST_SIDE = 340; // points, as shown
const CLOSED = { of: "", piece: "" };

/** @param {LiveSet} set */
const figuresOf = (set) => [...set.pieces, ...set.unprinted];

/**
 * @param {Figure} figure
 * @param {Opened} last
 */
const isRenamed = (figure, last) =>
  figure.place === last.figure.place &&
  figure.kind === last.figure.kind &&
  !figuresOf(last.set).some(({ id }) => id === figure.id);

/** The open piece is followed through a rename, and waits while its set is not there. */
export function Detail() {
  const [{ of, piece: id }, { sets, progress, lost }] = [route.value, live.value];
  const remembered = useRef(/** @type {Opened | null} */ (null));
  const last = id && remembered.current?.figure.id === id ? remembered.current : null;
  const set = id ? sets.find(({ name }) => name === of) : undefined;
  const { pieces } = useInk(set);
  const figures = [...pieces, ...(set?.unprinted ?? [])];
  const figure =
    figures.find((each) => each.id === id) ?? figures.find((each) => last && isRenamed(each, last));
  const shown = set && figure ? { set, figure } : figures.length ? null : last;
  remembered.current = shown;
  useLayoutEffect(() => {
    if (figure) go({ piece: figure.id }, { replace: true });
    else if (id && !shown && (set || !progress)) go(CLOSED, { replace: true });
  });
  let doubt = figure ? "" : "The set cannot be read, so this is how the piece last was.";
  if (lost) doubt = "cardgen is not answering, so this may be out of date.";
  return shown && html`<${Opened} ...${shown} doubt=${doubt} />`;
}

/** Shows the dialog, and afterwards gives the focus to the dot or the tile of its piece. */
function useModal() {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const place = useRef(0);
  useLayoutEffect(() => {
    const tile = openedTile();
    if (tile) place.current = tiles().indexOf(tile);
  });
  useLayoutEffect(() => {
    const [node, opener] = [dialog.current, document.activeElement];
    node?.showModal();
    return () => {
      node?.close();
      queueMicrotask(() => {
        if (opener?.isConnected && opener.closest(".plot")) return;
        const tile = tiles()[place.current] ?? tiles().at(-1);
        if (tile) tile.focus();
        else focusTable();
      });
    };
  }, []);
  return dialog;
}

/** @param {Figure | Piece} figure */
function factsOf(figure) {
  if (!("shape" in figure)) return `Not printed · ${figure.place}`;
  const { width, height, round } = figure.shape;
  /** @param {number} points */
  const inches = (points) => Number((points / 72).toFixed(2));
  const size = round ? `${inches(width)} in across` : `${inches(width)} × ${inches(height)} in`;
  const copies = figure.copies === 1 ? "1 copy" : `${figure.copies} copies`;
  return [size, copies, figure.place].join(" · ");
}

/** @param {Fault} fault */
const isError = ({ severity }) => severity === "error";

/**
 * `doubt` is why what the page holds may be old, if it is not the set's own error.
 * @param {Opened & { doubt: string }} props
 */
function Opened({ set, figure, doubt }) {
  const dialog = useModal();
  const isClicked = useRef(false);
  const piece = "shape" in figure ? figure : null;
  const own = set.faults.filter((fault) => fault.piece === figure.id);
  const faults =
    set.outdated && !own.some(isError) ? [...set.faults.filter(isError).slice(0, 1), ...own] : own;
  let old = own.some(isError) && piece?.faces.length ? "This is the last good picture." : "";
  if (set.outdated)
    old = "The set has an error, so this picture and these stats are from its last good save.";
  const close = () => go(CLOSED);
  /** A piece that cardgen adds has no form of its own, so it leads to the set's. */
  const edit = () =>
    go({ ...CLOSED, view: "edit", set: set.name, at: figure.at ?? { part: "set" } });
  /**
   * The second click of the double click that opened the piece must do nothing.
   * @param {MouseEvent} event
   */
  const onClickCapture = (event) => {
    if (event.detail > 1 && !isClicked.current) return event.stopPropagation();
    isClicked.current = true;
    if (event.target === dialog.current) close();
  };
  const classes = [(doubt || set.outdated) && "outdated", filters.value.guides && "guides"];
  const scale = piece && Math.max(1, Math.min(2.2, LONGEST_SIDE / piece.shape.height));
  return html`<dialog id="detail" ref=${dialog} class=${classes.filter(Boolean).join(" ")} aria-labelledby="detail-name"
      onClickCapture=${onClickCapture} onClose=${() => dialog.current?.isConnected && close()}>
    <header>
      <div><h2 id="detail-name">${figure.name}</h2><p id="detail-facts">${factsOf(figure)}</p></div>
      ${!readOnly.value && html`<button id="detail-edit" type="button" class="primary" onClick=${edit}>Edit</button>`}
      <button type="button" aria-label="Previous piece" onClick=${() => step(-1)}>‹</button>
      <button type="button" aria-label="Next piece" onClick=${() => step(1)}>›</button>
      <button type="button" aria-label="Close" autofocus onClick=${close}>×</button>
      <p id="detail-old" role="status">${doubt || old}</p>
    </header>
    <div id="detail-body">
      ${
        piece
          ? html`<${Faces} piece=${piece} scale=${scale} />`
          : html`<p class="faces nothing">It has no copies, so nothing is printed.</p>`
      }
      <div id="detail-text">
        <${Faults} faults=${faults} />
        ${figure.prices.length > 0 && html`<h3>Balance</h3>`}
        ${figure.prices.map((price) => html`<${Price} price=${price} />`)}
        <h3>Derived stats</h3>
        <${Stats} stats=${figure.stats} />
      </div>
    </div>
  </dialog>`;
}
