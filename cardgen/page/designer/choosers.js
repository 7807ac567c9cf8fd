// Controls that write a box's expressions, so that the usual ones need no typing.

import { Binding, textOf } from "../form/binding.js";
import { FieldRow } from "../form/fields.js";
import { capital, html, useState } from "../ui.js";
import {
  fieldIn,
  readCases,
  readCondition,
  showing,
  writeCases,
  writeCondition,
} from "./phrases.js";
import { offers } from "./state.js";

const FORMULA = "a formula";
/** These follow the colours of the set and the entry. */
const SET_COLORS = {
  main: "Main colour",
  accent: "Accent",
  band: "Title band",
  on_band: "Text on the band",
  foot: "Footer",
  on_foot: "Text on the footer",
  tint: "Tint",
  wash: "Pale wash",
  ink: "Ink",
  muted: "Grey text",
};

/** A control's value that is only a part of what the file holds. */
export class Piecemeal extends Binding {
  /**
   * @param {Binding} whole
   * @param {string} step
   * @param {string} text
   * @param {(text: string) => void} take
   */
  constructor(whole, step, text, take) {
    super(whole.shown, [...whole.path, step]);
    this.text = text;
    this.take = take;
  }

  get value() {
    return this.text;
  }

  /** @param {FormValue} value */
  set(value) {
    this.take(textOf(value));
  }
}

/**
 * A list to choose from. Its first option is the empty one.
 * @param {{ of: Binding, step: string, label: string, value: string, options: string[][], take: (value: string) => void }} props
 */
export function Pick({ of, step, label, value, options, take }) {
  const id = `${of.id}-${step}`;
  return html`<div class="field wide">
    <label class="label" for=${id}>${label}</label>
    <select id=${id} value=${value} onChange=${(/** @type {{ target: HTMLSelectElement }} */ { target }) => take(target.value)}>
      ${options.map(([each, text]) => html`<option key=${each} value=${each}>${text}</option>`)}
    </select>
  </div>`;
}

const fields = () => offers.value?.fields ?? [];
/** @param {string | undefined} name */
const named = (name) => fields().find((field) => field.name === name);
/** @param {DesignField} field */
const spoken = ({ name }) => name.replaceAll("_", " ");

/** @param {{ binding: Binding }} props */
export function Words({ binding }) {
  const value = textOf(binding.value);
  const [isTyping, setTyping] = useState(false);
  const shown = !isTyping && named(fieldIn(value));
  const texts = fields().filter(({ type }) => type !== "picture");
  const options = texts.map(({ name }) => [name, capital(name)]);
  /** @param {string} name */
  function take(name) {
    setTyping(!name);
    if (name) binding.set(showing(name));
  }
  return html`<${Pick} of=${binding} step="source" label="Shows" value=${shown ? shown.name : ""} take=${take}
      options=${[["", "My own words, or a mix"], ...options]} />
    ${
      !shown &&
      html`<div class="contents" onFocusIn=${() => setTyping(true)}><${FieldRow} field=${{ name: "text", label: "Words", type: "prose" }} binding=${binding} /></div>
      <${Pick} of=${binding} step="more" label="Add a field to the words" value="" options=${[["", "Choose…"], ...options]}
        take=${(/** @type {string} */ name) => binding.set(`${value} ${showing(name)}`.trim())} />`
    }`;
}

/**
 * A picture or a colour: the same on every card, from a field, or one for each value of a field.
 * @param {{ field: Field, binding: Binding, none: string }} props `none` stands for an empty value.
 */
