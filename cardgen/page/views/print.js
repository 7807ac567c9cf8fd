// The Print view: the format and its choices, the sets that go in, and what came out.

import { Faults } from "../shell/faults.js";
import { go } from "../shell/state.js";
import { counted, html } from "../ui.js";
import { choices, FORMATS, piecesOfKind } from "./choices.js";
import { DownloadNote } from "./download.js";
import { chosenSets, filters } from "./filters.js";
import { useKeys } from "./keys.js";
import { PrintForm, Select } from "./print_form.js";
import { Problems } from "./table.js";
import { KindChoice, SetChoice } from "./tools.js";
import { nounFor, withCopies } from "./words.js";

export function PrintView() {
  const [{ to }, sets] = [choices.value, chosenSets.value];
  const isPdf = to === "pdf";
  useKeys();
  return html`<main id="table" class="print-view" tabindex="-1">
    <section class="print-panel" aria-labelledby="print-title">
      <h2 id="print-title">Print and export</h2>
      <${PrintForm} to=${to}>
        <label class=${isPdf ? "half" : undefined}>Set<${SetChoice} /></label>
        ${isPdf && html`<label class="half">Kind<${KindChoice} /></label>`}
        <${Select} name="to" label="Format" options=${FORMATS} />
      <//>
    </section>
    <div>
      <${DownloadNote} to=${to} />
      <${Problems} isEmpty=${!sets.length} />
      ${sets.map(
        (set) =>
          html`<${Contents} key=${set.name} set=${set} kind=${isPdf ? filters.value.kind : ""} />`,
      )}
      ${
        isPdf &&
        sets.length > 0 &&
        html`<button type="button" class="plain" onClick=${() => go({ view: "sheets" })}>See the sheets</button>`
      }
    </div>
  </main>`;
}

/** @param {{ set: LiveSet, kind: string }} props */
function Contents({ set, kind }) {
  const counts = [...Map.groupBy(piecesOfKind(set, kind), (piece) => piece.kind)].map(
    ([each, pieces]) => counted(withCopies(pieces), nounFor(each)),
  );
  const holds = set.broken
    ? "It has an error, so it will be left out."
    : counts.join(" · ") || "Nothing to print.";
  return html`<section class="set">
    <header><h2>${set.title}</h2><p>${holds}</p></header>
    <${Faults} faults=${set.faults} />
  </section>`;
}
