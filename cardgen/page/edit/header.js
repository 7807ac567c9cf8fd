// Above the form: what it edits, and what can be done with that as a whole.

import { deleteEntry, deleteKind, deleteSet } from "../changes/delete.js";
import { editTable } from "../changes/import.js";
import { renameKind } from "../changes/rename.js";
import { go, sameAt } from "../shell/state.js";
import { capital, computed, html, IconButton, present } from "../ui.js";
import { moveBy } from "./acting.js";
import { chooseExample, duplicate } from "./adding.js";
import { browsing } from "./list.js";
import { form, outline } from "./opened.js";

const section = computed(() => {
  const name = form.value?.at.name;
  return outline.value?.sections?.find((each) => name && [each.name, each.kind].includes(name));
});

export const title = computed(() => {
  if (!form.value) return outline.value?.file ?? "";
  const { at, values } = form.value;
  const words = capital(at.name ?? "");
  if (at.part === "set") return outline.value?.title ?? "";
  if (at.part === "kind") return `The kind “${words}”`;
  if (at.part !== "entry") return `All ${words.toLowerCase()}`;
  return typeof values.name === "string"
    ? values.name
    : section.value?.entries[at.index ?? 0] || "No name";
});

/**
 * The second click of a double click would reach the entry that took the first one's place.
 * @param {() => unknown} run
 */
const once = (run) => (/** @type {MouseEvent} */ event) => event.detail < 2 && run();

function Actions() {
  const { at, read_only } = present(form.value);
  const { part, name = "", index = 0 } = at;
  if (read_only || !["entry", "kind", "set"].includes(part)) return null;
  const isLast = index + 1 === section.value?.entries.length;
  return html`<div id="actions" role="group" aria-label="Arrange">
    ${
      part === "entry" &&
      html`
      <${IconButton} icon="up" label="Move up" aria-disabled=${!index} onClick=${() => moveBy(-1)} />
      <${IconButton} icon="down" label="Move down" aria-disabled=${isLast} onClick=${() => moveBy(1)} />
      <${IconButton} icon="copy" label="Duplicate" onClick=${duplicate} />`
    }
    ${part === "kind" && html`<button type="button" class="quiet" onClick=${once(() => renameKind(name))}>Rename…</button>`}
    <${IconButton} id="delete" icon="delete" label=${part === "set" ? "Delete the set" : "Delete"}
      onClick=${once(() => (part === "set" ? deleteSet() : part === "kind" ? deleteKind(name) : deleteEntry()))} />
  </div>`;
}

/** @param {{ section: Section, at: FormAddress }} props */
function Tabs({ section: { name, kind, is_declared, file }, at }) {
  /**
   * @param {string} text
   * @param {FormAddress} to
   */
  const tab = (text, to) =>
    html`<button type="button" class="plain" aria-current=${sameAt(to, at) ? "true" : null} onClick=${() => go({ at: to })}>${text}</button>`;
  return html`<div id="tabs" class="line">
    ${tab("Defaults", { part: "defaults", name })}
    ${tab("Your fields and checks", kind ? { part: "kind", name: kind } : { part: "extend", name })}
    ${!is_declared && html`<button type="button" class="quiet" onClick=${() => chooseExample(name)}>Add a bundled one…</button>`}
    ${file && html`<button type="button" class="quiet" onClick=${() => editTable(name)}>Columns…</button>`}
  </div>`;
}

export function Header() {
  const { at, place } = form.value ?? {};
  /** @type {Record<string, string | undefined>} */
  const whats = {
    set: outline.value?.game_title,
    entry: `${capital(at?.name ?? "")}, ${(at?.index ?? 0) + 1} of ${section.value?.entries.length ?? 0}`,
    defaults: "For each entry that leaves a field out",
  };
  return html`<header id="head">
    <button id="browse" class="plain" type="button" aria-expanded=${browsing.value} aria-controls="outline" onClick=${browse}>Entries</button>
    <div class="naming">
      <h2 id="title">${title.value}</h2>
      <p id="place">${at ? [whats[at.part], place].filter(Boolean).join(" · ") : "Mend this in a text editor, and the page will follow."}</p>
    </div>
    ${at && html`<${Actions} />`}
  </header>
  ${at && at.part !== "entry" && section.value && html`<${Tabs} section=${section.value} at=${at} />`}`;
}

function browse() {
  browsing.value = !browsing.value;
  requestAnimationFrame(() =>
    /** @type {HTMLElement | null} */ (
      document.querySelector("#outline .item[aria-current]")
    )?.focus(),
  );
}
