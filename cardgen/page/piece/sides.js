// The sides of an entry's pieces. A piece that cannot be drawn keeps its last good picture.

import { capital, html, useRef } from "../ui.js";
import { Face, sidesOf } from "../views/face.js";

/**
 * @import { Draft } from "../edit/session.js"
 * @typedef {{ key: string, piece: DraftPiece, maps: Record<string, FaceMap>, isOld: boolean }} Kept
 * @typedef {{ key: string, title: string, piece: DraftPiece, id?: string, label: string,
 *   map?: FaceMap, isOld: boolean }} Side
 */

const SMALL = 36; // points, as shown

/** @param {string} option */
export const nameOf = (option) => capital(option).replaceAll("-", " ");

/**
 * @param {Draft | null} draft
 * @returns {Side[]}
 */
export function useSides(draft) {
  const kept = useRef(/** @type {Kept[]} */ ([]));
  kept.current = withLastGood(draft, kept.current);
  return kept.current.flatMap(({ key, piece, maps, isOld }) =>
    sidesOf(piece, "both").map(({ id, label }) => ({
      key: `${key} ${label}`,
      title: label === "front" ? key : `${key}, ${label.replace("continuation", "continued")}`,
      ...{ piece, id, label, isOld },
      map: id ? maps[id] : undefined,
    })),
  );
}

/**
 * @param {Draft | null} draft
 * @param {Kept[]} before
 * @returns {Kept[]}
 */
function withLastGood(draft, before) {
  if (!draft || draft.prints_nothing) return [];
  if (draft.isOld && before.length) return before.map((each) => ({ ...each, isOld: true }));
  return draft.pieces.map((piece, index) => {
    const earlier = draft.pieces.slice(0, index).filter(({ option }) => option === piece.option);
    const name = nameOf(piece.option || piece.kind.slice(0, -1));
    const key = earlier.length ? `${name}, part ${earlier.length + 1}` : name;
    const last = !piece.faces.length && before.find((each) => each.key === key);
    if (last) return { ...last, isOld: true };
    return { key, piece, maps: draft.maps ?? {}, isOld: draft.isOld || !piece.faces.length };
  });
}

/** @param {{ piece: Piece, id?: string, label?: string }} props */
export function Thumbnail({ piece, id = piece.faces[0], label = "front" }) {
  const scale = SMALL / Math.max(piece.shape.width, piece.shape.height);
  return html`<${Face} piece=${piece} id=${id} label=${id ? label : ""} scale=${scale} />`;
}

/** @param {{ sides: Side[], large: Side, choose: (side: Side) => void }} props */
export const Sides = ({ sides, large, choose }) =>
  html`<div id="sides" role="group" aria-label="Sides">
    ${sides.map(
      (side) =>
        html`<button
          key=${side.key}
          type="button"
          class=${side.isOld ? "thumb old" : "thumb"}
          aria-label=${side.title}
          title=${side.title}
          aria-pressed=${side === large}
          onClick=${() => choose(side)}
        ><${Thumbnail} piece=${side.piece} id=${side.id} label=${side.label} /></button>`,
    )}
  </div>`;
