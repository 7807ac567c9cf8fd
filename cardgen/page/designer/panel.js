// The panel beside the stage: every key of the chosen box, or else the layout's own.

import { form } from "../edit/opened.js";
import { saveAsStep } from "../edit/saving.js";
import { Binding, listOf, textOf, valueAt } from "../form/binding.js";
import { FieldRow, Fields } from "../form/fields.js";
import { useDroppedPictures } from "../form/pictures.js";
import { Fault, Faults } from "../shell/faults.js";
import { capital, html, present, useRef, useState } from "../ui.js";
import { Pick, Piecemeal, Repeat, Varied, When, Words } from "./choosers.js";
import { SHAPES } from "./palette.js";
import { kindOf, titleOf } from "./phrases.js";
import { atOf, stageBoxes } from "./spots.js";
import {
  boxes,
  drawn,
  faultsOf,
  layout,
  offers,
  POINTS_IN,
  pointsPerUnit,
  select,
  selection,
  unit,
} from "./state.js";

/** @type {Record<string, string>} */
const UNITS = { mm: "Millimetres", in: "Inches", pt: "Points", px: "Pixels at 300 dpi" };
const PLACES = ["From left", "From top", "Width", "Height"];

/** @type {(name: string, label: string, usual: string, least?: number, most?: number) => Field} */
const number = (name, label, usual, least, most) => ({
  name,
  label,
  type: "number",
  default: usual,
  least,
  most,
});

/** @type {(name: string, label: string, labels: Record<string, string>, usual?: string) => Field} */
const choice = (name, label, labels, usual) => ({
  name,
  label,
  type: "choice",
  options: Object.keys(labels),
  labels,
  default: usual,
});

/** @param {string[]} names */
const worded = (names) => Object.fromEntries(names.map((name) => [name, capital(name)]));

/**
 * What the box gets from the one that it names in `from`.
 * @param {FormValue | undefined} box
 * @returns {WrittenBox}
 */
function inheritedBy(box, others = boxes.value) {
  const from = valueAt(box, ["from"]);
  const base = others.find(({ name }) => from && name === from);
  if (!base) return {};
  const { name: _, ...values } = base;
  return {
    ...inheritedBy(
      base,
      others.filter((each) => each !== base),
    ),
    ...values,
  };
}

/**
 * @param {Binding} box
 * @param {Field} field
 */
const withInherited = (box, field) => ({
  ...field,
  default: textOf(inheritedBy(box.value)[field.name]) || field.default,
});

/** @param {{ box: Binding, name: string, label: string, none?: string }} props */
const Paint = ({ box, name, label, none = "none" }) =>
  html`<${Varied} field=${withInherited(box, { name, label, type: "color", default: none })} binding=${box.at(name)} none=${none} />`;

/** @param {{ box: Binding, fields: unknown[] }} props */
const Rows = ({ box, fields }) =>
  /** @type {Field[]} */ (fields.filter(Boolean)).map(
    (field) =>
      html`<${FieldRow} key=${field.name} field=${withInherited(box, field)} binding=${box.at(field.name)} />`,
  );

/** @param {{ title?: string, children: unknown }} props */
const Group = ({ title, children }) =>
  html`<section>${title && html`<h3>${title}</h3>`}<div class="fields">${children}</div></section>`;

/**
 * A box with no place fills the face. A length that is emptied to be typed anew stays as it was.
 * @param {{ box: Binding }} props
 */
function Place({ box }) {
  const [emptied, setEmptied] = useState(-1);
  const at = box.at("at");
  const spot = stageBoxes.value.find(({ index }) => index === box.path[1])?.spot;
  const whole = spot ? atOf(spot) : ["0", "0", "10", "10"];
  const written = listOf(at.value).map(textOf);
  /**
   * @param {string} label
   * @param {number} index
   */
  function row(label, index) {
    /** @param {string} text */
    function set(text) {
      setEmptied(text.trim() ? -1 : index);
      if (text.trim())
        at.set(whole.map((each, place) => (place === index ? text : (written[place] ?? each))));
    }
    const text = emptied === index ? "" : (written[index] ?? "");
    return html`<${FieldRow} field=${number("at", label, written[index] ?? whole[index])} binding=${new Piecemeal(at, String(index), text, set)} />`;
  }
  return html`<div class="fields wide place" onFocusOut=${() => setEmptied(-1)}>${PLACES.map(row)}</div>`;
}

