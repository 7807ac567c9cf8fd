// What a deck is made of: a plot for each choice and each number. A bar lists its entries.

import { go } from "../shell/state.js";
import { capital, counted, html, useState } from "../ui.js";

const MOST_UPRIGHT = 3; // letters in a label that fits under a column

/** @param {{ set: LiveSet }} props */
export function Summary({ set }) {
  const [isOpen, setOpen] = useState(false);
  if (!set.summary.length) return null;
  return html`<details class="makeup"
    onToggle=${(/** @type {ToggleEvent} */ event) => setOpen(event.newState === "open")}>
    <summary>Counts and curves</summary>
    ${isOpen && html`<p class="how">Copies are counted. Choose a bar to list its entries.</p>`}
    ${isOpen && set.summary.map((each) => html`<${Section} key=${each.section} set=${set} summary=${each} />`)}
  </details>`;
}

/** @param {{ set: LiveSet, summary: SectionSummary }} props */
function Section({ set, summary: { section, entries, copies, fields } }) {
  const title = capital(section.replaceAll("_", " "));
  return html`<section aria-label=${title}>
    <h3>${title} <small>${entries} different, ${copies} in all</small></h3>
    <div class="charts">
      ${fields.map((field) => html`<${Chart} key=${field.name} set=${set} field=${field} />`)}
    </div>
  </section>`;
}

/** @param {{ set: LiveSet, field: FieldSummary }} props */
function Chart({ set, field: { label, spread, bars } }) {
  const [chosen, choose] = useState("");
  const most = Math.max(...bars.map((bar) => bar.copies));
  const isUpright =
    spread && bars.every((bar) => bar.label.length <= MOST_UPRIGHT || bar.label === "(empty)");
  const ids = new Set(bars.find((bar) => bar.label === chosen)?.ids);
  const pieces = ids.size ? set.pieces.filter((piece) => ids.has(piece.id)) : [];
  return html`<div class="chart" role="group" aria-label=${label}>
    <h4>${label}</h4>
    ${spread && html`<p>${capital(spread)}</p>`}
    <div class=${isUpright ? "bars upright" : "bars"}>
      ${bars.map(
        (bar) => html`<button type="button" class=${bar.apart ? "apart" : undefined}
          disabled=${!bar.copies} aria-expanded=${bar.label === chosen}
          aria-label="${label} ${bar.label}: ${counted(bar.copies, "piece")}"
          style=${{ "--share": bar.copies / most }}
          onClick=${() => choose(bar.label === chosen ? "" : bar.label)}>
          <span class="value">${bar.label}</span><span class="length"><i></i><b>${bar.copies}</b></span>
        </button>`,
      )}
    </div>
    ${
      pieces.length > 0 &&
      html`<ul class="sharing" aria-label="${label} ${chosen}">${pieces.map(
        ({ id, name, copies }) => html`<li key=${id}>
          <button type="button" onClick=${() => go({ of: set.name, piece: id })}>
            ${name || id}${copies > 1 && ` ×${copies}`}
          </button>
        </li>`,
      )}</ul>`
    }
  </div>`;
}
