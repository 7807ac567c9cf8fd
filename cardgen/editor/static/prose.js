// Rules text, with buttons for its markup and a list of the set's symbols.

import { make } from "../dom.js";
import { put, textInput } from "./inputs.js";
import { button, dialog, iconButton } from "./notices.js";
import { state } from "./state.js";

export function prose(field, cell) {
  const area = Object.assign(textInput(field, cell, "textarea"), { rows: 3 });
  const wrap = (before, after = before) => {
    const { selectionStart: start, selectionEnd: end, value } = area;
    put(area, value.slice(0, start) + before + (after ? value.slice(start, end) + after : "") + value.slice(end));
    area.focus();
    area.setSelectionRange(start + before.length, (after ? end : start) + before.length);
  };
  area.addEventListener("keydown", (event) => {
    const mark = (event.ctrlKey || event.metaKey) && { b: "**", i: "*" }[event.key];
    if (!mark) return;
    event.preventDefault();
    wrap(mark);
  });
  const tools = [iconButton("bold", "Bold", () => wrap("**")), iconButton("italic", "Italic", () => wrap("*")), iconButton("symbol", "Insert a symbol", () => pickSymbol((name) => wrap(`{${name}}`, "")))];
  tools[0].tabIndex = tools[1].tabIndex = -1; // they have keys
  return make("div", { className: "prose" }, area, make("div", { className: "marks" }, ...tools));
}

function pickSymbol(take) {
  const choices = Object.entries(state.outline.symbols).map(([name, glyph]) => {
    const choice = button("example", "", () => {
      box.close();
      take(name);
    });
    choice.append(make("span", { className: "glyph", ariaHidden: true }, glyph || "◆"), name);
    return choice;
  });
  const box = dialog("Symbols", make("div", { className: "examples symbols" }, ...choices));
}
