// A picture field: drop, paste or choose a file, or pick from the stock art.

import { make, messageOf, present, targetOf } from "../dom.js";
import { following } from "./bindings.js";
import { put, textInput, textOf } from "./inputs.js";
import { button, dialog, toast } from "./notices.js";
import { pictureAddress, upload } from "./server.js";
import { state } from "./state.js";

/** @import { Binding } from "./bindings.js" */

const MOST_BYTES = 64 * 2 ** 20;
const MOST_SHOWN = 240;
/** @type {WeakMap<Element, (file: File) => void>} */
const takers = new WeakMap(); // what each picture field does with a file
/** @type {[emoji: string, name: string, file: string][]} */
let stock = [];

/**
 * @param {Field} field
 * @param {Binding} binding
 */
export function picture(field, binding) {
  const input = textInput(field, binding);
  const chooser = make("input", {
    type: "file",
    accept: "image/*,.heic",
    hidden: true,
    onchange: () => take(present(chooser.files)[0]),
  });
  /** @param {File} file */
  async function take(file) {
    try {
      if (file.size > MOST_BYTES) throw new Error(`${file.name} is larger than the limit of 64 MB`);
      const { path } = await upload(binding.form, file);
      if (binding.form === state.form) put(input, path);
      else toast(`The picture is stored as ${path}, but you had left its form.`, "error");
    } catch (failure) {
      toast(messageOf(failure), "error");
    }
    chooser.value = "";
  }
  const ways = [
    button("plain", "Choose a file…", () => chooser.click()),
    button("plain", "Stock art…", () => pickStock((emoji) => put(input, emoji))),
  ];
  const node = make(
    "div",
    { className: "picture" },
    make(
      "span",
      { className: "thumb" },
      shownPicture(() => addressOf(binding)),
    ),
    input,
    make("div", { className: "line" }, ...ways),
    chooser,
  );
  takers.set(node, take);
  return node;
}

/** @param {Binding} binding */
export function addressOf(binding) {
  const art = textOf(binding.value ?? binding.given);
  return art && pictureAddress(binding.form, art);
}

/**
 * It is hidden while there is no address.
 * @param {() => string | undefined} findAddress
 */
export function shownPicture(findAddress) {
  /** @type {HTMLImageElement} */
  const image = make("img", {
    alt: "",
    hidden: true,
    draggable: false,
    onload: () => (image.hidden = false),
    onerror: () => (image.hidden = true),
  });
  /** @type {string | undefined} */
  let shown;
  return following(image, () => {
    const address = findAddress();
    if (address === shown) return;
    shown = address;
    if (address) image.src = address;
    else image.hidden = true;
  });
}

/**
 * A file goes to the picture field that it lands on or that has the focus, and else to the first.
 * @param {Event} event
 * @param {FileList | undefined} files
 */
export function takeFile(event, files) {
  if (!files?.length) return;
  event.preventDefault();
  const target = targetOf(event).closest(".picture") ?? document.querySelector("#form .picture");
  if (!target || state.form?.read_only) toast("This form takes no picture.", "error");
  else takers.get(target)?.(files[0]);
}

/** @param {(emoji: string) => void} take */
async function pickStock(take) {
  const grid = make("div", { className: "stock" });
  const search = make("input", {
    type: "search",
    placeholder: "dragon, sword, castle…",
    ariaLabel: "Search the stock art",
    oninput: fill,
  });
  const count = make("p", { className: "aside", role: "status" });
  function fill() {
    const words = search.value.toLowerCase().split(/\s+/);
    const found = stock.filter(([emoji, name]) =>
      words.every((word) => ` ${name} ${emoji}`.includes(` ${word}`)),
    );
    count.textContent = !found.length
      ? "No picture has that name."
      : found.length > MOST_SHOWN
        ? `The first ${MOST_SHOWN} of ${found.length.toLocaleString("en")}. Search to see the rest.`
        : "";
    grid.replaceChildren(
      ...found.slice(0, MOST_SHOWN).map(([emoji, name, file]) => {
        const choice = button(
          "",
          make("img", { src: `/stock/${file}`, alt: name, loading: "lazy" }),
          () => {
            box.close();
            take(emoji);
          },
        );
        return Object.assign(choice, { title: name });
      }),
    );
  }
  const box = dialog("Stock art", search, grid, count);
  if (!stock.length) stock = await (await fetch("/stock")).json();
  fill();
}
