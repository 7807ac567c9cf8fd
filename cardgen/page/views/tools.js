// The bar above the pieces and the sheets.

import { go, live, route } from "../shell/state.js";
import { html } from "../ui.js";
import { choices, choose } from "./choices.js";
import { filters, KINDS, SIDES, ZOOM } from "./filters.js";
import { focusFirstPiece } from "./keys.js";

/** @typedef {{ currentTarget: HTMLInputElement }} Changed */

/** @param {[string, string][]} pairs Each value, with its text. */
export const optionsOf = (pairs) =>
  pairs.map(([value, text]) => html`<option key=${value} value=${value}>${text}</option>`);

/** The chosen set stays chosen while its file is absent, as during a save or a restore. */
export function SetChoice() {
  const { set } = filters.value;
  const names = [...new Set(["", ...(live.value.index?.sets ?? []), set])];
  return html`<select name="set" aria-label="Set" value=${set}
    onInput=${(/** @type {Changed} */ { currentTarget }) => go({ set: currentTarget.value })}>
    ${optionsOf(names.map((name) => [name, name || "All sets"]))}
  </select>`;
}

export const KindChoice = () =>
  html`<select name="kind" aria-label="Kind" value=${filters.value.kind}
    onInput=${(/** @type {Changed} */ { currentTarget }) => go({ kind: currentTarget.value })}>
    ${optionsOf(Object.entries(KINDS))}
  </select>`;

const Sides = () =>
  html`<div class="segments" role="radiogroup" aria-label="Side">
    ${Object.entries(SIDES).map(
      ([side, text]) => html`<label>
        <input type="radio" name="side" value=${side} checked=${filters.value.side === side}
          onChange=${() => go({ side }, { replace: true })} /><span>${text}</span>
      </label>`,
    )}
  </div>`;

export const LowInk = () =>
  html`<label class="tick-box"><input type="checkbox" name="low_ink" checked=${choices.value.low_ink}
    onChange=${() => choose({ low_ink: !choices.value.low_ink })} />Low ink</label>`;

/**
 * Starting or clearing a search is a step for Back, but each letter is not.
 * @param {Changed} event
 */
const onSearch = ({ currentTarget: { value } }) =>
  go({ search: value }, { replace: Boolean(value) === Boolean(filters.value.search) });

/** @param {KeyboardEvent} event */
function onSearchKey(event) {
  if (!["Enter", "ArrowDown"].includes(event.key) || event.isComposing) return;
  event.preventDefault();
  focusFirstPiece();
}

export function Tools() {
  const { zoom, guides, search } = filters.value;
  const isPieces = route.value.view === "pieces";
  /** @param {Changed} event */
  const onZoom = ({ currentTarget }) => go({ zoom: currentTarget.value }, { replace: true });
  return html`<div class="view-tools" role="group" aria-label="View">
    <${SetChoice} />
    <${KindChoice} />
    ${isPieces && html`<${Sides} />`}
    <label class="tick-box"><input type="checkbox" name="guides" checked=${guides}
      onChange=${() => go({ guides: guides ? "" : "on" }, { replace: true })} />Guides</label>
    ${isPieces && html`<${LowInk} />`}
    <label class="view-zoom">
      <input type="range" name="zoom" ...${ZOOM} value=${zoom} aria-label="Zoom" onInput=${onZoom} />
      <output>${zoom}%</output>
    </label>
    <input type="search" name="search" placeholder="Search" aria-label="Search" autocomplete="off"
      value=${search} onInput=${onSearch} onKeyDown=${onSearchKey} />
  </div>`;
}
