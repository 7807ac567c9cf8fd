// What the Pieces and Sheets views share: the table, with a heading for each set.

import { Faults, problem } from "../shell/faults.js";
import { live, readOnly } from "../shell/state.js";
import { counted, html, useLayoutEffect } from "../ui.js";
import { chosenSets, filters, matching } from "./filters.js";
import { findAll, focusTable, useKeptFocus } from "./focus.js";
import { KeyLegend, useKeys } from "./keys.js";
import { wholes } from "./words.js";

/** @import { Children } from "../ui.js" */

function whyEmpty() {
  const [sets, { set }] = [chosenSets.value, filters.value];
  if (sets.some(({ pieces }) => pieces.length)) return "No piece matches.";
  if (!sets.length && live.value.progress) return "Drawing your pieces…";
  if (!sets.length && set) return `The set “${set}” is not there. It will show when it is back.`;
  return `Nothing to print yet. Add an entry ${readOnly.value ? "and save" : "under Edit"}.`;
}

/** @param {{ isEmpty: boolean }} props */
export function Problems({ isEmpty }) {
  const { index, unwatched } = live.value;
  const problems = [index?.problem, unwatched].flatMap((text) => (text ? problem(text) : []));
  return html`<${Faults} faults=${[...problems, ...(index?.faults ?? [])]} />
    ${isEmpty && !problems.length && html`<p class="nothing">${whyEmpty()}</p>`}`;
}

/** @param {{ each: (props: { set: LiveSet }) => unknown }} props */
export function Table({ each }) {
  const { guides, zoom } = filters.value;
  const sets = chosenSets.value.filter(
    (set) => set.faults.length || matching(set, [...set.pieces, ...set.unprinted]).length,
  );
  useKeys();
  useKeptFocus(() => findAll("#table :is(.open, .fault, summary, .dot)"));
  useLayoutEffect(() => {
    if (document.activeElement === document.body) focusTable();
  }, []);
  return html`<main id="table" class=${guides ? "guides" : undefined} tabindex="-1" style=${{ "--zoom": zoom / 100 }}>
    <p class="legend"><span class="cut">Cut</span><span class="safe">Text stays inside</span><span class="fold">Fold</span></p>
    <${Problems} isEmpty=${!sets.length} />
    ${sets.map((set) => html`<${each} key=${set.name} set=${set} />`)}
    ${sets.length > 0 && html`<${KeyLegend} />`}
  </main>`;
}

/** @param {{ set: LiveSet, faults: Fault[], children?: Children }} props */
export function SetSection({ set, faults, children }) {
  const facts = [
    set.game,
    set.file,
    counted(wholes(set.pieces).length, "piece"),
    set.outdated && set.pieces.length && "showing the last good pictures",
  ];
  return html`<section class="set">
    <header><h2>${set.title}</h2><p>${facts.filter(Boolean).join(" · ")}</p></header>
    <${Faults} faults=${faults} />
    ${children}
  </section>`;
}
