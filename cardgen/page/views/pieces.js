// The Pieces view: each piece once, with its faults beside it.

import { DuelGrid } from "../balance/duels.js";
import { Faults, problem } from "../shell/faults.js";
import { go } from "../shell/state.js";
import { capital, html, useMemo } from "../ui.js";
import { useStatus } from "./answers.js";
import { Detail } from "./detail.js";
import { Faces } from "./face.js";
import { filters, matching } from "./filters.js";
import { useInk } from "./low_ink.js";
import { Plot } from "./plot.js";
import { Verdicts } from "./stats.js";
import { Summary } from "./summary.js";
import { SetSection, Table } from "./table.js";
import { Tools } from "./tools.js";
import { wholes } from "./words.js";

export const PiecesView = () =>
  html`<div class="view"><${Tools} /><${Table} each=${SetPieces} /><${Detail} /></div>`;

/** @param {{ set: LiveSet }} props */
function SetPieces({ set }) {
  const { pieces: all, isWaiting, failure } = useInk(set);
  useStatus(`ink ${set.name}`, isWaiting && "Drawing…", "busy");
  useStatus(`no ink ${set.name}`, failure && "Not updating", "error");
  const pieces = matching(set, all);
  const ids = new Set(pieces.map((piece) => piece.id));
  const faults = set.faults.filter((fault) => !ids.has(fault.piece ?? ""));
  return html`<${SetSection} set=${set} faults=${failure ? [problem(failure), ...faults] : faults}>
    <${Plot} set=${set} figures=${[...pieces, ...matching(set, set.unprinted)]} />
    <${DuelGrid} set=${set} />
    <${Summary} set=${set} />
    ${[...Map.groupBy(pieces, (piece) => piece.section)].map(
      ([section, own]) => html`<div class="spread" key=${section}>
        <h3>${capital(section)} · ${wholes(own).length}</h3>
        <ul>${own.map((piece) => html`<${Tile} key=${piece.id} set=${set} piece=${piece} />`)}</ul>
      </div>`,
    )}
  <//>`;
}

/** @param {{ set: LiveSet, piece: Piece }} props */
function Tile({ set, piece }) {
  const { side, zoom } = filters.value;
  const faults = set.faults.filter((fault) => fault.piece === piece.id);
  const isOld = piece.faces.length > 0 && faults.some((fault) => fault.severity === "error");
  // A save sends the whole set again, and most of its tiles need no drawing.
  return useMemo(
    () => html`<li class="tile" data-key=${piece.id}>
      <button type="button" class="open" data-set=${set.name} data-id=${piece.id}
        onClick=${() => go({ of: set.name, piece: piece.id })}>
        <${Faces} piece=${piece} side=${side} scale=${zoom / 100} />
        <span class="caption">
          ${piece.name}
          ${piece.copies > 1 && html`<b title="${piece.copies} copies">×${piece.copies}</b>`}
          ${isOld && html`<small>Last good picture</small>`}
          <${Verdicts} prices=${piece.prices} />
        </span>
      </button>
      <${Faults} faults=${faults} />
    </li>`,
    [
      JSON.stringify([piece.name, piece.faces, piece.back, piece.copies, piece.prices, faults]),
      piece.outline.cut,
      side,
      zoom,
    ],
  );
}
