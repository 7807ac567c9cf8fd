// What can be put on the card. Each is dragged to the stage, or added by a click or a key.

import { capital, html, useRef } from "../ui.js";
import { addFrame, draggable } from "./dropping.js";
import { showing } from "./phrases.js";
import { offers } from "./state.js";

export const SHAPES = ["rectangle", "circle", "hex", "line"];

/** @param {{ name: string, box: WrittenBox, icon: string, field?: DesignField }} props */
const Offer = ({ name, box, icon, field }) =>
  html`<button type="button" class="design-offer of-${icon}" data-offer=${name} ...${draggable(box, field)}>${capital(name)}</button>`;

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
    <${Group} title="Your fields">${fields.filter((field) => !field.is_derived).map(fieldOffer)}<//>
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
    ${derived.length > 0 && html`<${Group} title="Worked out">${derived.map(fieldOffer)}<//>`}
    <input type="file" accept="image/*,.heic" hidden ref=${chooser} onChange=${takeFrame} />
  </section>`;
}
