// The name of a field or a formula that the set declares. Entries and formulas go by that name.

import { renameField } from "../changes/rename.js";
import { html, useRef, useState } from "../ui.js";
import { textOf } from "./binding.js";
import { TextBox } from "./text_box.js";

/**
 * A new name is saved as it is typed. One that is in use is renamed in one step, when it is whole.
 * @param {import("./inputs.js").ControlProps} props
 */
export function DeclaredName({ binding, marks }) {
  const name = textOf(binding.value);
  const isNew = useRef(false);
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const isAsking = useRef(false);
  async function rename() {
    if (typed === null || isAsking.current) return;
    isAsking.current = true;
    try {
      if (typed.trim() && typed.trim() !== name)
        await renameField(String(binding.path[0]), name, typed.trim());
    } finally {
      isAsking.current = false;
      setTyped(null);
    }
  }
  /** @param {string} text */
  function type(text) {
    isNew.current ||= !name;
    if (isNew.current) binding.set(text);
    else setTyped(text);
  }
  function leave() {
    isNew.current = false;
    rename();
  }
  /** @param {KeyboardEvent} event */
  function takeKey({ key }) {
    if (key === "Enter") rename();
    if (key === "Escape") setTyped(null);
  }
  return html`<${TextBox} ...${marks} value=${typed ?? name} onText=${type} onBlur=${leave} onKeyDown=${takeKey} />
    ${typed !== null && typed !== name && html`<span class="aside">Press Enter to rename it everywhere.</span>`}`;
}
