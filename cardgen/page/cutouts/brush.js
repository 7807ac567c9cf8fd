// The dialog in which a cut-out is touched up, or a part of a hit zone is greyed.

import { complain, confirm, Dialog, showDialog } from "../shell/notices.js";
import { keyed, send } from "../shell/server.js";
import { capital, html, IconButton, messageOf, useEffect, useRef, useState } from "../ui.js";
import { Easel } from "./easel.js";
import { Painting } from "./painting.js";

/**
 * A `new` hit zone starts as the picture's shape, and an `own` one as the picture itself.
 * @typedef {{ picture: NamedPicture, hasPhoto?: boolean, zone?: "new" | "own" }} Work
 */

const HELP = {
  zone: "Paint the parts that cannot be hit, such as a weapon or wings.",
  photo: "Erase what is left of the ground, or restore a part from the faint photo.",
  alone: "Its photo is not beside this picture, so Restore brings back only what you erase here.",
};

/**
 * Resolves to the new picture's path, if one is saved.
 * @param {Work} work
 * @returns {Promise<string | undefined>}
 */
export const paint = (work) => showDialog((close) => html`<${Brush} ...${work} close=${close} />`);

/**
 * @param {NamedPicture} picture
 * @param {string} layer
 */
const addressOf = (picture, layer) =>
  `/edit/layer?${new URLSearchParams({ about: JSON.stringify({ ...picture, layer }) })}`;

/** @param {string} address */
async function loaded(address) {
  const image = Object.assign(new Image(), { src: keyed(address) });
  await image.decode();
  return image;
}

/** @param {Work & { close: (path?: string) => void }} props */
function Brush({ picture, hasPhoto, zone, close }) {
  const tools = zone ? ["grey", "red", "move"] : ["erase", "restore", "move"];
  const node = useRef(/** @type {HTMLElement | null} */ (null));
  const [painting, setPainting] = useState(/** @type {Painting | null} */ (null));
  const [tool, setTool] = useState(tools[0]);
  const [size, setSize] = useState(28);
  const [isSaving, setSaving] = useState(false);
  const [, redraw] = useState({});
  const photo = hasPhoto ? addressOf(picture, "photo") : undefined;

  useEffect(() => {
    const start = loaded(addressOf(picture, zone === "new" ? "hit-zone" : "picture"));
    Promise.all([start, photo ? loaded(photo) : start]).then(
      (images) => setPainting(new Painting(...images)),
      () => {
        close();
        complain(`The brush cannot open ${picture.art}. It works on a picture such as a PNG.`);
      },
    );
  }, []);

  /** @param {"undo" | "redo"} way */
  function step(way) {
    painting?.[way]();
    redraw({});
  }

  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
      event.preventDefault();
      event.stopPropagation();
      step(key === "y" || event.shiftKey ? "redo" : "undo");
    };
    node.current?.closest("dialog")?.addEventListener("keydown", onKey, options);
    addEventListener(
      "beforeunload",
      (event) => painting?.strokes.length && event.preventDefault(),
      options,
    );
    return () => listening.abort();
  }, [painting]);

  async function leave() {
    if (!painting?.strokes.length) return close();
    const dialog = node.current?.closest("dialog");
    if (!dialog?.open) dialog?.showModal(); // Escape has closed it already
    const text = "What you have painted is not saved.";
    if (await confirm({ title: "Discard your strokes?", text, yes: "Discard" })) close();
  }

  async function save() {
    if (isSaving || !painting?.strokes.length) return;
    setSaving(true);
    try {
      const address = addressOf(picture, zone ? "hit-zone" : "picture");
      close((await (await send(address, await painting.png())).json()).path);
    } catch (failure) {
      complain(messageOf(failure));
      setSaving(false);
    }
  }

  const isUntouched = !painting?.strokes.length;
  return html`<${Dialog} class="brush" title=${zone ? "Grey the hit zone" : "Touch up the cut-out"} onClose=${leave}>
    <div class="line" ref=${node}>
      <div class="segments" role="radiogroup" aria-label="Tool">${tools.map(
        (each) =>
          html`<label><input type="radio" name="brush-tool" checked=${each === tool} onChange=${() => setTool(each)} /><span>${capital(each)}</span></label>`,
      )}</div>
      <${IconButton} icon="undo" label="Undo the stroke" aria-disabled=${isUntouched} onClick=${() => step("undo")} />
      <${IconButton} icon="redo" label="Redo the stroke" aria-disabled=${!painting?.undone.length} onClick=${() => step("redo")} />
      <label class="line brush-size">Size<input type="range" min="4" max="120" value=${size}
        onInput=${(/** @type {{ currentTarget: HTMLInputElement }} */ event) => setSize(event.currentTarget.valueAsNumber)} /></label>
    </div>
    ${
      painting
        ? html`<${Easel} painting=${painting} ghost=${photo && keyed(photo)} tool=${tool} size=${size} onPaint=${() => redraw({})} />`
        : html`<div class="easel-frame"><p class="aside">Opening the picture…</p></div>`
    }
    <div class="line">
      <button type="button" class="primary" aria-disabled=${isUntouched || isSaving} onClick=${save}>${isSaving ? "Saving…" : "Save as a new picture"}</button>
      <button type="button" class="plain" onClick=${leave}>Cancel</button>
      <p class="aside">${HELP[zone ? "zone" : hasPhoto ? "photo" : "alone"]}</p>
    </div>
  <//>`;
}
