// The grid of who beats whom. Its squares are one stop for Tab, and arrows move among them.

import { go } from "../shell/state.js";
import { html, sentence, targetOf, useMemo, useState } from "../ui.js";
import { useAnswer } from "../views/answers.js";
import { inHundred, inSentences, isEndless, pairOf, standing } from "./pairs.js";

/** @type {Record<string, [number, number]>} */
const MOVES = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** Nothing is worked out until it is opened. */
export function DuelGrid(/** @type {{ set: LiveSet }} */ { set }) {
  const [isOpen, setOpen] = useState(false);
  /** @param {{ currentTarget: HTMLDetailsElement }} event */
  const onToggle = ({ currentTarget }) => setOpen(currentTarget.open);
  return (
    set.has_duels &&
    html`<details class="duels" onToggle=${onToggle}>
      <summary>Who beats whom</summary>
      ${isOpen && html`<${Asking} set=${set} />`}
    </details>`
  );
}

/** @param {{ set: LiveSet }} props */
function Asking({ set }) {
  const [only, setOnly] = useState("");
  const asked = useAnswer("/duels", set, {}, `?${new URLSearchParams({ only })}`);
  const answer = /** @type {Duels | undefined} */ (asked.answer);
  const failure = asked.failure && html`<p role="alert">${sentence(asked.failure)}</p>`;
  if (!answer) return failure || html`<p role="status">Working out the duels…</p>`;
  const entries = [...Map.groupBy(answer.figures, ({ id }) => id)];
  /** @param {{ currentTarget: HTMLSelectElement }} event */
  const onInput = ({ currentTarget }) => setOnly(currentTarget.value);
  return html`<div aria-busy=${asked.isWaiting}>
    ${set.outdated && html`<p class="doubt">The set has an error, so these duels are from its last good save.</p>`}
    ${
      answer.only &&
      html`<p><label>This set has too many figures for a whole grid. Show the duels of${" "}
        <select value=${only || answer.only} onInput=${onInput}>
          ${entries.map(([id, [{ name }]]) => html`<option key=${id} value=${id}>${name}</option>`)}
        </select></label></p>`
    }
    ${failure || (Object.keys(answer.duels).length > 0 && html`<${Grid} set=${set} answer=${answer} />`)}
    ${answer.left_out.map((why) => html`<p class="aside">${sentence(why.replaceAll("`", ""))}</p>`)}
  </div>`;
}

/**
 * The figures' places, the strongest first, each with its mean chance against the others.
 * @param {Duels} answer
 */
function ranked(answer) {
  const places = [...answer.figures.keys()];
  const own = places.filter((place) => !answer.only || answer.figures[place].id === answer.only);
  return places
    .map((place) => {
      const pairs = (own.includes(place) ? places : own).flatMap(
        (other) => pairOf(answer, place, other) ?? [],
      );
      const mean = pairs.reduce((sum, { wins }) => sum + wins, 0) / (pairs.length || 1);
      return { place, mean, isRow: own.includes(place), ...answer.figures[place] };
    })
    .sort((a, b) => b.mean - a.mean);
}

/** @param {KeyboardEvent} event */
function move(event) {
  const cell = targetOf(event).closest("td");
  if (!MOVES[event.key] || !cell || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const [down, across] = MOVES[event.key];
  const [rows, from] = [cell.closest("table")?.rows, cell.closest("tr")?.rowIndex ?? 0];
  // A figure has no square against itself, so that one is stepped over.
  const next = [1, 2].map((far) =>
    rows?.[from + far * down]?.cells[cell.cellIndex + far * across]?.querySelector(".square"),
  );
  /** @type {HTMLElement | undefined} */ (next.find(Boolean))?.focus();
}

/** @param {{ set: LiveSet, answer: Duels }} props */
function Grid({ set, answer }) {
  const columns = useMemo(() => ranked(answer), [answer]);
  const rows = columns.filter(({ isRow }) => isRow);
  const [names, choose] = useState(["", ""]);
  const one = rows.find(({ name }) => name === names[0]) ?? rows[0];
  if (!one) return html`<p>This figure cannot fight.</p>`;
  const rivals = columns.filter(({ place }) => pairOf(answer, one.place, place));
  const other = rivals.find(({ name }) => name === names[1]) ?? rivals[0];
  const chosen = other && pairOf(answer, one.place, other.place);
  /** @param {Duelist} figure */
  const open = ({ piece }) => piece && go({ of: set.name, piece });
  /**
   * @param {typeof one} row
   * @param {typeof one} column
   */
  function square(row, column) {
    const pair = pairOf(answer, row.place, column.place);
    if (!pair) return html`<td class="itself" />`;
    const [isChosen, pick] = [
      row === one && column === other,
      () => choose([row.name, column.name]),
    ];
    const said = isEndless(pair) ? "a draw" : `${inHundred(pair.wins)}%`;
    return html`<td><button type="button" class="square ${standing(pair)}" tabindex=${isChosen ? 0 : -1}
      aria-pressed=${isChosen} aria-label="${row.name} against ${column.name}: ${said}"
      onFocus=${pick} onClick=${pick}>${isEndless(pair) ? "=" : inHundred(pair.wins)}</button></td>`;
  }
  /** @param {typeof one} column A figure that has no row has its points here. */
  const heading = ({ name, points, isRow }) => (isRow || !points ? name : `${name} · ${points}`);
  const hasPoints = rows.some(({ points }) => points);
  return html`
    <p class="aside">Each square is the chance in 100 that the figure on the left beats the one above,
      if a coin decides who strikes first. It is shaded where that figure is well ahead, and = is a draw.
      They stand side by side, so range and movement do not count.</p>
    <div class="squares"><table aria-label="Who beats whom" onKeyDown=${move}>
      <thead><tr>
        <td class="corner" />${hasPoints && html`<th scope="col" class="sum">Points</th>`}<th scope="col" class="sum">Average</th>
        ${columns.map(
          (each) =>
            html`<th scope="col" class="rival ${each === other ? "chosen" : ""}" title=${each.name}><span>${heading(each)}</span></th>`,
        )}
      </tr></thead>
      <tbody>${rows.map(
        (row) => html`<tr key=${row.name}>
          <th scope="row" class=${row === one ? "chosen" : ""} title=${row.name}><span>${row.name}</span></th>
          ${hasPoints && html`<td class="sum">${row.points}</td>`}<td class="sum">${inHundred(row.mean)}%</td>
          ${columns.map((column) => square(row, column))}
        </tr>`,
      )}</tbody>
    </table></div>
    ${
      chosen &&
      html`<div class="pair">
        <p role="status">${inSentences(chosen, one, other)}</p>
        <ul>${[one, other].map(
          (each) => html`<li>
            ${each.piece ? html`<button type="button" class="plain" onClick=${() => open(each)}>Open ${each.name}</button>` : html`<b>${each.name}</b>`}
            <span>${each.points && `${each.points} points. `}${each.ignored.length > 0 && `Not counted: ${each.ignored.join(", ")}.`}</span>
          </li>`,
        )}</ul>
      </div>`
    }`;
}
