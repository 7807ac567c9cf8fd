// What to paint with: the game's terrains and the map's own, levels, areas and lines.

import { Labelled, StartForm } from "../edit/starting.js";
import { complain, Dialog, showDialog } from "../shell/notices.js";
import { html, present, same, useLayoutEffect, useState } from "../ui.js";
import { Legend } from "./legend.js";
import { commit, paint, plan } from "./state.js";

const HIGHEST = 35;

/** @param {{ is: MapPaint, color?: string, letter?: string, children?: unknown }} props */
const Paint = ({ is, color, letter, children }) =>
  html`<button type="button" class="paint" aria-pressed=${same(is, paint.value)} onClick=${() => (paint.value = is)}>
    <span class="daub ${is.kind}" aria-hidden="true" style=${color && { "--daub": color }}>${letter}</span>${children}
  </button>`;

const addTerrain = () =>
  showDialog((close) => {
    /** @param {Record<string, string>} given */
    async function add({ name, color, blocks }) {
      const { game, values, used } = present(plan.peek());
      const [legend, terrain] = [new Legend(game, values.legend), name.trim()];
      if (!terrain || legend.terrain(terrain)) return complain("Give it a name of its own.");
      legend.letterFor({ terrain }, used, { color, ...(blocks && { blocks: "true" }) });
      commit({ legend: legend.items });
      paint.value = { kind: "terrain", value: terrain };
      close();
    }
    return html`<${Dialog} title="A terrain of your own" onClose=${close}>
      <${StartForm} action="Add it" submit=${add}>
        <${Labelled} label="Name"><input name="name" required maxlength="30" placeholder="Lava" /><//>
        <${Labelled} label="Colour"><input name="color" type="color" defaultValue="#e25822" /><//>
        <label class="line"><input name="blocks" type="checkbox" />No figure can enter it</label>
      <//>
    <//>`;
  });

function Level() {
  const [level, setLevel] = useState("2");
  /** @param {{ target: HTMLInputElement }} event */
  function take({ target }) {
    if (!target.validity.valid) return;
    const value = String(target.valueAsNumber);
    setLevel(value);
    paint.value = { kind: "level", value };
  }
  return html`<div class="level-paint">
    <${Paint} is=${{ kind: "level", value: level }} letter=${level}>Level<//>
    <input type="number" required min="1" max=${HIGHEST} aria-label="Level to paint" defaultValue=${level} onInput=${take} />
  </div>`;
}

export function Palette() {
  const { legend, used } = present(plan.value);
  // A terrain of one's own belongs to one map, and Undo may take it away.
  const { kind, value } = paint.value;
  const isGone = kind === "terrain" && value && !legend.terrain(value);
  useLayoutEffect(() => {
    if (isGone) paint.value = { kind, value: legend.terrains[1].key };
  }, [isGone]);
  /** @param {MapTerrain} terrain */
  const letterOf = ({ key, letter }) =>
    [...used, ...legend.items.map((item) => item.letter)].find((each) => {
      const { terrain, ...more } = legend.meanings.get(each) ?? {};
      return terrain === key && !Object.values(more).some(Boolean);
    }) ?? letter;
  return html`<div id="paints">
    <div role="group" aria-label="Terrain"><h3>Terrain</h3>
      ${legend.terrains.map(
        (each) =>
          html`<${Paint} is=${{ kind: "terrain", value: each.key }} color=${each.key !== legend.plain && each.color} letter=${letterOf(each)}>${each.name}<//>`,
      )}
      <button type="button" class="quiet" onClick=${addTerrain}>Add your own…</button>
    </div>
    <div role="group" aria-label="Areas"><h3>Areas</h3>
      <${Paint} is=${{ kind: "start" }} letter="S">Starting area<//>
      <${Level} />
      <${Paint} is=${{ kind: "indoors" }}>Indoors<//>
      <${Paint} is=${{ kind: "terrain", value: "" }} color="transparent">Gap in the map<//>
      <${Paint} is=${{ kind: "erase" }} letter="×">Erase<//>
    </div>
    <div role="group" aria-label="Lines"><h3>Lines</h3>
      <${Paint} is=${{ kind: "walls" }}>Wall<//>
      <${Paint} is=${{ kind: "doors" }}>Door<//>
      <${Paint} is=${{ kind: "windows" }}>Glass wall<//>
      <${Paint} is=${{ kind: "ramps" }} letter="↑">Ramp<//>
      <${Paint} is=${{ kind: "unline" }} letter="×">Erase lines<//>
    </div>
  </div>`;
}