/** @param {{ box: Binding }} props */
function Lettering({ box }) {
  const fonts = worded([...new Set(["text", "display", ...(offers.value?.fonts ?? [])])]);
  return html`<${Rows} box=${box} fields=${[
    number("size", "Largest size, in pt", "9", 6, 400),
    choice("font", "Font", fonts, "text"),
    choice(
      "align",
      "Across",
      { left: "Left", center: "Centre", right: "Right", justify: "Justified" },
      "left",
    ),
    choice("valign", "Down", worded(["top", "middle", "bottom"]), "top"),
  ]} />
    <div class="wide"><${Fields} binding=${box} fields=${["bold", "italic"].map((name) => withInherited(box, { name, type: "flag", default: "false" }))} /></div>
    <${Paint} box=${box} name="color" label="Text colour" none="ink" />
    <${Paint} box=${box} name="outline" label="Outline round the letters" />
    <${Rows} box=${box} fields=${[box.at("outline").value && number("outline_width", "Outline width, in pt", "", 0)]} />`;
}

/** @param {{ box: Binding, kind: string }} props */
function Content({ box, kind }) {
  if (kind === "text")
    return html`<${Words} binding=${box.at("text")} /><${Lettering} box=${box} />`;
  if (kind === "picture")
    return html`<${Varied} field=${{ name: "picture", label: "Picture", type: "picture" }} binding=${box.at("picture")} none="" />
      <${Rows} box=${box} fields=${[choice("fit", "Fit", { cover: "Fill the box, cropped", contain: "Show all of it", stretch: "Stretch" }, "automatic")]} />`;
  const options = kind === "shape" ? SHAPES : (offers.value?.parts ?? []);
  return html`<${Rows} box=${box} fields=${[
    choice(kind, capital(kind), worded(options)),
    kind === "part" && number("size", "Largest size, in pt", "9", 6, 400),
  ]} />
    ${kind === "part" && html`<${Paint} box=${box} name="color" label="Text colour" none="ink" />`}`;
}

/** @param {{ index: number, root: Binding }} props */
function BoxPanel({ index, root }) {
  const [written, box] = [boxes.value[index], root.at("boxes").at(index)];
  // A box whose words are being typed anew has no kind for a moment.
  const kind = useRef("text");
  kind.current = kindOf(written) ?? kindOf(inheritedBy(written)) ?? kind.current;
  const paints = html`<${Paint} box=${box} name="fill" label="Fill" />
    <${Paint} box=${box} name="stroke" label=${written.shape === "line" ? "Line colour" : "Border"} />
    <${Rows} box=${box} fields=${[
      number("stroke_width", "Line width, in pt", "1", 0),
      number("radius", `Corners, in ${unit.value}`, "0", 0),
    ]} />`;
  const isShape = kind.current === "shape";
  return html`<h2>${titleOf(written)}</h2>
    <${Faults} faults=${faultsOf(index)} brief />
    <${Group}><${Content} box=${box} kind=${kind.current} />${isShape && paints}<//>
    <${Group} title="Place, in ${unit.value}">
      <${Place} box=${box} />
      <${Rows} box=${box} fields=${[number("rotate", "Turn, in degrees", "0", -360, 360), number("opacity", "Opacity, 0 to 1", "1", 0, 1)]} />
    <//>
    <${Group} title="When and how often">
      <${When} binding=${box.at("when")} />
      <${Repeat} binding=${box.at("repeat")} />
      ${written.repeat && html`<${Rows} box=${box} fields=${[choice("direction", "Going", worded(["right", "left", "down", "up"]), "right"), number("gap", `Gap, in ${unit.value}`, "0")]} />`}
    <//>
    ${!isShape && html`<${Group} title="Background and border">${paints}<//>`}
    <${Group} title="Name">
      <${Rows} box=${box} fields=${[
        { name: "name", label: "Its name in the layers", type: "line" },
        {
          name: "from",
          label: "Take what is left empty from the box named",
          type: "line",
          suggestions: boxes.value.flatMap(({ name }, at) => (name && at !== index ? [name] : [])),
        },
      ]} />
    <//>`;
}