export function Varied({ field, binding, none }) {
  const value = textOf(binding.value);
  const [own, found] = [named(fieldIn(value)), readCases(value)];
  const chooser = named(found?.name);
  const sources = fields().filter(({ type }) => type === field.type);
  const choosers = fields().filter(
    (each) =>
      each.values?.length &&
      !["picture", "text", "yes or no"].includes(each.type) &&
      each.name !== "name",
  );
  const options = [
    ["", "The same on every card"],
    ...[...new Set([...sources, ...(own ? [own] : [])])].map((each) => [
      `from ${each.name}`,
      `Each entry’s ${spoken(each)}`,
    ]),
    ...[...new Set([...choosers, ...(chooser ? [chooser] : [])])].map((each) => [
      `by ${each.name}`,
      `One for each ${spoken(each)}`,
    ]),
  ];
  const plain = found ? found.otherwise : value.includes("{{") ? "" : value;
  /** @param {string} option */
  function take(option) {
    const [how, name] = option.split(" ");
    const by = named(name);
    const start = plain || none;
    if (how === "color") binding.set(name);
    else if (!by) binding.set(start);
    else if (how === "from") binding.set(showing(name));
    else
      binding.set(
        writeCases(
          by,
          (by.values ?? []).map((each) => [each, start]),
          start,
        ),
      );
  }
  const way = html`<${Pick} of=${binding} step="source" label=${field.label} options=${options} take=${take}
    value=${own ? `from ${own.name}` : chooser ? `by ${chooser.name}` : ""} />`;
  if (own) return way;
  if (!found || !chooser) {
    const control = html`<${FieldRow} field=${field} binding=${binding} />`;
    if (field.type === "picture")
      return html`${way}<div class="unlabelled contents">${control}</div>`;
    const shown = value || field.default || none;
    const hasNoSample =
      shown === "none" || Object.hasOwn(SET_COLORS, shown) || shown.includes("{{");
    return html`<div class="varied wide ${hasNoSample ? "no-sample" : ""}">${control}<span class="vary" title="Use one of the set’s colours, or let a field choose">
      <select aria-label="${field.label}: more choices" value="" onChange=${(/** @type {{ target: HTMLSelectElement }} */ { target }) => take(target.value)}>
        ${options.map(([each, text]) => html`<option key=${each} value=${each}>${text}</option>`)}
        <optgroup label="The set’s colours">
          ${Object.entries(SET_COLORS).map(([name, text]) => html`<option value="color ${name}">${text}</option>`)}
        </optgroup>
      </select></span></div>`;
  }
  const values = [...new Set([...(chooser.values ?? []), ...found.cases.keys()])];
  /**
   * @param {string | null} changed Null is any other value.
   * @param {number} index
   */
  const row = (changed, index) => {
    /** @param {string | null} each */
    const now = (each) => (each === null ? undefined : found.cases.get(each)) ?? found.otherwise;
    /** @param {string} text */
    const set = (text) => {
      /** @param {string | null} each */
      const next = (each) => (each === changed ? text || none : now(each));
      binding.set(
        writeCases(
          chooser,
          values.map((each) => [each, next(each)]),
          next(null),
        ),
      );
    };
    const text = now(changed) === none ? "" : now(changed);
    return html`<${FieldRow} key=${changed} field=${{ ...field, label: changed ?? "Any other", default: none }}
      binding=${new Piecemeal(binding, `case-${index}`, text, set)} />`;
  };
  return html`${way}<div class="fields wide cases">${[...values, null].map(row)}</div>`;
}

/** @param {{ binding: Binding }} props */
export function When({ binding }) {
  const value = textOf(binding.value);
  const [isTyping, setTyping] = useState(false);
  const found = isTyping ? null : readCondition(value);
  const field = named(found?.name);
  const isFormula = isTyping || (value && !field);
  /** @param {string} name */
  function take(name) {
    setTyping(name === FORMULA);
    const chosen = named(name);
    if (name !== FORMULA) binding.set(chosen ? writeCondition(chosen, "filled", "") : "");
  }
  /**
   * @param {string} test
   * @param {string} [is]
   */
  const write = (test, is = field?.values?.[0] ?? "") =>
    field && binding.set(writeCondition(field, test, is));
  const tests =
    field?.type === "yes or no"
      ? [
          ["filled", "is ticked"],
          ["empty", "is not ticked"],
        ]
      : [
          ["filled", "is filled in"],
          ["empty", "is empty"],
          ["is", "has a certain value"],
        ];
  return html`<${Pick} of=${binding} step="field" label="Show it" value=${isFormula ? FORMULA : (field?.name ?? "")} take=${take}
      options=${[["", "Always"], ...fields().map((each) => [each.name, `Only when ${spoken(each)}…`]), [FORMULA, "Only when a formula holds…"]]} />
    ${isFormula && html`<${Formula} binding=${binding} label="Formula for showing it" onFocus=${() => setTyping(true)} />`}
    ${field && html`<${Pick} of=${binding} step="test" label=${capital(field.name)} value=${found?.test} options=${tests} take=${write} />`}
    ${
      field &&
      found?.test === "is" &&
      html`<${FieldRow} field=${{ name: "value", type: "line", suggestions: field.values }}
        binding=${new Piecemeal(binding, "value", found.value, (text) => write("is", text))} />`
    }`;
}

/** @param {{ binding: Binding }} props */
export function Repeat({ binding }) {
  const value = textOf(binding.value);
  const [isTyping, setTyping] = useState(false);
  const counts = fields().filter(
    ({ type, name }) => ["number", "list"].includes(type) || name === value,
  );
  const isFormula = isTyping || (value && !named(value));
  /** @param {string} name */
  function take(name) {
    setTyping(name === FORMULA);
    if (name !== FORMULA) binding.set(name);
  }
  return html`<${Pick} of=${binding} step="field" label="Draw it" value=${isFormula ? FORMULA : value} take=${take}
      options=${[["", "Once"], ...counts.map((each) => [each.name, `As many times as ${spoken(each)}`]), [FORMULA, "A number of times, or by a formula…"]]} />
    ${isFormula && html`<${Formula} binding=${binding} label="How many times" onFocus=${() => setTyping(true)} />`}`;
}

/** @param {{ binding: Binding, label: string, onFocus: () => void }} props */
const Formula = ({ binding, label, onFocus }) =>
  html`<div class="contents" onFocusIn=${onFocus}>
    <${FieldRow} binding=${binding} field=${{ name: "formula", label, type: "formula", names: fields().map(({ name }) => name) }} />
  </div>`;
