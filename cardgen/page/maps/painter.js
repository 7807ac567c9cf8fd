// The painter, which stands between the list and the form while a map is open.

import { draft, form, outline } from "../edit/session.js";
import { textOf } from "../form/binding.js";
import { useSides } from "../piece/sides.js";
import { Fault } from "../shell/faults.js";
import { complain } from "../shell/notices.js";
import { ask } from "../shell/server.js";
import { computed, html, messageOf, useEffect, useState } from "../ui.js";
import { Picture } from "../views/face.js";
import { Easel, Whereabouts } from "./easel.js";
import { Palette } from "./palette.js";
import { Edge, reshape, Segments, Size } from "./sizing.js";
import { ChooseMapFile, turnIntoPlan } from "./sources.js";
import { game, plan, tool, values } from "./state.js";

const PRINT_PIXELS = 900; // along the longer side
const ZOOMS = [1, 1.5, 2, 3, 4];

// The frame reads only these, so a stroke does not draw it again.
const source = computed(() => textOf(values.value.source));
const isEmpty = computed(() => !plan.value?.rows.length);
const isReadOnly = computed(() => Boolean(form.value?.read_only));
const setName = computed(() => `${outline.value?.name} ${outline.value?.game_title}`);

/** The map as it prints, or as it last did while it has an error. */
export function MapPrint() {
  const [side] = useSides(draft.value);
  if (!side?.id)
    return html`<p class="map-print aside">${draft.value ? (draft.value.failure ?? "Mend the errors to see the print.") : "Drawing…"}</p>`;
  const { width, height } = side.piece.shape;
  const dpi = Math.ceil((72 * PRINT_PIXELS) / Math.max(width, height));
  return html`<div class="map-print ${side.isOld ? "old" : ""}">
    <${Picture} address="/faces/${side.id}/${dpi}.png" alt="${side.piece.name}, as it prints" />
  </div>`;
}

/** The painted fields and the picture are at the foot of the form, so their faults show here too. */
export function MapFaults() {
  const painted = (form.value?.fields ?? []).filter((each) => each.on_piece || each.name === "art");
  const faults = (draft.value?.faults ?? []).filter(({ path }) =>
    painted.some(({ name }) => name === path[0]),
  );
  return html`<div id="map-faults" class="faults">${faults.map((fault) => html`<${Fault} fault=${fault} brief />`)}</div>`;
}

const FromFile = () => html`<div class="line map-bar">
    <p class="aside gap">This map is read from ${source.value}.</p>
    <button type="button" class="primary" onClick=${turnIntoPlan}>Turn it into a plan to paint on</button>
  </div>
  <${MapPrint} />`;

const Empty = () => html`<div class="line map-bar">
  <p class="aside">This map has no plan yet.</p>
  <button type="button" class="primary" onClick=${() => reshape({ columns: 12, rows: 12 })}>Start one</button>
  <${ChooseMapFile} />
</div>`;

function Work() {
  const [zoom, setZoom] = useState(0);
  const [isPrint, showPrint] = useState(false);
  return html`<div class="line map-bar">
      <${Segments} label="Tool" options=${["brush", "rectangle", "fill"]} value=${tool.value}
        choose=${(/** @type {typeof tool.value} */ chosen) => (tool.value = chosen)} />
      <${Size} />
    </div>
    <${Palette} />
    <div id="map-stage">
      ${
        isPrint
          ? html`<${MapPrint} />`
          : html`${["top", "left", "right", "bottom"].map((side) => html`<${Edge} side=${side} />`)}
            <div class="map-scroll"><${Easel} zoom=${ZOOMS[zoom]} /></div>`
      }
    </div>
    <div class="line map-foot">
      <${Whereabouts} />
      <button type="button" class="quiet" onClick=${() => setZoom((zoom + 1) % ZOOMS.length)}>Zoom ${100 * ZOOMS[zoom]}%</button>
      <button type="button" class="quiet" onClick=${() => showPrint(!isPrint)}>${isPrint ? "Go on painting" : "Show the print"}</button>
      <${ChooseMapFile} />
    </div>`;
}

export function Painter() {
  useEffect(() => {
    let isWanted = true;
    ask("map_game", { set: outline.peek()?.name }).then(
      (answer) => {
        if (isWanted) game.value = answer;
      },
      (failure) => complain(messageOf(failure)),
    );
    return () => {
      isWanted = false;
      game.value = null;
    };
  }, [setName.value]);
  const Inside = source.value ? FromFile : isEmpty.value ? Empty : Work;
  return html`<fieldset id="painter" aria-label="Map painter" disabled=${isReadOnly.value}>
    ${game.value && html`<${Inside} />`}
  </fieldset>`;
}
