// A dial as a grid: a column for each click, and in each box a value and a power in its colour.

import { capital, differs, make, present, targetOf } from "../dom.js";
import { following } from "./bindings.js";
import { textOf } from "./inputs.js";
import { button } from "./notices.js";

/** @import { Binding } from "./bindings.js" */

const SPECIAL = { name: "special", fill: "#ffffff", ink: "#141414" };
/** @type {Record<string, [number, number]>} */
const MOVES = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
const MOST_CLICKS = 99;

/**
 * @param {Field[]} fields
 * @param {Binding} root
 */
export function dial(fields, root) {
  /** @param {Field} field */
  const rowOf = (field) =>
    [root.at(field.name).value ?? root.at(field.name).given ?? []].flat().map(textOf);
  const length = () => Math.max(1, ...fields.map((field) => rowOf(field).length));
  const table = make("table");

  /**
   * @param {Field} field
   * @param {number} click
   * @param {string} text
   */
  function write(field, click, text) {
    const row = Array.from(
      { length: Math.max(click + 1, rowOf(field).length) },
      (_, index) => rowOf(field)[index] ?? "KO",
    );
    root.at(field.name).set(row.with(click, text));
  }

  function draw() {
    const clicks = Array.from({ length: length() }, (_, click) => click);
    const head = make(
      "tr",
      {},
      make("td"),
      ...clicks.map((click) => make("th", { scope: "col" }, String(click + 1))),
    );
    const rows = fields.map((field) =>
      make(
        "tr",
        {},
        make("th", { scope: "row" }, capital(field.name)),
        ...clicks.map((click) => box(field, click, rowOf(field)[click] ?? "KO", write)),
      ),
    );
    table.replaceChildren(head, ...rows);
  }

  /** @param {number} by */
  function resize(by) {
    const clicks = length();
    if (clicks + by < 1 || clicks + by > MOST_CLICKS) return;
    for (const field of fields) {
      if (by > 0) write(field, clicks, rowOf(field)[clicks - 1] ?? "KO");
      else root.at(field.name).set(rowOf(field).slice(0, clicks - 1));
    }
    draw();
    present(table.parentElement).scrollLeft = table.scrollWidth;
  }

  table.addEventListener("keydown", (event) => {
    if (!MOVES[event.key] || event.altKey || !targetOf(event).matches("input")) return;
    const [[down, across], cell] = [MOVES[event.key], present(targetOf(event).closest("td"))];
    const next =
      table.rows[present(cell.closest("tr")).rowIndex + down]?.cells[
        cell.cellIndex + across
      ]?.querySelector("input");
    if (!next) return;
    event.preventDefault();
    next.focus();
  });
  // Rows that come from another entry are known only once there is a draft.
  following(
    table,
    () =>
      !table.contains(document.activeElement) &&
      differs(
        table,
        fields.map((field) => root.at(field.name).given),
      ) &&
      draw(),
  );
  const sizes = make(
    "div",
    { className: "line" },
    button("plain", "Add a click", () => resize(1)),
    button("quiet", "Remove the last", () => resize(-1)),
  );
  const node = make(
    "div",
    { className: "field wide dial" },
    make("div", { className: "scroll" }, table),
    make("div", { className: "said" }),
    sizes,
  );
  node.dataset.rows = fields.map(({ name }) => name).join(" ");
  node.dataset.about =
    "Type each click’s value, and pick its power below it. The arrow keys move between boxes.";
  return node;
}

/**
 * @param {Field} field
 * @param {number} click
 * @param {string} text
 * @param {(field: Field, click: number, text: string) => void} write
 */
function box(field, click, text, write) {
  const powers = [...present(field.powers), SPECIAL];
  const [, first, rest] = present(text.match(/^(\S*)\s*(.*)$/s));
  const isKnown = powers.some(({ name }) => name === rest);
  const label = `${capital(field.name)}, click ${click + 1}`;
  const value = make("input", {
    value: isKnown ? first : text,
    placeholder: "KO",
    ariaLabel: label,
    inputMode: "numeric",
    onfocus: () => value.select(),
  });
  const power = make(
    "select",
    { ariaLabel: `${label}, power` },
    new Option("–", ""),
    ...powers.map(option),
  );
  power.value = isKnown ? rest : "";
  const node = make("td", {}, value, power);
  const paint = () => {
    const { fill = "", ink = "" } = powers.find(({ name }) => name === power.value) ?? {};
    Object.assign(node.style, { background: fill, color: ink });
    node.classList.toggle("special", power.value === SPECIAL.name);
    node.title = power.value;
  };
  value.oninput = power.onchange = () => {
    paint();
    write(
      field,
      click,
      `${value.value.trim() || (power.value ? "-" : "KO")} ${power.value}`.trim(),
    );
  };
  paint();
  node.dataset.box = `${field.name}.${click}`;
  return node;
}

/** @param {Power} power */
function option({ name, fill, ink }) {
  const node = new Option(capital(name), name);
  Object.assign(node.style, { background: fill, color: ink });
  return node;
}
