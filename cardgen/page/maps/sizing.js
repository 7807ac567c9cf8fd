// A map's size and grid, and the rows and columns at its edges.

import { complain } from "../shell/notices.js";
import { capital, counted, html, present, useLayoutEffect, useRef } from "../ui.js";
import { Geometry } from "./geometry.js";
import { commit, plan } from "./state.js";

/** @param {{ columns?: number, rows?: number, grid?: MapGrid }} change */
export function reshape(change, shift = [0, 0]) {
  const now = present(plan.peek());
  const { grid, columns, rows } = { ...now.shape, ...change };
  const most = now.game.most_cells;
  if (columns * rows > most && columns * rows > now.shape.columns * now.shape.rows)
    complain(`A map has at most ${counted(most, "square")}.`);
  else commit(now.reshaped(new Geometry(grid, columns || 1, rows || 1), shift));
}

/** @param {{ name: "columns" | "rows" }} props */
function Count({ name }) {
  const { shape, game } = present(plan.value);
  const box = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => {
    present(box.current).value = String(shape[name]);
  }, [shape[name]]);
  // It waits for the whole number, as the 2 of 24 would cut the map short.
  /** @param {{ target: HTMLInputElement }} event */
  function take({ target }) {
    if (!target.reportValidity()) return;
    reshape({ [name]: target.valueAsNumber });
    target.value = String(plan.peek()?.shape[name]);
  }
  return html`<label>${capital(name)}
    <input ref=${box} type="number" required min="2" max=${game.most_across} onChange=${take} /></label>`;
}

/** @param {{ label: string, options: string[], value: string, choose: (option: never) => void }} props */
export const Segments = ({ label, options, value, choose }) =>
  html`<div class="segments" role="radiogroup" aria-label=${label}>${options.map(
    (option) => html`<label>
      <input type="radio" name=${label} checked=${option === value} onChange=${() => choose(/** @type {never} */ (option))} />
      <span>${capital(option)}</span>
    </label>`,
  )}</div>`;

export function Size() {
  const { shape, game, values } = present(plan.value);
  return html`<${Count} name="columns" /><${Count} name="rows" />
    ${
      (game.has_any_grid || values.grid) &&
      html`<${Segments} label="Grid" options=${["squares", "hexes"]} value=${shape.grid} choose=${(/** @type {MapGrid} */ grid) => reshape({ grid })} />`
    }`;
}

/** @param {{ side: "top" | "right" | "bottom" | "left" }} props */
export function Edge({ side }) {
  const { shape, game } = present(plan.value);
  const name = side === "top" || side === "bottom" ? "rows" : "columns";
  // One more row at the top would push every second row of hexes the other way.
  const count = shape.isHex && side === "top" ? 2 : 1;
  const what = count > 1 ? "two rows" : `a ${name.slice(0, -1)}`;
  /** @param {number} by */
  const button = (by) => {
    const label = `${by > 0 ? "Add" : "Remove"} ${what} at the ${side}`;
    const [size, shift] = [shape[name] + by, [side === "left" ? by : 0, side === "top" ? by : 0]];
    return html`<button type="button" aria-label=${label} title=${label} disabled=${size < 2 || (by > 0 && size > game.most_across)}
      onClick=${() => reshape({ [name]: size }, shift)}>${by > 0 ? "+" : "−"}</button>`;
  };
  return html`<div class="map-edge at-${side}">${button(count)}${button(-count)}</div>`;
}
