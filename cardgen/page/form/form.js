// The open form: its fields, each with its faults, and a line that explains the one in focus.

import { changes, draft, form, outline } from "../edit/session.js";
import { Fault } from "../shell/faults.js";
import { html, signal, targetOf, useRef } from "../ui.js";
import { Binding, placeOf } from "./binding.js";
import { guardSecondClick } from "./buttons.js";
import { Dial } from "./dial.js";
import { placedFaults } from "./faults.js";
import { Fields, Folded } from "./fields.js";
import { useKeptFocus } from "./focus.js";
import { partsOf } from "./layout.js";
import { useDroppedPictures } from "./pictures.js";

const about = signal({ place: "", text: "" });

/** @param {{ place: string }} props */
const HelpLine = ({ place }) =>
  html`<p id="about" aria-hidden="true">${(about.value.place === place && about.value.text) || null}</p>`;

/** @param {{ part: import("./layout.js").Part, root: Binding }} props */
function Part({ part: { title, fields, look }, root }) {
  if (look === "folded")
    return html`<section><${Folded} title=${title} fields=${fields} binding=${root} /></section>`;
  return html`<section class=${look === "headed" ? look : undefined}>
    ${title && html`<h3>${title}</h3>`}
    ${look === "dial" ? html`<${Dial} fields=${fields} root=${root} />` : html`<${Fields} fields=${fields} binding=${root} />`}
  </section>`;
}

/**
 * A stray that is emptied keeps its box while it has the focus, so that it can be typed over.
 * @param {Field[]} fields
 * @param {FormValues} values
 * @returns {Field[]}
 */
function straysOf(fields, values) {
  const focused = document.activeElement?.closest(".is-stray:has(input:focus)");
  const names = new Set([...Object.keys(values), focused?.getAttribute("data-path") ?? ""]);
  return [...names]
    .filter((name) => name && !fields.some((field) => field.name === name))
    .sort()
    .map((name) => ({ name, type: "stray" }));
}

export function Form() {
  const node = useRef(/** @type {HTMLFormElement | null} */ (null));
  const noteFocus = useKeptFocus(node);
  useDroppedPictures();
  const open = form.value;
  if (!open) return null;
  const { set, at, fields, values } = open;
  const parts = partsOf(at, fields, straysOf(fields, values));
  const typed = draft.value?.faults ?? [];
  // While an entry is being typed, its draft knows better than the file.
  const isAhead = at.part === "entry" && changes.value;
  const saved = ((!isAhead && outline.value?.faults) || []).filter(
    (fault) => fault.at && placeOf({ set, at: fault.at }) === placeOf(open),
  );
  const shown = parts.flatMap((part) => part.fields);
  const faults = placedFaults(shown, values, typed, saved);
  const root = new Binding({ set, at, values, faults, given: draft.value?.given ?? {} });
  // The entries of one section share their fields, and so their explanations.
  const place = [set, at.part, at.name].join("/");
  /** @param {FocusEvent} event */
  function follow(event) {
    noteFocus(event);
    const text = targetOf(event).closest("[data-about]")?.getAttribute("data-about") ?? "";
    about.value = { place, text };
  }
  return html`<form id="form" ref=${node} tabindex="-1" autocomplete="off" novalidate aria-label="Fields"
      onSubmit=${(/** @type {Event} */ event) => event.preventDefault()} onFocusIn=${follow}
      onMouseDownCapture=${guardSecondClick} onClickCapture=${guardSecondClick}>
      <div id="loose" class="faults">${root.faults.map((fault) => html`<${Fault} fault=${fault} brief=${typed.includes(fault)} />`)}</div>
      <fieldset disabled=${Boolean(open.read_only)}>
        ${parts.map((part) => html`<${Part} key=${part.key} part=${part} root=${root} />`)}
      </fieldset>
    </form>
    <${HelpLine} place=${place} />`;
}
