// Rules text, with buttons for its markup and a list of the set's symbols.

import { make } from "../dom.js";
import { bound, put } from "./inputs.js";
import { button, dialog, iconButton } from "./notices.js";
import { state } from "./state.js";

/** @import { Binding } from "./bindings.js" */

/**
 * @param {Field} field
 * @param {Binding} binding
 */
export function prose(field, binding) {
  const area = bound(make("textarea", { spellcheck: true, rows: 3 }), field, binding);
  /**
   * @param {string} before
   * @param {string} [after]
   */
  const wrap = (before, after = before) => {
    const { selectionStart: start, selectionEnd: end, value } = area;
    put(
      area,
      value.slice(0, start) +
        before +
        (after ? value.slice(start, end) + after : "") +
        value.slice(end),
    );
    area.focus();
    area.setSelectionRange(start + before.length, (after ? end : start) + before.length);
  };
  area.addEventListener("keydown", (event) => {
    const mark = (event.ctrlKey || event.metaKey) && { b: "**", i: "*" }[event.key];
    if (!mark) return;
    event.preventDefault();
    wrap(mark);
  });
  const tools = [
    iconButton("bold", "Bold", () => wrap("**")),
    iconButton("italic", "Italic", () => wrap("*")),
    iconButton("symbol", "Insert a symbol", () => pickSymbol((name) => wrap(`{${name}}`, ""))),
  ];
  tools[0].tabIndex = tools[1].tabIndex = -1; // they have keys
  return make("div", { className: "prose" }, area, make("div", { className: "marks" }, ...tools));
}

/** @param {(name: string) => void} take */
function pickSymbol(take) {
  const choices = Object.entries(state.outline?.symbols ?? {}).map(([name, glyph]) => {
    const choice = button("example", "", () => {
      box.close();
      take(name);
    });
    choice.append(make("span", { className: "glyph", ariaHidden: "true" }, glyph || "◆"), name);
    return choice;
  });
  const box = dialog("Symbols", make("div", { className: "examples symbols" }, ...choices));
}
