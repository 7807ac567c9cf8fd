// The controls for one plain value.

import { capital, html, useRef } from "../ui.js";
import { isFilled, listOf, textOf } from "./binding.js";
import { Button } from "./buttons.js";
import { TextBox } from "./text_box.js";

/** @import { Binding } from "./binding.js" */
/**
 * `marks` are the attributes that tie a box to its label and its faults.
 * @typedef {{ field: Field, binding: Binding, marks: Record<string, unknown> }} ControlProps
 */

/** @param {ControlProps} props */
const fallback = ({ field, binding }) =>
  textOf(binding.given) || (field.many ? "" : (field.default ?? ""));

/**
 * The properties of a TextBox that shows and sets the value.
 * @param {ControlProps} props
 */
export const bound = (props) => ({
  value: textOf(props.binding.value),
  placeholder: fallback(props),
  onText: (/** @type {string} */ text) => props.binding.set(text),
  ...props.marks,
});

/** @param {ControlProps} props */
export function Line(props) {
  const { suggestions = [] } = props.field;
  const list = suggestions.length ? `${props.binding.id}-list` : undefined;
  return html`<${TextBox} ...${bound(props)} list=${list} />
    ${list && html`<datalist id=${list}>${suggestions.map((each) => html`<option value=${each} />`)}</datalist>`}`;
}

/** @param {ControlProps} props */
export const Point = (props) =>
  html`<${TextBox} ...${bound(props)} placeholder=${fallback(props) || "automatic"} />`;

/**
 * It is a text box, since the browser's number input would hide a wrong value from us.
 * @param {ControlProps} props
 */
export function NumberBox(props) {
  const { field, binding } = props;
  /** @param {KeyboardEvent} event */
  function step(event) {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key] ?? Number.NaN;
    const now = Number(textOf(binding.value) || fallback(props)) + by;
    if (Number.isNaN(now) || event.altKey) return;
    event.preventDefault();
    const within = Math.min(field.most ?? now, Math.max(field.least ?? now, now));
    binding.set(String(Number(within.toFixed(6))));
  }
  const mode = (field.least ?? -1) >= 0 ? "decimal" : "text";
  return html`<${TextBox} ...${bound(props)} inputmode=${mode} onKeyDown=${step} />`;
}

/** @param {ControlProps} props */
export function Choice(props) {
  const { field, binding, marks } = props;
  const [value, given] = [textOf(binding.value), fallback(props)];
  const labels = new Map(Object.entries(field.labels ?? {}));
  /** @param {string} option */
  const label = (option) => labels.get(option) ?? capital(option);
  const options = [...new Set([...(field.options ?? []), value].filter(Boolean))];
  return html`<select ...${marks} class=${value ? "" : "unset"} value=${value}
    onChange=${(/** @type {{ target: HTMLSelectElement }} */ { target }) => binding.set(target.value)}>
    <option value="">${given ? `(${label(given)})` : "–"}</option>
    ${options.map((each) => html`<option key=${each} value=${each}>${label(each)}</option>`)}
  </select>`;
}

/**
 * @param {Field} field
 * @param {Binding} binding
 */
export const isTick = (field, binding) =>
  field.type === "flag" &&
  !field.many &&
  field.default !== null &&
  ["", "true", "false"].includes(textOf(binding.value));

/** @param {ControlProps} props */
export function Flag(props) {
  const { field, binding, marks } = props;
  // A second click leaves the field out again, if the first one wrote it.
  const written = useRef(/** @type {string | null} */ (null));
  if (!isTick(field, binding)) {
    const asChoice = { ...field, options: ["true", "false"], labels: { true: "Yes", false: "No" } };
    return html`<${Choice} ...${props} field=${asChoice} />`;
  }
  const isOn = (binding.value || fallback(props)) === "true";
  const place = JSON.stringify([binding.shown.set, binding.shown.at, binding.key]);
  function toggle() {
    binding.set(binding.value && written.current === place ? "" : String(!isOn));
    written.current = binding.value ? null : place;
  }
  return html`<input type="checkbox" ...${marks} checked=${isOn} onChange=${toggle} />`;
}

/**
 * Each piece is ticked or not, and a ticked one may have a count.
 * @param {ControlProps} props
 */
export function Ticks({ field, binding, marks }) {
  const options = field.options ?? [];
  const own = listOf(binding.value).filter(isFilled);
  const chosen = (own.length ? own : listOf(binding.given ?? options[0])).map(textOf);
  /** @param {string} item */
  const nameOf = (item) => item.split(": ")[0];
  /** @param {string} name */
  function pill(name) {
    const item = chosen.find((each) => nameOf(each) === name);
    const toggle = () =>
      binding.set(item ? chosen.filter((each) => each !== item) : [...chosen, name]);
    /** @param {string} text */
    const count = (text) =>
      binding.set(
        chosen.map((each) => (each !== item ? each : text.trim() ? `${name}: ${text}` : name)),
      );
    return html`<span class="pill" key=${name}>
      <label><input type="checkbox" checked=${Boolean(item)} onChange=${toggle} />${capital(name).replace("-", " ")}</label>
      <${TextBox} class="count" inputmode="numeric" placeholder="1" hidden=${!item}
        aria-label="Copies of each ${name}" value=${item?.slice(name.length + 2) ?? ""} onText=${count} />
    </span>`;
  }
  return html`<div class="line" ...${marks}>${[...new Set([...options, ...chosen.map(nameOf)])].map(pill)}</div>`;
}

const paint = document.createElement("canvas").getContext("2d");

/**
 * A canvas knows the names of colours, and the colour input does not.
 * @param {string} color
 */
function asHex(color) {
  if (!paint) return color;
  paint.fillStyle = "#ffffff";
  paint.fillStyle = color.replace(/^(?=[0-9a-f]{6}$)/i, "#");
  return paint.fillStyle;
}

/** @param {ControlProps} props */
export function Color(props) {
  const color = textOf(props.binding.value) || fallback(props);
  return html`<span class="joined">
    <${TextBox} ...${bound(props)} />
    <input type="color" aria-label="Pick the ${props.field.name}" class=${color ? "" : "unset"} value=${asHex(color)}
      onInput=${(/** @type {{ target: HTMLInputElement }} */ { target }) => props.binding.set(target.value)} />
  </span>`;
}

/**
 * A key that is no field stays in the file until the user takes it out.
 * @param {ControlProps} props
 */
export const Stray = (props) => html`<span class="joined">
  <${TextBox} ...${bound(props)} />
  <${Button} look="plain" onPress=${() => props.binding.set("")}>Remove<//>
</span>`;

/**
 * Rows of letters that must line up, such as a map's plan.
 * @param {ControlProps} props
 */
export const Block = (props) =>
  html`<${TextBox} tag="textarea" rows="8" spellcheck=${false} ...${bound(props)} />`;
