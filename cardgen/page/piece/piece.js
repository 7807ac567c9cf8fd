// The pane beside the form: the entry's pieces as they print, and what the rules make of it.

import { Remedies } from "../balance/remedies.js";
import { draft, form, outline } from "../edit/session.js";
import { go } from "../shell/state.js";
import { html, present, useState } from "../ui.js";
import { Price, Stats } from "../views/stats.js";
import { Offers } from "./offers.js";
import { Sides, useSides } from "./sides.js";
import { Stage } from "./stage.js";

/** @import { Side } from "./sides.js" */

export const PiecePane = () =>
  form.value && html`<${Pane} key=${form.value.id} isEntry=${form.value.at.part === "entry"} />`;

/** @param {{ isEntry: boolean }} props */
function Pane({ isEntry }) {
  const sides = useSides(draft.value);
  const [chosen, choose] = useState(/** @type {{ key?: string, option?: string }} */ ({}));
  const large =
    sides.find(({ key }) => key === chosen.key) ??
    sides.find(({ piece }) => piece.option === chosen.option) ??
    sides.at(0);
  // An entry's other pieces are chosen beside their ticks.
  const beside = sides.filter(({ piece }) => !isEntry || piece.option === large?.piece.option);
  const current = sides.find(({ isOld }) => !isOld) ?? large;
  const isCard = !["maps", "booklets"].includes(large?.piece.kind ?? form.value?.at.name ?? "");
  return html`<section id="draft" aria-label="As it prints">
    <div class="shown-piece">
    <p id="draft-note" role="status" class=${large ? "over" : ""}>${note(sides, large)}</p>
    ${
      large &&
      html`<${Stage} side=${large}>
        ${
          beside.length > 1 &&
          html`<${Sides} sides=${beside} large=${large} choose=${(/** @type {Side} */ side) =>
            choose({ key: side.key, option: side.piece.option })} />`
        }
      <//>`
    }
    </div>
    ${isEntry && isCard && html`<button type="button" id="to-design" class="quiet" onClick=${() => design(large?.label)}>Design this card yourself…</button>`}
    ${
      isEntry &&
      html`<${Offers} sides=${sides} large=${large} show=${(/** @type {string} */ option) => choose({ option })} />`
    }
    ${isEntry && current && html`<${Numbers} piece=${current.piece} isOld=${current.isOld} />`}
  </section>`;
}

/** @param {string} [label] The side that is shown. */
function design(label) {
  const { name, index = 0 } = present(form.value).at;
  const face = label === "back" ? label : "";
  go({ view: "design", section: name, entry: String(index + 1), face });
}

/** @param {{ piece: Piece, isOld: boolean }} props */
const Numbers = ({ piece: { prices, stats }, isOld }) =>
  prices.length + stats.length > 0 &&
  html`<div id="numbers" class=${isOld ? "old" : ""}>
    ${prices.length > 0 && html`<h3>Balance</h3>`}
    ${prices.map((price) => html`<${Price} price=${price} />`)}
    ${prices.length > 0 && html`<${Remedies} prices=${prices} isOld=${isOld} />`}
    ${stats.length > 0 && html`<h3>Derived stats</h3><${Stats} stats=${stats} />`}
  </div>`;

/**
 * @param {Side[]} sides
 * @param {Side | undefined} large
 */
function note(sides, large) {
  if (!draft.value) return "Drawing…";
  const { failure, faults, prints_nothing } = draft.value;
  if (failure) return `Not drawn: ${failure.replaceAll("`", "")}`;
  if (prints_nothing) return "No piece is ticked, so nothing prints for this entry.";
  const hasError = faults.some(({ severity }) => severity === "error");
  const mend = `Mend ${hasError ? "the error in this form" : "the set’s errors"}`;
  if (!large?.id && outline.value?.sections?.every(({ entries }) => !entries.length))
    return "Add an entry, and it shows here as it will print.";
  if (!large?.id) return `${mend} to see the piece.`;
  if (large.isOld) return `This is the last good picture. ${mend} to see the next.`;
  const failed = sides.find(({ isOld }) => isOld);
  return failed ? `The ${failed.title.toLowerCase()} cannot be drawn. ${mend}.` : "";
}
