// A formula, with a button for each name and function that it may use.

import { html, useRef } from "../ui.js";
import { listOf, textOf, valueAt } from "./binding.js";
import { once } from "./buttons.js";
import { bound } from "./inputs.js";
import { insert, TextBox } from "./text_box.js";

const SIGNS = { "+": "Plus", "-": "Minus", "*": "Times", "/": "Divided by" };
const COMPARISONS = { "<=": "At most", ">=": "At least", "==": "The same as", "!=": "Other than" };
const FUNCTIONS = {
  round: "The nearest whole number",
  floor: "Rounded down",
  ceil: "Rounded up",
  abs: "Without its minus sign",
  min: "The least of several, with commas between them",
  max: "The greatest of several, with commas between them",
  sum: "The total of a list",
  len: "How many a list has",
};

/** @param {import("./inputs.js").ControlProps} props */
export function Formula(props) {
  const { field, binding } = props;
  const box = useRef(/** @type {HTMLInputElement | null} */ (null));
  const declared = ["fields", "derived"].flatMap((group) =>
    listOf(binding.shown.values[group])
      .filter((_, index) => !binding.key.startsWith(`${group}/${index}/`))
      .map((item) => textOf(valueAt(item, ["key"])))
      .map((name) =>
        name
          .trim()
          .toLowerCase()
          .replace(/[\s-]+/g, "_"),
      ),
  );
  const names = [...new Set([...declared, ...(field.names ?? [])])].filter(Boolean);
  const signs = binding.path[0] === "checks" ? { ...COMPARISONS, ...SIGNS } : SIGNS;
  /**
   * @param {string} text
   * @param {string | undefined} title
   * @param {string} before
   * @param {string} [after]
   */
  const word = (text, title, before, after) =>
    html`<button type="button" class="word" title=${title}
      onClick=${once(() => insert(box.current, before, after))}>${text}</button>`;
  return html`<div class="formula">
    <${TextBox} ...${bound(props)} boxRef=${box} autocapitalize="off" />
    <div class="words" role="group" aria-label="Names to use">
      ${names.map((name) => word(name, undefined, name))}
    </div>
    <div class="words" role="group" aria-label="Signs and functions to use">
      ${Object.entries(signs).map(([sign, title]) => word(sign, title, ` ${sign} `))}
      ${Object.entries(FUNCTIONS).map(([name, title]) => word(`${name}()`, title, `${name}(`, ")"))}
    </div>
  </div>`;
}
