// The control for one value, by its type.

import { capital, make, present } from "../dom.js";
import { following } from "./bindings.js";
import { button } from "./notices.js";
import { inWords } from "./save_status.js";
import { pruned } from "./state.js";

/** @import { Binding } from "./bindings.js" */

let lists = 0;

/** @param {FormValue | undefined} value */
export const textOf = (value) => (value === undefined ? "" : inWords(value));
/**
 * @param {Field} field
 * @param {Binding} binding
 */
const fallback = (field, binding) =>
  textOf(binding.given) || (field.many ? "" : (field.default ?? ""));

/**
 * Makes a text box show and set the value.
 * @template {HTMLInputElement | HTMLTextAreaElement} Kind
 * @param {Kind} node
 * @param {Field} field
 * @param {Binding} binding
 */
export function bound(node, field, binding) {
  node.value = textOf(binding.value);
  node.oninput = () => binding.set(node.value);
  return following(node, () => (node.placeholder = fallback(field, binding)));
}

/**
 * @param {Field} field
 * @param {Binding} binding
 */
export const textInput = (field, binding) =>
  bound(make("input", { spellcheck: false }), field, binding);

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {string} text
 */
export function put(input, text) {
  input.value = text;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * @param {Field} field
 * @param {Binding} binding
 */
export function line(field, binding) {
  const input = textInput(field, binding);
  if (!field.suggestions?.length) return input;
  const list = make(
    "datalist",
    { id: `list-${lists++}` },
    ...field.suggestions.map((each) => new Option(each)),
  );
  input.setAttribute("list", list.id);
  return make("span", { className: "joined" }, input, list);
}

/**
 * Text, not the browser's number input, which would hide a wrong value from us.
 * @param {Field} field
 * @param {Binding} binding
 */
export function number(field, binding) {
  const input = Object.assign(textInput(field, binding), {
    inputMode: (field.least ?? -1) >= 0 ? "decimal" : "text",
  });
  input.addEventListener("keydown", (event) => {
    const now =
      Number(input.value || input.placeholder || 0) +
      ({ ArrowUp: 1, ArrowDown: -1 }[event.key] ?? Number.NaN);
    if (Number.isNaN(now) || event.altKey) return;
    event.preventDefault();
    put(
      input,
      String(Number(Math.min(field.most ?? now, Math.max(field.least ?? now, now)).toFixed(6))),
    );
  });
  return input;
}

/**
 * @param {Field} field
 * @param {Binding} binding
 * @param {(text: string) => string} [label]
 */
export function choice(field, binding, label = capital) {
  const value = textOf(binding.value);
  const options = [...new Set([...present(field.options), value].filter(Boolean))].map(
    (each) => new Option(label(each), each),
  );
  const select = make(
    "select",
    { onchange: () => binding.set(select.value) },
    new Option("", ""),
    ...options,
  );
  select.value = value;
  return following(select, () => {
    const text = fallback(field, binding) ? `(${label(fallback(field, binding))})` : "–";
    if (select.options[0].text !== text) select.options[0].text = text;
    select.classList.toggle("unset", !select.value);
  });
}

/**
 * @param {Field} field
 * @param {Binding} binding
 */
export const isTick = (field, binding) =>
  field.type === "flag" &&
  !field.many &&
  field.default !== null &&
  (binding.value === undefined || binding.value === "true" || binding.value === "false");

/**
 * @param {Field} field
 * @param {Binding} binding
 */
export function flag(field, binding) {
  if (!isTick(field, binding))
    return choice(
      { ...field, options: ["true", "false"] },
      binding,
      (text) => ({ true: "Yes", false: "No" })[text] ?? text,
    );
  const box = make("input", { type: "checkbox" });
  const wasLeftOut = binding.value === undefined; // then a second click leaves it out again
  box.onchange = () =>
    binding.set(wasLeftOut && binding.value !== undefined ? "" : String(box.checked));
  return following(
    box,
    () => (box.checked = (binding.value ?? fallback(field, binding)) === "true"),
  );
}

/**
 * Each piece is ticked or not, and a ticked one may have a count: `token: 6`.
 * @param {Field} field
 * @param {Binding} binding
 */
export function ticks(field, binding) {
  const chosen = () => [pruned(binding.value) ?? binding.given ?? present(field.options)[0]].flat();
  /** @param {FormValue | undefined} item */
  const nameOf = (item) => textOf(item).split(": ")[0];
  const boxes = [...new Set([...present(field.options), ...chosen().map(nameOf)])].map((name) => {
    const own = () => chosen().find((each) => nameOf(each) === name);
    const onchange = () =>
      binding.set(
        box.checked ? [...chosen(), name] : chosen().filter((each) => nameOf(each) !== name),
      );
    const box = make("input", { type: "checkbox", onchange });
    const count = make("input", {
      className: "count",
      inputMode: "numeric",
      placeholder: "1",
      ariaLabel: `Copies of each ${name}`,
    });
    const counted = () => (count.value.trim() ? `${name}: ${count.value.trim()}` : name);
    count.oninput = () =>
      binding.set(chosen().map((each) => (nameOf(each) === name ? counted() : each)));
    following(box, () => {
      box.checked = own() !== undefined;
      count.hidden = !box.checked;
      if (document.activeElement !== count) count.value = textOf(own()).slice(name.length + 2);
    });
    return make(
      "span",
      { className: "pill" },
      make("label", {}, box, capital(name).replace("-", " ")),
      count,
    );
  });
  return make("div", { className: "line", role: "group" }, ...boxes);
}

/**
 * @param {Field} field
 * @param {Binding} binding
 */
export function color(field, binding) {
  const input = textInput(field, binding);
  const well = make("input", {
    type: "color",
    ariaLabel: `Pick the ${field.name}`,
    oninput: () => put(input, well.value),
  });
  const paint = present(document.createElement("canvas").getContext("2d"));
  following(well, () => {
    paint.fillStyle = "#ffffff";
    paint.fillStyle = (input.value || input.placeholder).replace(/^(?=[0-9a-f]{6}$)/i, "#");
    well.value = paint.fillStyle;
    well.classList.toggle("unset", !input.value && !input.placeholder);
  });
  return make("span", { className: "joined" }, input, well);
}

/**
 * A key that is no field. It stays in the file until the user takes it out.
 * @param {Field} field
 * @param {Binding} binding
 */
export function stray(field, binding) {
  const input = textInput(field, binding);
  return make(
    "span",
    { className: "joined" },
    input,
    button("plain", "Remove", () => put(input, "")),
  );
}
