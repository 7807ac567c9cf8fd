// What can be put on the card. Each is dragged to the stage, or added by a click or a key.

import { capital, html, useRef, useState } from "../ui.js";
import { addFrame, draggable } from "./dropping.js";
import { showing } from "./phrases.js";
import { piece } from "./spots.js";
import { offers } from "./state.js";

const MOST_AT_FIRST = 12;

export const SHAPES = ["rectangle", "circle", "hex", "line"];

/** @param {{ name: string, box: WrittenBox, icon: string, field?: DesignField }} props */
const Offer = ({ name, box, icon, field }) =>
  html`<button type="button" class="design-offer of-${icon}" data-offer=${name} disabled=${!piece.value} ...${draggable(box, field)}>${capital(name)}</button>`;

/** @param {DesignField} field */
function fieldOffer(field) {
  const kind = field.type === "picture" ? "picture" : "text";
  /** @type {WrittenBox} */
  const box =
    field.type === "color"
      ? { shape: "rectangle", fill: showing(field.name) }
      : { [kind]: showing(field.name) };
  const icon = { number: "number", color: "rectangle" }[field.type] ?? kind;
  return html`<${Offer} key=${field.name} name=${field.name} box=${box} icon=${icon} field=${field} />`;
}

/** @param {{ title: string, children: unknown }} props */
const Group = ({ title, children }) =>
  html`<h3>${title}</h3><div class="design-offers" role="group" aria-label=${title}>${children}</div>`;

/**
 * A game's many fields would push all else out of sight, so the rest wait behind a button.
 * @param {{ title: string, fields: DesignField[] }} props
 */
function FieldGroup({ title, fields }) {
  const [isWhole, setWhole] = useState(false);
  const usual = fields.filter(({ name, is_given }) => is_given || name === "art");
  const first = [...usual.filter(({ type }) => type === "picture"), ...usual].slice(
    0,
    MOST_AT_FIRST - 4,
  );
  const isShort = !isWhole && fields.length > MOST_AT_FIRST;
  const shown = isShort ? fields.filter((field) => first.includes(field)) : fields;
  if (!fields.length) return null;
  return html`<${Group} title=${title}>
    ${shown.map(fieldOffer)}
    ${fields.length > MOST_AT_FIRST && html`<button key="more or fewer" type="button" class="quiet" onClick=${() => setWhole(!isWhole)}>${isWhole ? "Fewer" : `${fields.length - shown.length} more`}</button>`}
  <//>`;
}

export function Palette() {
  const chooser = useRef(/** @type {HTMLInputElement | null} */ (null));
  const { fields = [], parts = [] } = offers.value ?? {};
  const derived = fields.filter((field) => field.is_derived);
  /** @param {{ target: HTMLInputElement }} event */
  function takeFrame({ target }) {
    if (target.files?.[0]) addFrame(target.files[0]);
    target.value = "";
  }
  return html`<section id="palette" aria-label="Things to put on the card">
    <${FieldGroup} title="Your fields" fields=${fields.filter((field) => !field.is_derived)} />
    ${
      parts.length > 0 &&
      html`<${Group} title="Drawn by cardgen">${parts.map((part) => html`<${Offer} name=${part} box=${{ part }} icon="part" />`)}<//>`
    }
    <${Group} title="Words, pictures and shapes">
      <${Offer} name="words" box=${{ text: "Your words" }} icon="text" />
      <${Offer} name="picture" box=${{ picture: "⭐" }} icon="picture" />
      <button type="button" class="design-offer of-frame" onClick=${() => chooser.current?.click()}>Frame…</button>
      ${SHAPES.map(
        (shape) =>
          html`<${Offer} name=${shape} icon=${shape} box=${{ shape, ...(shape === "line" ? { stroke: "ink" } : { fill: "tint" }) }} />`,
      )}
    <//>
    <${FieldGroup} title="Worked out" fields=${derived} />
    <input type="file" accept="image/*,.heic" hidden ref=${chooser} onChange=${takeFrame} />
  </section>`;
}
