// One face: the server's picture, clipped to its outline or its bleed, under the guides.

import { html, useEffect, useRef, useState } from "../ui.js";

const DPI_STEPS = [36, 72, 150, 220, 300, 450, 600, 900];
const RETRY = 1000; // milliseconds
const LARGEST = 480; // points on a map's longer side
let clips = 0;

/**
 * There are few steps, so that the browser's cache serves most zooms. Small text needs more
 * pixels than the screen has.
 * @param {number} scale
 */
export function dpiFor(scale) {
  const needed = 96 * scale * Math.max(devicePixelRatio, 1.5);
  return DPI_STEPS.find((dpi) => dpi >= needed) ?? Math.max(...DPI_STEPS);
}

/**
 * @param {Piece} piece
 * @param {string} side
 * @returns {{ id?: string, label: string }[]}
 */
export function sidesOf(piece, side) {
  const fronts = piece.faces.map((id, index) => ({
    id,
    label: index ? `continuation ${index}` : "front",
  }));
  if (!fronts.length) return [{ label: "No picture yet" }];
  const back = piece.back ? [{ id: piece.back, label: "back" }] : [];
  if (side === "back") return back.length ? back : [{ label: "No back" }];
  return side === "both" ? [...fronts, ...back] : fronts;
}

/** @param {{ piece: Piece, side?: string, scale?: number }} props */
export function Faces({ piece, side = "both", scale: asked = 1 }) {
  // A map would fill several screens at life size.
  const longest = Math.max(piece.shape.width, piece.shape.height);
  const scale = asked * (piece.kind === "maps" ? Math.min(1, LARGEST / longest) : 1);
  return html`<span class="faces">
    ${sidesOf(piece, side).map(
      ({ id, label }) =>
        html`<${Face} key=${label} piece=${piece} id=${id} label=${label} scale=${scale} />`,
    )}
  </span>`;
}

/**
 * A scale of 1 is life size. The children are laid over the picture and its bleed.
 * @param {{ piece: Piece, id?: string, label?: string, scale?: number, children?: unknown }} props
 */
export function Face({ piece, id, label = "front", scale = 1, children }) {
  const [clip] = useState(() => `clip-${clips++}`);
  const { width, height, bleed } = piece.shape;
  const outline = label === "back" ? piece.back_outline : piece.outline;
  const [across, down] = [width + 2 * bleed, height + 2 * bleed];
  const toBox = `translate(.5 .5) scale(${1 / across} ${1 / down})`;
  const lengths = { "--width": width, "--height": height, "--bleed": bleed, "--zoom": scale };
  const picture = html`<${Picture}
    address=${`/faces/${id}/${dpiFor(scale)}.png`}
    alt=${`${piece.name}, ${label}`}
    style=${{ clipPath: `url(#${clip})` }}
  />`;
  return html`<span class=${id ? "face" : "face blank"} style=${lengths}>
    ${id ? picture : label}
    <svg viewBox=${[-across / 2, -down / 2, across, down].join(" ")} aria-hidden="true">
      <clipPath id=${clip} clipPathUnits="objectBoundingBox">
        <path class="to-cut" d=${outline.cut} transform=${toBox} />
        <path class="to-bleed" d=${outline.bleed} transform=${toBox} />
      </clipPath>
      <g>
        <path class="waste" d=${outline.bleed + outline.cut} />
        <${Guides} outline=${outline} />
      </g>
    </svg>
    ${children}
  </span>`;
}

/** @param {{ outline: Outline }} props */
export const Guides = ({ outline }) =>
  html`<path class="cut" d=${outline.cut} /><path class="safe" d=${outline.safe} /><path class="fold" d=${outline.fold} />`;

/**
 * A picture that fails is asked for again, since the server may have yet to read its set.
 * @param {{ address: string, alt: string, style?: object, onLoad?: () => void, onError?: () => void }} props
 */
export function Picture({ address, alt, style, onLoad, onError }) {
  const image = useRef(/** @type {HTMLImageElement | null} */ (null));
  const [failures, setFailures] = useState(0);
  useEffect(() => {
    if (!failures) return;
    const timer = setTimeout(() => image.current?.setAttribute("src", address), RETRY);
    return () => clearTimeout(timer);
  }, [failures, address]);
  return html`<img
    ref=${image}
    class=${failures ? "missing" : undefined}
    loading="lazy"
    draggable=${false}
    src=${address}
    alt=${alt}
    style=${style}
    onError=${() => {
      setFailures((count) => count + 1);
      onError?.();
    }}
    onLoad=${() => {
      setFailures(0);
      onLoad?.();
    }}
  />`;
}
