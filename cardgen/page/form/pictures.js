// A picture field: drop, paste or choose a file, or pick from the stock art.

import { CutoutTools, offerCutout } from "../cutouts/tools.js";
import { form } from "../edit/session.js";
import { isMapOpen } from "../maps/state.js";
import { complain, Dialog } from "../shell/notices.js";
import { about, keyed, upload } from "../shell/server.js";
import { html, messageOf, targetOf, useEffect, useRef, useState } from "../ui.js";
import { Binding, textOf } from "./binding.js";
import { Button } from "./buttons.js";
import { Emoji } from "./emoji.js";
import { bound } from "./inputs.js";
import { StockArt } from "./stock.js";
import { TextBox } from "./text_box.js";

const MOST_BYTES = 64 * 2 ** 20;
/** These fields are places in a picture, so they mean nothing in the next one. */
const PLACES_IN = new Map([
  ["art", ["focus", "zoom", "target_point"]],
  ["hit_zone", ["target_point"]],
]);
/** @type {WeakMap<Element, (file: File) => void>} */
const takers = new WeakMap();

/**
 * @param {Binding} binding
 * @param {string} picture
 */
function replace(binding, picture) {
  const values = form.peek()?.values ?? {};
  if (picture === textOf(binding.value)) return;
  for (const name of PLACES_IN.get(binding.key) ?? []) {
    const isOfAnother = name === "target_point" && binding.key === "art" && values.hit_zone;
    if (values[name] && !isOfAnother) new Binding(binding.shown, [name]).set("");
  }
  binding.set(picture);
}

/** @param {import("./inputs.js").ControlProps} props */
export function Picture(props) {
  const { binding } = props;
  const { set, at } = binding.shown;
  const chooser = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [isPicking, setPicking] = useState(false);
  const [missing, setMissing] = useState("");
  /** @param {File | undefined} file */
  async function take(file) {
    if (!file) return;
    try {
      if (file.size > MOST_BYTES) throw new Error(`${file.name} is larger than the limit of 64 MB`);
      const { path } = await upload({ set, at }, file);
      if (binding.isOpen) {
        replace(binding, path);
        if (!isMapOpen.peek()) offerCutout(binding, path);
      } else complain(`The picture is stored as ${path}, but you had left its form.`);
    } catch (failure) {
      complain(messageOf(failure));
    }
    if (chooser.current) chooser.current.value = "";
  }
  /** @param {string} emoji */
  function takeStock(emoji) {
    setPicking(false);
    replace(binding, emoji);
  }
  const art = textOf(binding.value || binding.given);
  const address = art && keyed(`/edit/picture?${about({ set, at }, { art })}`);
  return html`<div class="picture" ref=${(/** @type {Element | null} */ node) => node && takers.set(node, take)}>
    <span class="sample">
      ${
        address && address !== missing
          ? html`<img alt="" draggable=${false} src=${address} onError=${() => setMissing(address)} />`
          : "Drop or paste a picture"
      }
    </span>
    <span class="art-name">
      <${TextBox} ...${bound(props)} />
      ${textOf(binding.value).includes("\u200d") && html`<${Emoji} text=${art} />`}
    </span>
    <div class="line">
      <${Button} look="plain" onPress=${() => chooser.current?.click()}>Choose a file…<//>
      <${Button} look="plain" onPress=${() => setPicking(true)}>Stock art…<//>
    </div>
    ${!isMapOpen.value && html`<${CutoutTools} binding=${binding} art=${art} />`}
    <input type="file" accept="image/*,.heic" hidden ref=${chooser} onChange=${() => take(chooser.current?.files?.[0])} />
    ${isPicking && html`<${Dialog} title="Stock art" onClose=${() => setPicking(false)}><${StockArt} take=${takeStock} /><//>`}
  </div>`;
}

/**
 * A file goes to the picture field that it lands on or that has the focus, and else to the art.
 * @param {Event} event
 * @param {File | undefined} file
 */
function takeFile(event, file) {
  if (!file) return;
  event.preventDefault();
  if (document.querySelector("dialog[open]")) return;
  const isEntry = form.peek()?.at.part === "entry";
  const art = isEntry ? document.querySelector("#form [data-path=art] .picture") : null;
  const target = targetOf(event).closest(".is-picture")?.querySelector(".picture") ?? art;
  if (form.peek()?.read_only) complain("This form is read-only, so it takes no picture.");
  else if (target) takers.get(target)?.(file);
  else complain("Open an entry to give it this picture, or drop it on a picture’s own box.");
}

export function useDroppedPictures() {
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener("drop", (event) => takeFile(event, event.dataTransfer?.files[0]), options);
    addEventListener(
      "paste",
      (event) => {
        // A spreadsheet's cell is copied both as text and as a picture.
        const isText =
          event.clipboardData?.types.includes("text/plain") &&
          targetOf(event).matches(":is(input, textarea):not(.picture *)");
        if (!isText) takeFile(event, event.clipboardData?.files[0]);
      },
      options,
    );
    return () => listening.abort();
  }, []);
}
