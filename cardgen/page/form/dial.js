// A dial as a grid: a column for each click, and in each box a value and a power in its colour.

import { capital, html, useRef } from "../ui.js";
import { isFilled, listOf, textOf } from "./binding.js";
import { Button } from "./buttons.js";
import { beside, Said } from "./faults.js";
import { focusNext } from "./focus.js";
import { TextBox } from "./text_box.js";

/** @import { Binding } from "./binding.js" */

const SPECIAL = { name: "special", fill: "#ffffff", ink: "#141414" };
/** @type {Record<string, [number, number]>} */
const MOVES = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
const MOST_CLICKS = 99;
const ABOUT =
  "Type each click’s value, and pick its power below it. The arrow keys move between boxes.";

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  const { target, key } = event;
  if (!MOVES[key] || event.altKey || !(target instanceof HTMLInputElement)) return;
  const [down, across] = MOVES[key];
  const row = target.closest("table")?.rows[(target.closest("tr")?.rowIndex ?? 0) + down];
  const next = row?.cells[(target.closest("td")?.cellIndex ?? 0) + across]?.querySelector("input");
  if (!next) return;
  event.preventDefault();
  next.focus();
}

/** @param {{ fields: Field[], root: Binding }} props */
export function Dial({ fields, root }) {
  const rows = fields.map((field) => {
    const binding = root.at(field.name);
    const isOwn = isFilled(binding.value);
    return {
      field,
      binding,
      isOwn,
      cells: listOf(isOwn ? binding.value : binding.given).map(textOf),
    };
  });
  const length = Math.max(1, ...rows.map(({ cells }) => cells.length));
  const clicks = [...Array(length).keys()];
  /**
   * @param {(typeof rows)[number]} row
   * @param {number} click
   * @param {string} text
   */
  function write({ binding, cells }, click, text) {
    const padded = [...cells, ...Array(Math.max(0, click - cells.length)).fill("KO")];
    binding.set(padded.toSpliced(click, 1, text));
  }
  function addClick() {
    if (length >= MOST_CLICKS) return;
    for (const row of rows) write(row, length, row.cells[length - 1] ?? "KO");
  }
  function removeClick() {
    if (length > 1) for (const { binding, cells } of rows) binding.set(cells.slice(0, length - 1));
  }
  function clear() {
    focusNext(`${fields[0].name}/0`);
    for (const { binding } of rows) binding.set("");
  }
  const faults = rows.flatMap(({ field, binding }) => [
    ...binding.faults.map((fault) => beside(fault, capital(field.name))),
    ...clicks.flatMap((click) =>
      binding.at(click).faults.map((fault) => beside(fault, boxLabel(field, click))),
    ),
  ]);
  return html`<div class="field wide dial" data-about=${ABOUT}>
    <div class="scroll"><table onKeyDown=${moveFocus}><tbody>
      <tr><td />${clicks.map((click) => html`<th scope="col">${click + 1}</th>`)}</tr>
      ${rows.map(
        (row) => html`<tr data-path=${row.binding.key} class=${row.isOwn ? "" : "given"}>
          <th scope="row" class=${row.binding.isWrong ? "wrong" : ""}>${capital(row.field.name)}</th>
          ${clicks.map(
            (
              click,
            ) => html`<${Box} field=${row.field} binding=${row.binding.at(click)} click=${click}
              text=${row.cells[click] ?? "KO"} write=${(/** @type {string} */ text) => write(row, click, text)} />`,
          )}
        </tr>`,
      )}
    </tbody></table></div>
    <${Said} id="dial-said" faults=${faults} />
    <div class="line">
      <button type="button" class="plain" onClick=${addClick}>Add a click</button>
      <${Button} look="quiet" onPress=${removeClick}>Remove the last<//>
      ${rows.some(({ isOwn }) => isOwn) && html`<${Button} look="quiet" onPress=${clear}>Clear the dial<//>`}
    </div>
  </div>`;
}

/**
 * @param {Field} field
 * @param {number} click
 */
const boxLabel = (field, click) => `${capital(field.name)}, click ${click + 1}`;

/**
 * @param {string} value
 * @param {string} power
 */
const cellOf = (value, power) => `${value.trim() || (power ? "-" : "KO")} ${power}`.trim();

/**
 * @param {{ field: Field, binding: Binding, click: number, text: string, write: (text: string) => void }} props
 */
function Box({ field, binding, click, text, write }) {
  const powers = [...(field.powers ?? []), SPECIAL];
  const [first, ...rest] = text.split(" ");
  const power = powers.find(({ name }) => name === rest.join(" "));
  const name = power?.name ?? "";
  // An emptied box is written as KO or a dash, which must not appear under the user's fingers.
  const typed = useRef(/** @type {string | null} */ (null));
  const written = power ? first : text === "KO" ? "" : text;
  const isTyped = typed.current !== null && cellOf(typed.current, name) === text;
  const value = isTyped ? (typed.current ?? "") : written;
  /** @param {string} now */
  function type(now) {
    typed.current = now;
    write(cellOf(now, name));
  }
  const label = boxLabel(field, click);
  return html`<td data-path=${binding.key} title=${name} style=${{ background: power?.fill, color: power?.ink }}
    class="box ${power === SPECIAL ? "special" : ""} ${binding.isWrong ? "wrong" : ""}">
    <${TextBox} value=${value} onText=${type} placeholder=${power ? "-" : "KO"} inputmode="numeric" aria-label=${label}
      aria-invalid=${binding.isWrong} aria-describedby=${binding.faults.length ? "dial-said" : undefined}
      onFocus=${(/** @type {{ target: HTMLInputElement }} */ { target }) => target.select()} />
    <select aria-label="${label}, power" value=${name}
      onChange=${(/** @type {{ target: HTMLSelectElement }} */ { target }) => write(cellOf(value, target.value))}>
      <option value="">–</option>
      ${powers.map(
        ({ name, fill, ink }) =>
          html`<option value=${name} style=${{ background: fill, color: ink }}>${capital(name)}</option>`,
      )}
    </select>
  </td>`;
}
