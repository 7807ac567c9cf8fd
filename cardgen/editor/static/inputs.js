// The control for one value, by its type.

import { capital, make } from "../dom.js";
import { following } from "./bindings.js";
import { button } from "./notices.js";
import { inWords } from "./save_status.js";
import { pruned } from "./state.js";

let lists = 0;

export const textOf = (value) => (value === undefined ? "" : inWords(value));
const fallback = (field, cell) => textOf(cell.given) || (field.many ? "" : (field.default ?? ""));

export function textInput(field, cell, tag = "input") {
  const node = make(tag, { value: textOf(cell.value), spellcheck: tag !== "input", oninput: () => cell.set(node.value) });
  return following(node, () => (node.placeholder = fallback(field, cell)));
}

export function put(input, text) {
  input.value = text;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

export function line(field, cell) {
  const input = textInput(field, cell);
  if (!field.suggestions?.length) return input;
  const list = make("datalist", { id: `list-${lists++}` }, ...field.suggestions.map((each) => new Option(each)));
  input.setAttribute("list", list.id);
  return make("span", { className: "joined" }, input, list);
}

/** Text, not the browser's number input, which would hide a wrong value from us. */
export function number(field, cell) {
  const input = Object.assign(textInput(field, cell), { inputMode: field.least >= 0 && field.least !== null ? "decimal" : "text" });
  input.addEventListener("keydown", (event) => {
    const now = Number(input.value || input.placeholder || 0) + { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (Number.isNaN(now) || event.altKey) return;
    event.preventDefault();
    put(input, String(Number(Math.min(field.most ?? now, Math.max(field.least ?? now, now)).toFixed(6))));
  });
  return input;
}

export function choice(field, cell, label = capital) {
  const value = textOf(cell.value);
  const options = [...new Set([...field.options, value].filter(Boolean))].map((each) => new Option(label(each), each));
  const select = make("select", { onchange: () => cell.set(select.value) }, new Option("", ""), ...options);
  select.value = value;
  return following(select, () => {
    const text = fallback(field, cell) ? `(${label(fallback(field, cell))})` : "–";
    if (select.options[0].text !== text) select.options[0].text = text;
    select.classList.toggle("unset", !select.value);
  });
}

export const isTick = (field, cell) => field.type === "flag" && !field.many && field.default !== null && [undefined, "true", "false"].includes(cell.value);

export function flag(field, cell) {
  if (!isTick(field, cell)) return choice({ ...field, options: ["true", "false"] }, cell, (text) => ({ true: "Yes", false: "No" })[text] ?? text);
  const box = make("input", { type: "checkbox" });
  const wasLeftOut = cell.value === undefined; // then a second click leaves it out again
  box.onchange = () => cell.set(wasLeftOut && cell.value !== undefined ? "" : String(box.checked));
  return following(box, () => (box.checked = (cell.value ?? fallback(field, cell)) === "true"));
}

/** Each piece is ticked or not, and a ticked one may have a count: `token: 6`. */
export function ticks(field, cell) {
  const chosen = () => [pruned(cell.value) ?? cell.given ?? field.options[0]].flat();
  const nameOf = (item) => textOf(item).split(": ")[0];
  const boxes = [...new Set([...field.options, ...chosen().map(nameOf)])].map((name) => {
    const own = () => chosen().find((each) => nameOf(each) === name);
    const onchange = ({ target }) => cell.set(target.checked ? [...chosen(), name] : chosen().filter((each) => nameOf(each) !== name));
    const box = make("input", { type: "checkbox", onchange });
    const count = make("input", { className: "count", inputMode: "numeric", placeholder: "1", ariaLabel: `Copies of each ${name}` });
    const counted = () => (count.value.trim() ? `${name}: ${count.value.trim()}` : name);
    count.oninput = () => cell.set(chosen().map((each) => (nameOf(each) === name ? counted() : each)));
    following(box, () => {
      box.checked = own() !== undefined;
      count.hidden = !box.checked;
      if (document.activeElement !== count) count.value = textOf(own()).slice(name.length + 2);
    });
    return make("span", { className: "pill" }, make("label", {}, box, capital(name).replace("-", " ")), count);
  });
  return make("div", { className: "line", role: "group" }, ...boxes);
}

export function color(field, cell) {
  const input = textInput(field, cell);
  const well = make("input", { type: "color", ariaLabel: `Pick the ${field.name}`, oninput: () => put(input, well.value) });
  const paint = document.createElement("canvas").getContext("2d");
  following(well, () => {
    paint.fillStyle = "#ffffff";
    paint.fillStyle = (input.value || input.placeholder).replace(/^(?=[0-9a-f]{6}$)/i, "#");
    well.value = paint.fillStyle;
    well.classList.toggle("unset", !input.value && !input.placeholder);
  });
  return make("span", { className: "joined" }, input, well);
}

/** A key that is no field. It stays in the file until the user takes it out. */
export function stray(field, cell) {
  const input = textInput(field, cell);
  return make("span", { className: "joined" }, input, button("plain", "Remove", () => put(input, "")));
}
