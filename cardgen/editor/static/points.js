// A point in a picture, set by dragging or with the arrow keys; and how far a crop closes in on it.

import { make } from "../dom.js";
import { Binding, following } from "./bindings.js";
import { put, textInput } from "./inputs.js";
import { addressOf, shownPicture } from "./pictures.js";
import { silhouetteAddress } from "./server.js";
import { state } from "./state.js";

/** @type {Record<string, [number, number]>} */
const MOVES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const MOST_ZOOM = 6; // on the slider; the field takes more

/** @param {string} text */
function pointIn(text) {
  const shares = text.match(/[\d.]+(?= ?%)/g)?.map(Number);
  if (shares?.length === 2) return shares;
  /**
   * @param {string} low
   * @param {string} high
   */
  const side = (low, high) => (text.includes(low) ? 0 : text.includes(high) ? 100 : 50);
  return [side("left", "right"), side("top", "bottom")];
}

/**
 * @param {Field} field
 * @param {Binding} binding
 */
export function point(field, binding) {
  const input = textInput({ ...field, default: "automatic" }, binding);
  const silhouette = () => state.draft?.silhouette && silhouetteAddress(state.draft.silhouette);
  const image = shownPicture(
    field.of === "art" ? () => addressOf(new Binding(binding.form, ["art"])) : silhouette,
  );
  const handle = make("button", { type: "button", className: "handle" });
  const now = () => pointIn((input.value || input.placeholder).toLowerCase());
  /** @param {number[]} shares */
  const moveTo = (shares) =>
    put(
      input,
      shares.map((share) => `${Math.round(Math.min(100, Math.max(0, share)))}%`).join(" "),
    );
  /** @param {PointerEvent} event */
  const drag = ({ clientX, clientY }) => {
    const { left, top, width, height } = image.getBoundingClientRect();
    moveTo([(100 * (clientX - left)) / width, (100 * (clientY - top)) / height]);
  };
  const stage = make("div", { className: "stage" }, image, handle);
  stage.onpointerdown = (event) => {
    if (binding.form.read_only) return;
    event.preventDefault();
    stage.setPointerCapture(event.pointerId);
    handle.focus({ preventScroll: true });
    drag(event);
  };
  stage.onpointermove = (event) => stage.hasPointerCapture(event.pointerId) && drag(event);
  handle.onkeydown = (event) => {
    if (!MOVES[event.key] || event.altKey) return;
    event.preventDefault();
    moveTo(now().map((share, axis) => share + MOVES[event.key][axis] * (event.shiftKey ? 10 : 2)));
  };
  following(handle, () => {
    const [across, down] = now();
    Object.assign(handle.style, { left: `${across}%`, top: `${down}%` });
    handle.classList.toggle("unset", !input.value);
    handle.ariaLabel = `Move the ${field.name.replace("_", " ")} with the arrow keys; it is at ${across}% across and ${down}% down`;
  });
  return make("div", { className: "point" }, input, stage);
}

/** @param {HTMLInputElement} input */
export function withSlider(input) {
  const slider = make("input", {
    type: "range",
    min: "1",
    max: String(MOST_ZOOM),
    step: "0.1",
    ariaLabel: "Zoom slider",
  });
  slider.oninput = () => put(input, slider.value === "1" ? "" : slider.value);
  following(slider, () => (slider.value = String(Number(input.value || input.placeholder) || 1)));
  return make("span", { className: "joined slider" }, input, slider);
}
