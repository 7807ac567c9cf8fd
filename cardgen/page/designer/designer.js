// The Design view: the palette and the layers, the stage, and the panel of the chosen box.

import { outline, project } from "../edit/opened.js";
import { Notices } from "../edit/trouble.js";
import { Faults } from "../shell/faults.js";
import { go } from "../shell/state.js";
import { computed, html } from "../ui.js";
import { Bar } from "./bar.js";
import { Beginning } from "./beginning.js";
import { failure, useFollowing } from "./following.js";
import { Layers } from "./layers.js";
import { Palette } from "./palette.js";
import { Panel } from "./panel.js";
import { Stage } from "./stage.js";
import { layout, offers, section } from "./state.js";

// The frame reads only these, so a drag does not draw it again.
const hasLayout = computed(() => Boolean(layout.value));
const hasEntries = computed(() => Boolean(section.value));

const Failure = () =>
  html`<p id="design-note" role="status">${failure.value.replaceAll("`", "") || null}</p>`;

function NothingToDesign() {
  if (!outline.value && project.value?.sets.length !== 0) return null;
  const isUnread = outline.value && !outline.value.sections;
  return html`<main id="beginning" tabindex="-1">
    <h2>${isUnread ? "This set cannot be read" : "There is nothing to design yet"}</h2>
    ${isUnread ? html`<${Faults} faults=${outline.value?.faults} />` : html`<p>A design shows your own cards or tokens, so add one first.</p>`}
    <div class="line"><button type="button" class="primary" onClick=${() => go({ view: "edit" })}>Go to Edit</button></div>
  </main>`;
}

function Work() {
  if (!hasEntries.value) return html`<${NothingToDesign} />`;
  if (!hasLayout.value) return offers.value && html`<${Beginning} />`;
  return html`<div id="design-tools"><${Palette} /><${Layers} /></div>
    <main id="design-stage" tabindex="-1"><${Stage} /><${Failure} /></main>
    <${Panel} />`;
}

export function DesignView() {
  useFollowing();
  return html`<div id="design">
    <${Bar} hasLayout=${hasLayout.value} />
    <${Notices} />
    <${Work} />
  </div>`;
}
