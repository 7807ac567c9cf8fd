// Carries a field, a part or a shape from the palette to the stage.

import { LEAST_DRAG } from "../piece/gestures.js";
import { effect, signal } from "../ui.js";
import { beginWithFrame } from "./beginning.js";
import { addPictures, frameWithWindowAt } from "./frames.js";
import { centreOf, grown, holds, MM, roomsOf } from "./geometry.js";
import { boxFor, freeLanding, landingOf } from "./new_boxes.js";
import { Pixels } from "./regions.js";
import { piece } from "./spots.js";
import { insertBoxes, isBeginning, layout, offers, side } from "./state.js";

/** @import { Spot } from "./geometry.js" */
/** @import { Landing, Offer } from "./new_boxes.js" */

const TUCK = 0.5 * MM; // how far a picture reaches under the edge of its window

/** What follows the pointer, in the window's pixels, and where it would come to lie. */
export const carried = signal(/** @type {{ label: string, x: number, y: number } | null} */ (null));
export const landing = signal(/** @type {Spot | null} */ (null));

/** @type {{ id: number, x: number, y: number } | undefined} */
let press;
let wasDragged = false;
/** @type {{ address: string, pixels: Pixels } | undefined} */
let read;

const surface = () => /** @type {SVGSVGElement | null} */ (document.querySelector("#stage-boxes"));

/** The print that is shown. While the next one loads, it is the last that was read. */
function shownPixels() {
  const picture = /** @type {HTMLImageElement | null} */ (document.querySelector("#stage img"));
  if (!picture || !piece.value) return;
  if (picture.complete && picture.naturalWidth && read?.address !== picture.src) {
    const area = grown(roomsOf(piece.value).cut, piece.value.shape.bleed);
    read = { address: picture.src, pixels: new Pixels(picture, area) };
  }
  return read?.pixels;
}

/**
 * Where the pointer is on the piece, if it is on it.
 * @param {MouseEvent} event
 */
function pointOnPiece({ clientX, clientY }) {
  const svg = surface();
  if (!svg || !piece.value || !document.elementsFromPoint(clientX, clientY).includes(svg)) return;
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
  return holds(roomsOf(piece.value).cut, [x, y], piece.value.shape.bleed) ? [x, y] : undefined;
}

/**
 * @param {Offer} offer
 * @param {PointerEvent} event
 */
function landingAt(offer, event) {
  const point = pointOnPiece(event);
  // Alt keeps it from filling what it is dropped in.
  if (point && piece.value)
    return landingOf(offer, point, piece.value, event.altKey ? undefined : shownPixels());
}

/**
 * A picture goes under the frame, if the frame has a window there.
 * @param {Offer} offer
 * @param {Landing} where
 */
async function add(offer, { spot, region }) {
  const frame = "picture" in offer.box ? await frameWithWindowAt(centreOf(spot)) : undefined;
  const tucked = region && frame !== undefined ? grown(spot, TUCK) : spot;
  insertBoxes([boxFor(offer, { spot: tucked, region }, shownPixels())], frame);
  surface()?.focus({ preventScroll: true });
}

function letGo() {
  press = undefined;
  carried.value = null;
  landing.value = null;
}

/**
 * The listeners of a button in the palette. A click or a key adds its box in a free place.
 * @param {WrittenBox} box as it is written, without `at`
 * @param {DesignField} [field]
 */
export function draggable(box, field) {
  const offer = { box, field };
  return {
    /** @param {PointerEvent & { currentTarget: HTMLElement }} event */
    onPointerDown({ button, pointerId, clientX, clientY, currentTarget }) {
      if (button) return;
      currentTarget.setPointerCapture(pointerId);
      press = { id: pointerId, x: clientX, y: clientY };
      wasDragged = false;
    },
    /** @param {PointerEvent & { currentTarget: HTMLElement }} event */
    onPointerMove(event) {
      if (press?.id !== event.pointerId) return;
      const { clientX: x, clientY: y } = event;
      wasDragged ||= Math.hypot(x - press.x, y - press.y) > 2 * LEAST_DRAG;
      if (!wasDragged) return;
      carried.value = { label: event.currentTarget.textContent ?? "", x, y };
      landing.value = landingAt(offer, event)?.spot ?? null;
    },
    /** @param {PointerEvent} event */
    onPointerUp(event) {
      const where = press && wasDragged && landingAt(offer, event);
      letGo();
      if (where) add(offer, where);
    },
    onPointerCancel: letGo,
    /** @param {KeyboardEvent} event */
    onKeyDown: ({ key }) => key === "Escape" && letGo(),
    /** @param {MouseEvent} event */
    onClick({ detail }) {
      // A drag ends in a click too. A key's click has no `detail`.
      if (piece.value && !(wasDragged && detail)) add(offer, freeLanding(offer, piece.value));
    },
  };
}

/** @param {File} file */
export const addFrame = (file) => addPictures([file]);

/** Waits until the layout that was just begun is on the stage. */
async function staged() {
  let stop = () => {};
  await new Promise((resolve) => {
    stop = effect(() => void (layout.value && piece.value && resolve(true)));
  });
  stop();
}

/**
 * Files that are dropped or pasted anywhere in the view. Where there is no layout, they begin one.
 * @param {File[]} files
 * @param {Event} event
 */
export async function takePictures(files, event) {
  event.preventDefault();
  event.stopImmediatePropagation();
  if (layout.value)
    return addPictures(files, event instanceof MouseEvent ? pointOnPiece(event) : undefined);
  await beginWithFrame(files[0]);
  if (files.length < 2 || isBeginning.value || !offers.value?.[side.value]) return;
  await staged();
  await addPictures(files.slice(1));
}
