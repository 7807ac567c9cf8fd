// The Edit view: the list of entries, the form and the piece.

import { Form } from "../form/form.js";
import { MapFaults, MapPrint, Painter } from "../maps/painter.js";
import { isMapOpen } from "../maps/state.js";
import { PiecePane } from "../piece/piece.js";
import { computed, html, useEffect, useLayoutEffect } from "../ui.js";
import { Additions } from "./adding.js";
import { Header } from "./header.js";
import { browsing, List } from "./list.js";
import { Welcome } from "./new_set.js";
import { form, isLayoutOpen, outline, project } from "./opened.js";
import { LooseFaults, Notices } from "./trouble.js";

// The frame reads only these, so typing does not draw it again.
const formId = computed(() => form.value?.id);
const hasSet = computed(() => Boolean(outline.value));
const additionsGo = computed(() => {
  if (form.value?.at.part !== "set" || form.value.read_only) return null;
  return outline.value?.sections?.some(({ entries }) => entries.length) ? "below" : "above";
});

export function EditView() {
  useLayoutEffect(() => scrollTo(0, 0), [formId.value]);
  useEffect(() => {
    // The control that had the focus may be one that the new form lacks.
    if (hasSet.value && document.activeElement === document.body)
      document.querySelector("main")?.focus({ preventScroll: true });
  }, [formId.value]);
  if (!hasSet.value)
    return html`<div id="edit" class="no-set"><main id="sheet" tabindex="-1">${project.value?.sets.length === 0 && html`<${Welcome} />`}</main></div>`;
  if (isLayoutOpen.value)
    return html`<div id="edit" class="no-set"><main id="sheet" tabindex="-1"><${Notices} /></main></div>`;
  return html`<div id="edit" class=${isMapOpen.value ? "has-map" : formId.value ? "" : "no-form"}>
    <${List} />
    ${browsing.value && html`<div class="shade" onClick=${() => (browsing.value = false)} />`}
    ${isMapOpen.value && html`<${Painter} key=${formId.value} />`}
    <main id="sheet" tabindex="-1">
      <${Notices} />
      <${Header} />
      ${isMapOpen.value && html`<${MapPrint} key="print ${formId.value}" /><${MapFaults} />`}
      <${LooseFaults} />
      ${additionsGo.value === "above" && html`<${Additions} />`}
      ${formId.value && html`<${Form} />`}
      ${additionsGo.value === "below" && html`<${Additions} />`}
    </main>
    ${formId.value && !isMapOpen.value && html`<${PiecePane} />`}
  </div>`;
}
