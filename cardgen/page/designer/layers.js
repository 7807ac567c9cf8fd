// The boxes as a list, with the one that lies on top first.

import { textOf } from "../form/binding.js";
import { html, IconButton, useEffect, useRef, useState } from "../ui.js";
import { kindOf, titleOf } from "./phrases.js";
import {
  boxes,
  duplicateBoxes,
  faultsOf,
  hidden,
  locked,
  moveBox,
  removeBoxes,
  select,
  selection,
} from "./state.js";

/**
 * @param {number[]} list
 * @param {number} index
 */
const toggled = (list, index) =>
  list.includes(index) ? list.filter((each) => each !== index) : [...list, index];

/** @param {number} by */
function moveChosen(by) {
  const [index, ...others] = selection.value;
  if (!others.length && boxes.value[index + by]) moveBox(index, index + by);
}

/** @param {KeyboardEvent} event */
function takeKey(event) {
  const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  const next = (selection.value[0] ?? boxes.value.length) + (by ?? 0);
  if (by && event.altKey) moveChosen(by);
  else if (by) boxes.value[next] && select([next]);
  else if (["Delete", "Backspace"].includes(event.key)) removeBoxes(selection.value);
  else if (event.key === "d" && (event.ctrlKey || event.metaKey)) duplicateBoxes(selection.value);
  else return;
  event.preventDefault();
}

/** @param {{ box: WrittenBox, index: number }} props */
function Layer({ box, index }) {
  const title = titleOf(box);
  const [isHidden, isLocked] = [hidden, locked].map(({ value }) => value.includes(index));
  const faults = faultsOf(index);
  const tone = faults.some(({ severity }) => severity === "error") ? "error" : "warning";
  /** @param {MouseEvent} event */
  const choose = ({ shiftKey, ctrlKey, metaKey }) =>
    select(shiftKey || ctrlKey || metaKey ? toggled(selection.value, index) : [index]);
  const icon = box.shape ? textOf(box.shape) : (kindOf(box) ?? "text");
  return html`<button type="button" class="layer-name of-${icon}" draggable aria-pressed=${selection.value.includes(index)} onClick=${choose}>
      <span>${title}</span>
      ${faults.length > 0 && html`<b class=${tone} role="img" aria-label="has a fault" title=${faults[0].message}>!</b>`}
    </button>
    <${IconButton} icon=${isLocked ? "layer-locked" : "layer-free"} label="Lock ${title}" aria-pressed=${isLocked}
      title="Lock it, so that it cannot be dragged" onClick=${() => (locked.value = toggled(locked.value, index))} />
    <${IconButton} icon=${isHidden ? "layer-hidden" : "layer-seen"} label="Hide ${title}" aria-pressed=${isHidden}
      title="Hide it while you design. It still prints." onClick=${() => (hidden.value = toggled(hidden.value, index))} />`;
}

export function Layers() {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const [drag, setDrag] = useState(/** @type {{ from: number, to: number } | null} */ (null));
  const [chosen, last] = [selection.value, boxes.value.length - 1];
  useEffect(() => {
    const row = list.current?.querySelector(".layer-name[aria-pressed=true]");
    row?.scrollIntoView({ block: "nearest" });
    if (row instanceof HTMLElement && document.activeElement?.matches(".layer-name")) row.focus();
  }, [chosen.join()]);
  /**
   * @param {WrittenBox} box
   * @param {number} index
   */
  function row(box, index) {
    /** @param {DragEvent} event */
    function over(event) {
      if (!drag) return;
      event.preventDefault();
      if (drag.to !== index) setDrag({ ...drag, to: index });
    }
    const mark = drag?.to === index && Math.sign(index - drag.from);
    return html`<li key=${index} class=${mark ? (mark > 0 ? "goes-above" : "goes-below") : ""}
      onDragStart=${() => setDrag({ from: index, to: index })} onDragEnd=${() => setDrag(null)}
      onDragEnter=${over} onDragOver=${over} onDrop=${() => drag && moveBox(drag.from, index)}>
      <${Layer} box=${box} index=${index} />
    </li>`;
  }
  return html`<section id="layers" aria-label="Layers">
    <header>
      <h3>Layers</h3>
      <${IconButton} icon="up" label="Bring forward" aria-disabled=${chosen.length !== 1 || chosen[0] === last} onClick=${() => moveChosen(1)} />
      <${IconButton} icon="down" label="Send backward" aria-disabled=${chosen.length !== 1 || !chosen[0]} onClick=${() => moveChosen(-1)} />
      <${IconButton} icon="copy" label="Duplicate" aria-disabled=${!chosen.length} onClick=${() => duplicateBoxes(chosen)} />
      <${IconButton} icon="delete" label="Delete" aria-disabled=${!chosen.length} onClick=${() => removeBoxes(chosen)} />
    </header>
    <ul ref=${list} onKeyDown=${takeKey}>${boxes.value.map(row).reverse()}</ul>
    ${last < 0 && html`<p class="aside">Drag a field onto the card, or click it.</p>`}
  </section>`;
}
