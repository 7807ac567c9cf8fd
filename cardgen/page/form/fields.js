// One field of a form: its label, its control or list of them, and its faults.

import { html, useLayoutEffect, useRef } from "../ui.js";
import { isFilled, listOf, textOf } from "./binding.js";
import { DeclaredName } from "./declared_name.js";
import { beside, Said } from "./faults.js";
import { Formula } from "./formula.js";
import {
  Block,
  Choice,
  Color,
  Flag,
  isTick,
  Line,
  NumberBox,
  Point,
  Stray,
  Ticks,
} from "./inputs.js";
import { List } from "./lists.js";
import { Picture } from "./pictures.js";
import { Prose } from "./prose.js";
import { PickEntry } from "./references.js";
import { aboutOf, labelOf } from "./words.js";

/** @import { Binding } from "./binding.js" */

/**
 * The component for each `type` of field, which cardgen/editor/sets/controls.py chooses.
 * A new control goes here, and in WIDE if it needs a whole row. ORDER in layout.js places it.
 * @type {Record<string, unknown>}
 */
const CONTROLS = {
  line: Line,
  number: NumberBox,
  choice: Choice,
  flag: Flag,
  ticks: Ticks,
  color: Color,
  prose: Prose,
  block: Block,
  formula: Formula,
  declared: DeclaredName,
  picture: Picture,
  point: Point,
  stray: Stray,
  group: Group,
};
const WIDE = ["prose", "block", "formula", "picture", "group", "ticks", "stray"];

/** @param {{ field: Field, binding: Binding }} props */
export function FieldRow({ field, binding }) {
  const isList =
    !["ticks", "stray"].includes(field.type) && (field.many || Array.isArray(binding.value));
  const isOne = !isList && !["group", "ticks"].includes(field.type);
  const kind = isTick(field, binding) ? "tick" : field.type;
  const [name, about] = [labelOf(field), aboutOf(field)];
  const marks = {
    id: binding.id,
    "aria-describedby": `${binding.id}-said`,
    "aria-description": about || undefined,
    ...(isOne
      ? { "aria-required": Boolean(field.required), "aria-invalid": binding.isWrong }
      : { role: "group", "aria-label": name }),
  };
  const [props, Control] = [{ field, binding, marks }, CONTROLS[field.type]];
  const isReference = isOne && Boolean(field.refers_to?.length);
  const control = isList
    ? html`<${List} ...${props} Control=${Control} />`
    : isReference
      ? html`<span class="joined"><${Control} ...${props} />
          <${PickEntry} label=${name} field=${field} binding=${binding} take=${(/** @type {string} */ text) => binding.set(text)} />
        </span>`
      : html`<${Control} ...${props} />`;
  const label = isOne
    ? html`<label class="label" for=${binding.id}>${name}</label>`
    : html`<span class="label">${name}</span>`;
  // A chip is too small to hold its fault, so the list shows it.
  const chips = isList && field.type !== "group" ? [...listOf(binding.value).keys()] : [];
  const faults = [binding, ...chips.map((index) => binding.at(index))].flatMap(
    (each) => each.faults,
  );
  const isLong = isOne && kind === "choice" && field.options?.some(({ length }) => length > 10);
  const classes = [
    `field is-${kind}`,
    isList && "many",
    (WIDE.includes(kind) || (isList && field.refers_to?.length)) && "wide",
    field.required && "required",
    isLong && "long",
  ];
  return html`<div class=${classes.filter(Boolean).join(" ")} data-path=${binding.key} data-about=${about}>
    ${kind === "tick" ? [control, label] : [label, control]}
    <${Said} id="${binding.id}-said" faults=${faults.map((fault) => beside(fault))} />
  </div>`;
}

/**
 * Check boxes share a line, where the first of them stands.
 * @param {{ fields: Field[], binding: Binding, children?: unknown }} props
 */
export function Fields({ fields, binding, children }) {
  /** @param {Field} field */
  const row = (field) =>
    html`<${FieldRow} key=${field.name} field=${field} binding=${binding.at(field.name)} />`;
  const ticks = fields.filter((field) => isTick(field, binding.at(field.name)));
  const line = html`<div key="ticked line" class="line wide ticked">${ticks.map(row)}</div>`;
  return html`<div class="fields">
    ${fields.map((field) => (ticks.includes(field) ? field === ticks[0] && line : row(field)))}
    ${children}
  </div>`;
}

/**
 * Fields that are seldom needed. They unfold when one is in use, and only the user folds them again.
 * @param {{ title: string, fields: Field[], binding: Binding }} props
 */
export function Folded({ title, fields, binding }) {
  const details = useRef(/** @type {HTMLDetailsElement | null} */ (null));
  const inner = fields.map(({ name }) => binding.at(name));
  // The crop is set on the piece, so a value there is no reason to unfold.
  const isInUse = inner.some((each, index) => isFilled(each.value) && !fields[index].on_piece);
  const hasFaults = inner.some((each) => each.holdsFaults);
  useLayoutEffect(() => {
    if (details.current && (isInUse || hasFaults)) details.current.open = true;
  }, [isInUse, hasFaults]);
  if (!fields.length) return null;
  return html`<details class="wide" ref=${details}>
    <summary>${title}</summary>
    <${Fields} fields=${fields} binding=${binding} />
  </details>`;
}

/** @param {import("./inputs.js").ControlProps} props */
function Group({ field, binding, marks }) {
  const type = textOf(binding.at("type").value);
  const hasChoices = !type || type.includes("choice") || binding.at("choices").value !== undefined;
  const inner = (field.fields ?? []).filter(({ name }) => name !== "choices" || hasChoices);
  const ordered = inner.toSorted(
    (one, other) => Number(WIDE.includes(one.type)) - Number(WIDE.includes(other.type)),
  );
  /** @param {Field} each */
  const isMain = (each) =>
    inner.length <= 3 ||
    binding.path.length === 1 ||
    each.required ||
    each.in_sight ||
    each.type === "prose" ||
    inner.indexOf(each) < (field.many ? 2 : 1);
  const rest = ordered.filter((each) => !isMain(each));
  return html`<div ...${marks}><${Fields} fields=${ordered.filter(isMain)} binding=${binding}>
    <${Folded} title=${rest.map(labelOf).join(", ")} fields=${rest} binding=${binding} />
  <//></div>`;
}
