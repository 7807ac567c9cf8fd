// One field of a form: its label, its control or list of them, and room for its faults.

import { capital, make } from "../dom.js";
import { following } from "./bindings.js";
import { choice, color, flag, isTick, line, number, stray, textOf, ticks } from "./inputs.js";
import { button, iconButton } from "./notices.js";
import { picture } from "./pictures.js";
import { point, withSlider } from "./points.js";
import { prose } from "./prose.js";

const CONTROLS = { line, number, choice, flag, color, prose, picture, point, stray, group };
const WIDE = ["prose", "picture", "group", "ticks", "stray"];
const WORDS = { hp: "HP", id: "ID", from: "Based on", use: "Uses the sets" };
let ids = 0;

export const labelOf = (field) => capital(field.label ?? (Object.hasOwn(WORDS, field.name) ? WORDS[field.name] : field.name));

export function fieldNode(field, cell) {
  const isList = field.type !== "ticks" && (field.many || (Array.isArray(cell.value) && field.type !== "stray"));
  let control = field.type === "ticks" ? ticks(field, cell) : isList ? list(field, cell) : CONTROLS[field.type](field, cell);
  if (field.name === "zoom" && field.common) control = withSlider(control);
  const isOne = !isList && !["group", "ticks"].includes(field.type);
  const label = make(isOne ? "label" : "span", { className: "label" }, labelOf(field));
  const said = make("div", { className: "said", id: `said-${ids}` });
  const input = isOne ? inputOf(control) : Object.assign(control, { role: "group", ariaLabel: labelOf(field) });
  input.id = label.htmlFor = `input-${ids++}`;
  input.setAttribute("aria-describedby", said.id);
  input.ariaDescription = field.about ?? null;
  if (isOne) input.ariaRequired = Boolean(field.required);
  const kind = isTick(field, cell) ? "tick" : field.type;
  const classes = ["field", `is-${kind}`, isList && "many", WIDE.includes(kind) && "wide", field.required && "required", !isList && kind === "choice" && field.options.some(({ length }) => length > 10) && "long"];
  const node = make("div", { className: classes.filter(Boolean).join(" ") }, ...(kind === "tick" ? [control, label] : [label, control]), said);
  node.dataset.path = cell.path.join(".");
  node.dataset.about = [field.about, !["line", "prose"].includes(field.type) && field.takes && `It takes ${field.takes}.`].filter(Boolean).join(" ");
  return node;
}

const inputOf = (node) => (node.matches("input, select, textarea") ? node : node.querySelector("input, select, textarea"));

/** Check boxes share a line, where the first of them stands. */
export function fieldGrid(...nodes) {
  const boxes = nodes.filter((node) => node && node.matches(".is-tick"));
  const line = make("div", { className: "line wide ticked" }, ...boxes);
  return make("div", { className: "fields" }, ...nodes.map((node) => (boxes.includes(node) ? node === boxes[0] && line : node)));
}

function group(field, cell) {
  const isLong = (each) => WIDE.includes(each.type);
  const inOrder = [...field.fields.filter((each) => !isLong(each)), ...field.fields.filter(isLong)];
  const nodes = (fields) => fields.map((each) => fieldNode(each, cell.at(each.name)));
  // What is seldom needed is folded away, unless it is in use.
  const isMain = (each) => each.required || each.type === "prose" || field.fields.indexOf(each) < (field.many ? 2 : 1) || cell.at(each.name).value !== undefined;
  const rest = field.fields.length > 3 && cell.path.length > 1 ? inOrder.filter((each) => !isMain(each)) : [];
  const more = rest.length > 0 && make("details", { className: "wide" }, make("summary", {}, rest.map(labelOf).join(", ")), fieldGrid(...nodes(rest)));
  return fieldGrid(...nodes(inOrder.filter((each) => !rest.includes(each))), more);
}

function list(field, cell) {
  const isGroup = field.type === "group";
  const node = make("div", { className: isGroup ? "cards" : "chips" });
  const items = () => (cell.value === undefined ? [] : [cell.value].flat());
  const given = make("span", { className: "aside" });
  following(given, () => (given.textContent = cell.value === undefined && cell.given ? `Given: ${textOf(cell.given)}` : ""));

  function change(edit, focusOn) {
    cell.set(edit(cell.value === undefined ? structuredClone([cell.given ?? []].flat()) : items()));
    draw();
    const item = node.querySelectorAll(":scope > .one").item(focusOn ?? items().length - 1);
    (item ? inputOf(item) : node.lastChild).focus();
  }
  const add = () => change((all) => [...all, isGroup ? {} : ""]);

  function itemNode(index) {
    const name = `${labelOf(field)} ${index + 1}`;
    const control = CONTROLS[field.type](field, cell.at(index));
    const remove = iconButton("close", `Remove ${name}`, () => change((all) => all.toSpliced(index, 1), Math.max(0, index - 1)));
    const raise = isGroup && !field.keyed && index > 0 && iconButton("up", `Move ${name} up`, () => change((all) => all.toSpliced(index - 1, 2, all[index], all[index - 1]), index - 1));
    if (!isGroup) {
      inputOf(control).ariaLabel = name;
      control.addEventListener("keydown", ({ key, target }) => key === "Enter" && target.matches("input") && target.value && add());
    }
    const one = make("div", { className: "one" }, control, make("span", { className: "ways" }, raise, remove), isGroup && make("div", { className: "said" }));
    if (isGroup) Object.assign(one, { role: "group", ariaLabel: name }).dataset.path = cell.at(index).path.join(".");
    return one;
  }

  function draw() {
    const more = Object.assign(button("more", "Add", add), { ariaLabel: `Add to ${labelOf(field).toLowerCase()}` });
    node.replaceChildren(...items().map((_, index) => itemNode(index)), given, more);
  }
  draw();
  return node;
}
