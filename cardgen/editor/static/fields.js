// One field of a form: its label, its control or list of them, and room for its faults.

import { asA, capital, find, findAll, make, present } from "../dom.js";
import { following } from "./bindings.js";
import { choice, color, flag, isTick, line, number, stray, textOf, ticks } from "./inputs.js";
import { button, iconButton } from "./notices.js";
import { picture } from "./pictures.js";
import { point, withSlider } from "./points.js";
import { prose } from "./prose.js";

/** @import { Binding } from "./bindings.js" */

/**
 * The function that draws each `type` of field, which cardgen/editor/sets/controls.py chooses.
 * A new control goes here, and in WIDE if it needs a whole row. ORDER in form.js places it.
 * @type {Record<string, (field: Field, binding: Binding) => HTMLElement>}
 */
const CONTROLS = { line, number, choice, flag, color, prose, picture, point, stray, group };
const WIDE = ["prose", "picture", "group", "ticks", "stray"];
/** @type {Record<string, string>} */
const WORDS = { hp: "HP", id: "ID", from: "Based on", use: "Uses the sets" };
let ids = 0;

/** @param {Field} field */
export const labelOf = (field) =>
  capital(field.label ?? (Object.hasOwn(WORDS, field.name) ? WORDS[field.name] : field.name));

/**
 * @param {Field} field
 * @param {Binding} binding
 * @returns {HTMLElement}
 */
export function fieldNode(field, binding) {
  const isList =
    field.type !== "ticks" &&
    (field.many || (Array.isArray(binding.value) && field.type !== "stray"));
  let control =
    field.type === "ticks"
      ? ticks(field, binding)
      : isList
        ? list(field, binding)
        : CONTROLS[field.type](field, binding);
  if (field.name === "zoom" && field.common) control = withSlider(asA(control, HTMLInputElement));
  const isOne = !isList && !["group", "ticks"].includes(field.type);
  const label = make(isOne ? "label" : "span", { className: "label" }, labelOf(field));
  const said = make("div", { className: "said", id: `said-${ids}` });
  const input = isOne
    ? inputOf(control)
    : Object.assign(control, { role: "group", ariaLabel: labelOf(field) });
  input.id = `input-${ids++}`;
  if (label instanceof HTMLLabelElement) label.htmlFor = input.id;
  input.setAttribute("aria-describedby", said.id);
  input.ariaDescription = field.about ?? null;
  if (isOne) input.ariaRequired = String(Boolean(field.required));
  const kind = isTick(field, binding) ? "tick" : field.type;
  const classes = [
    "field",
    `is-${kind}`,
    isList && "many",
    WIDE.includes(kind) && "wide",
    field.required && "required",
    !isList && kind === "choice" && field.options?.some(({ length }) => length > 10) && "long",
  ];
  const node = make(
    "div",
    { className: classes.filter(Boolean).join(" ") },
    ...(kind === "tick" ? [control, label] : [label, control]),
    said,
  );
  node.dataset.path = binding.path.join(".");
  node.dataset.about = [
    field.about,
    !["line", "prose"].includes(field.type) && field.takes && `It takes ${field.takes}.`,
  ]
    .filter(Boolean)
    .join(" ");
  return node;
}

/** @param {HTMLElement} node */
const inputOf = (node) =>
  node.matches("input, select, textarea") ? node : present(find(node, "input, select, textarea"));

/**
 * Check boxes share a line, where the first of them stands.
 * @param {...HTMLElement | false} nodes
 */
export function fieldGrid(...nodes) {
  const boxes = nodes.filter((node) => node !== false && node.matches(".is-tick"));
  const line = make("div", { className: "line wide ticked" }, ...boxes);
  return make(
    "div",
    { className: "fields" },
    ...nodes.map((node) => (boxes.includes(node) ? node === boxes[0] && line : node)),
  );
}

/**
 * @param {Field} field
 * @param {Binding} binding
 * @returns {HTMLElement}
 */
function group(field, binding) {
  const inner = present(field.fields);
  /** @param {Field} each */
  const isLong = (each) => WIDE.includes(each.type);
  const inOrder = [...inner.filter((each) => !isLong(each)), ...inner.filter(isLong)];
  /** @param {Field[]} fields */
  const nodes = (fields) => fields.map((each) => fieldNode(each, binding.at(each.name)));
  // What is seldom needed is folded away, unless it is in use.
  /** @param {Field} each */
  const isMain = (each) =>
    each.required ||
    each.type === "prose" ||
    inner.indexOf(each) < (field.many ? 2 : 1) ||
    binding.at(each.name).value !== undefined;
  const rest =
    inner.length > 3 && binding.path.length > 1 ? inOrder.filter((each) => !isMain(each)) : [];
  const more =
    rest.length > 0 &&
    make(
      "details",
      { className: "wide" },
      make("summary", {}, rest.map(labelOf).join(", ")),
      fieldGrid(...nodes(rest)),
    );
  return fieldGrid(...nodes(inOrder.filter((each) => !rest.includes(each))), more);
}

/**
 * @param {Field} field
 * @param {Binding} binding
 */
function list(field, binding) {
  const isGroup = field.type === "group";
  const node = make("div", { className: isGroup ? "cards" : "chips" });
  const items = () => (binding.value === undefined ? [] : [binding.value].flat());
  const given = make("span", { className: "aside" });
  following(
    given,
    () =>
      (given.textContent =
        binding.value === undefined && binding.given ? `Given: ${textOf(binding.given)}` : ""),
  );

  /**
   * @param {(items: FormValue[]) => FormValue[]} edit
   * @param {number} [focusOn]
   */
  function change(edit, focusOn) {
    binding.set(
      edit(binding.value === undefined ? structuredClone([binding.given ?? []].flat()) : items()),
    );
    draw();
    const item = findAll(node, ":scope > .one")[focusOn ?? items().length - 1];
    (item ? inputOf(item) : asA(node.lastChild, HTMLElement)).focus();
  }
  const add = () => change((all) => [...all, isGroup ? {} : ""]);

  /** @param {number} index */
  function itemNode(index) {
    const name = `${labelOf(field)} ${index + 1}`;
    const control = CONTROLS[field.type](field, binding.at(index));
    const remove = iconButton("close", `Remove ${name}`, () =>
      change((all) => all.toSpliced(index, 1), Math.max(0, index - 1)),
    );
    const raise =
      isGroup &&
      !field.keyed &&
      index > 0 &&
      iconButton("up", `Move ${name} up`, () =>
        change((all) => all.toSpliced(index - 1, 2, all[index], all[index - 1]), index - 1),
      );
    if (!isGroup) {
      inputOf(control).ariaLabel = name;
      control.addEventListener(
        "keydown",
        ({ key, target }) =>
          key === "Enter" && target instanceof HTMLInputElement && target.value && add(),
      );
    }
    const one = make(
      "div",
      { className: "one" },
      control,
      make("span", { className: "ways" }, raise, remove),
      isGroup && make("div", { className: "said" }),
    );
    if (isGroup)
      Object.assign(one, { role: "group", ariaLabel: name }).dataset.path = binding
        .at(index)
        .path.join(".");
    return one;
  }

  function draw() {
    const more = Object.assign(button("more", "Add", add), {
      ariaLabel: `Add to ${labelOf(field).toLowerCase()}`,
    });
    node.replaceChildren(...items().map((_, index) => itemNode(index)), given, more);
  }
  draw();
  return node;
}
