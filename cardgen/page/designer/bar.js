// Above the stage: which cards are being designed, which side, and which entry is shown.

import { outline, project } from "../edit/opened.js";
import { complain, toast } from "../shell/notices.js";
import { ask } from "../shell/server.js";
import { go } from "../shell/state.js";
import { capital, html, IconButton, messageOf, useState } from "../ui.js";
import { shownLayout, shownSide } from "./following.js";
import { entry, isBeginning, section, sections, side } from "./state.js";

/** @param {number} index */
const showEntry = (index) => go({ entry: index ? String(index + 1) : "" }, { replace: true });

/** @param {number} by */
export function stepEntry(by) {
  const count = section.value?.entries.length;
  if (count) showEntry((entry.value + by + count) % count);
}

/** @param {{ label: string, value: string, options: string[][], take: (value: string) => void }} props */
const Select = ({ label, value, options, take }) =>
  html`<select aria-label=${label} title=${label} value=${value} onChange=${(/** @type {{ target: HTMLSelectElement }} */ { target }) => take(target.value)}>
    ${options.map(([each, text]) => html`<option key=${each} value=${each}>${text}</option>`)}
  </select>`;

function Entries() {
  const names = section.value?.entries ?? [];
  return html`<div id="design-entries" role="group" aria-label="The entry that is shown">
    <${IconButton} icon="previous" label="Previous entry" onClick=${() => stepEntry(-1)} />
    <${Select} label="Entry" value=${String(entry.value)} take=${(/** @type {string} */ index) => showEntry(Number(index))}
      options=${names.map((name, index) => [String(index), name || "No name"])} />
    <${IconButton} icon="next" label="Next entry" onClick=${() => stepEntry(1)} />
    <span class="aside">${entry.value + 1} of ${names.length}</span>
  </div>`;
}

function Tightest() {
  const [isLooking, setLooking] = useState(false);
  async function look() {
    setLooking(true);
    try {
      const { index, size } = await ask("design_tightest", { ...shownSide(), ...shownLayout() });
      if (index === null) toast("Every entry’s text fits at its full size.");
      else {
        showEntry(index);
        const how = size ? `is the tightest, at ${Number(size.toFixed(1))} pt` : "does not fit";
        toast(`The text of ${section.value?.entries[index]} ${how}.`);
      }
    } catch (failure) {
      complain(messageOf(failure));
    }
    setLooking(false);
  }
  return html`<button type="button" class="quiet" aria-disabled=${isLooking} onClick=${() => isLooking || look()}
    title="Show the entry whose text has the least room">Tightest text</button>`;
}

/** @param {{ hasLayout: boolean }} props */
export function Bar({ hasLayout }) {
  const sets = project.value?.sets ?? [];
  if (!outline.value) return null;
  return html`<div id="design-bar">
    ${
      sets.length > 1 &&
      html`<${Select} label="Set" value=${outline.value.name} options=${sets.map((name) => [name, name])}
        take=${(/** @type {string} */ set) => go({ set, section: "", entry: "" })} />`
    }
    ${
      section.value &&
      html`<${Select} label="Section" value=${section.value.name} options=${sections.value.map(({ name }) => [name, capital(name)])}
        take=${(/** @type {string} */ name) => go({ section: name, entry: "" })} />
      <div class="segments" role="radiogroup" aria-label="Side">
        ${["front", "back"].map(
          (each) => html`<label><input type="radio" name="face" checked=${side.value === each}
            onChange=${() => go({ face: each === "back" ? each : "" })} /><span>${capital(each)}</span></label>`,
        )}
      </div>
      <span class="gap" />
      <${Entries} />`
    }
    ${
      hasLayout &&
      html`<${Tightest} /><span class="gap" />
      <button type="button" class="quiet" onClick=${() => (isBeginning.value = true)}>Start again…</button>`
    }
  </div>`;
}