/**
 * The lengths are written anew, so that nothing moves.
 * @param {string} next
 */
function changeUnit(next) {
  const ratio = pointsPerUnit.value / POINTS_IN[next];
  /** @type {(value: FormValue) => FormValue} */
  const converted = (value) => {
    if (Array.isArray(value)) return value.map(converted);
    return Number.isFinite(Number(value))
      ? String(Number((Number(value) * ratio).toFixed(3)))
      : value;
  };
  const changed = boxes.value.map((box) =>
    Object.fromEntries(
      Object.entries(box).map(([key, value]) => [
        key,
        ["at", "gap", "radius"].includes(key) ? converted(value) : value,
      ]),
    ),
  );
  saveAsStep({ ...layout.value, unit: next, boxes: changed });
}

/** @param {{ root: Binding }} props */
function LayoutPanel({ root }) {
  const { at, place } = present(form.value);
  // A length that a formula or another layout gives cannot be converted.
  const isFixed =
    layout.value?.from ||
    boxes.value.some((box) =>
      textOf([box.at ?? "", box.gap ?? "", box.radius ?? ""]).includes("{{"),
    );
  const units = Object.entries(UNITS).filter(([name]) => !isFixed || name === unit.value);
  /** @param {FieldFault} fault */
  function said(fault) {
    const [first, index] = fault.path ?? [];
    const box = first === "boxes" && boxes.value[Number(index)];
    return html`<${Fault} fault=${fault} brief>
      ${box && html`<button type="button" class="plain" onClick=${() => select([Number(index)])}>Show the box</button>`}
    <//>`;
  }
  return html`<h2>The layout “${at.name}”</h2>
    <p class="aside">${place}</p>
    <div class="faults">${drawn.value?.faults.map(said)}</div>
    <p class="design-how">Drag a field from the left onto the card. Click a box to change how it looks.</p>
    <${Group}>
      <${Pick} of=${root} step="unit" label="Measure in" value=${unit.value} options=${units} take=${changeUnit} />
      <${Rows} box=${root} fields=${[
        { name: "size", label: "Made for this size, and scaled to others", type: "line" },
        {
          name: "from",
          label: "Drawn on top of the layout",
          type: "line",
          suggestions: offers.value?.layouts.filter((name) => name !== at.name),
        },
      ]} />
    <//>`;
}

export function Panel() {
  const [open, chosen] = [form.value, selection.value];
  useDroppedPictures();
  if (!open) return null;
  const values = { ...open.values, boxes: boxes.value };
  const root = new Binding({ set: open.set, at: open.at, values, given: {}, faults: new Map() });
  return html`<aside id="design-panel" aria-label="The chosen box">
    <form id="form" key=${chosen.join()} autocomplete="off" novalidate onSubmit=${(/** @type {Event} */ event) => event.preventDefault()}>
      <fieldset disabled=${Boolean(open.read_only)}>${
        chosen.length > 1
          ? html`<h2>${chosen.length} boxes</h2><p class="design-how">Drag them together, or line them up with the buttons by the card.</p>`
          : chosen.length
            ? html`<${BoxPanel} index=${chosen[0]} root=${root} />`
            : html`<${LayoutPanel} root=${root} />`
      }</fieldset>
    </form>
  </aside>`;
}
