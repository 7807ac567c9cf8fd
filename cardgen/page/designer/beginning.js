// The ways to begin a layout: from a frame, from nothing, or from one of the starts.

import { act } from "../edit/acting.js";
import { outline } from "../edit/opened.js";
import { complain, toast } from "../shell/notices.js";
import { ask, upload } from "../shell/server.js";
import { capital, html, messageOf, present, useEffect, useRef, useState } from "../ui.js";
import { Face } from "../views/face.js";
import { shownSide } from "./following.js";
import { isBeginning, offers, section, side } from "./state.js";

const [WIDEST, TALLEST] = [140, 170]; // points, as shown

/** @param {{ start?: string, frame?: string }} from */
export async function begin(from) {
  const answer = await act("design_begin", { ...shownSide(), ...from });
  if (!answer) return;
  offers.value &&= { ...offers.value, [side.value]: answer.at.name };
  isBeginning.value = false;
}

/** @param {string | null} name One of the set's layouts, or null for cardgen's own design. */
async function use(name) {
  if (!(await act("design_use", { ...shownSide(), name }))) return;
  offers.value &&= { ...offers.value, [side.value]: name };
  isBeginning.value = false;
  if (!name) toast("This is cardgen’s own design again. Your layout stays in your file.");
}

function OtherLayouts() {
  const names = offers.value?.layouts.filter((name) => name !== offers.value?.[side.value]) ?? [];
  if (!names.length) return null;
  return html`<h3>Or use another of your layouts</h3>
    <div class="line">${names.map((name) => html`<button key=${name} type="button" class="plain" onClick=${() => use(name)}>${capital(name)}</button>`)}</div>`;
}

/** @param {File | undefined} file */
export async function beginWithFrame(file) {
  if (!file) return;
  try {
    const { path } = await upload({ set: present(outline.value).name, at: { part: "set" } }, file);
    await begin({ frame: path });
  } catch (failure) {
    complain(messageOf(failure));
  }
}

/** @param {{ start: DesignStart }} props */
function Start({ start: { name, title, about, piece, face } }) {
  const scale = piece && Math.min(WIDEST / piece.shape.width, TALLEST / piece.shape.height);
  return html`<button type="button" class="design-start" data-start=${name} onClick=${() => begin({ start: name })}>
    <span class="sample-card" aria-hidden="true">${piece && face && html`<${Face} piece=${piece} id=${face} scale=${scale} />`}</span>
    <strong>${title}</strong>
    <span class="aside">${about}</span>
  </button>`;
}

function Starts() {
  const [starts, setStarts] = useState(/** @type {DesignStart[] | string} */ ("Drawing…"));
  const asked = shownSide();
  useEffect(() => {
    let isWanted = true;
    ask("design_starts", asked)
      .then((answer) => answer.starts, messageOf)
      .then((answer) => isWanted && setStarts(answer));
    return () => {
      isWanted = false;
    };
  }, [JSON.stringify(asked)]);
  if (typeof starts === "string") return html`<p class="aside" role="status">${starts}</p>`;
  return html`<div id="design-starts">${starts.map((start) => html`<${Start} key=${start.name} start=${start} />`)}</div>`;
}

export function Beginning() {
  const chooser = useRef(/** @type {HTMLInputElement | null} */ (null));
  const used = offers.value?.[side.value];
  const isOwn = used && offers.value?.layouts.includes(used);
  return html`<main id="beginning" tabindex="-1">
    <h2>Design the ${side.value} of your ${section.value?.name.replaceAll("_", " ")}</h2>
    ${
      used &&
      html`<div class="line">
        <p>They now use the layout “${used}”${isOwn ? ", which stays in your file if you start again" : ""}.</p>
        ${
          isOwn
            ? html`<button type="button" class="plain" onClick=${() => (isBeginning.value = false)}>Go back to it</button>`
            : html`<button type="button" class="primary" onClick=${() => begin({ start: used })}>Change a copy of it</button>`
        }
        <button type="button" class="plain" onClick=${() => use(null)}>Use cardgen’s own design</button>
      </div>`
    }
    <div class="frame-drop">
      <p><strong>Drop a picture of your frame here.</strong><br /><span class="aside">Then drag the name, the art and the numbers to their places on it.</span></p>
      <button type="button" class=${used ? "plain" : "primary"} onClick=${() => chooser.current?.click()}>Choose a frame…</button>
      <button type="button" class="plain" onClick=${() => begin({})}>Begin with a blank card</button>
      <input id="frame-file" type="file" accept="image/*,.heic" hidden ref=${chooser} onChange=${() => beginWithFrame(chooser.current?.files?.[0])} />
    </div>
    <${OtherLayouts} />
    <h3>Or change one of these</h3>
    <${Starts} />
  </main>`;
}
