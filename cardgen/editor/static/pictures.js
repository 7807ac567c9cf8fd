// A picture field: drop, paste or choose a file, or pick from the stock art.

import { make } from "../dom.js";
import { following } from "./bindings.js";
import { put, textInput, textOf } from "./inputs.js";
import { button, dialog, toast } from "./notices.js";
import { pictureAddress, upload } from "./server.js";
import { state } from "./state.js";

const MOST_BYTES = 64 * 2 ** 20;
const MOST_SHOWN = 240;
let stock = [];

export function picture(field, cell) {
  const input = textInput(field, cell);
  const chooser = make("input", { type: "file", accept: "image/*,.heic", hidden: true, onchange: () => take(chooser.files[0]) });
  async function take(file) {
    try {
      if (file.size > MOST_BYTES) throw new Error(`${file.name} is larger than the limit of 64 MB`);
      const { path } = await upload(cell.form, file);
      if (cell.form === state.form) put(input, path);
      else toast(`The picture is stored as ${path}, but you had left its form.`, "error");
    } catch (failure) {
      toast(failure.message, "error");
    }
    chooser.value = "";
  }
  const ways = [button("plain", "Choose a file…", () => chooser.click()), button("plain", "Stock art…", () => pickStock((emoji) => put(input, emoji)))];
  const node = make("div", { className: "picture" }, make("span", { className: "thumb" }, shownPicture(() => addressOf(cell))), input, make("div", { className: "line" }, ...ways), chooser);
  return Object.assign(node, { take });
}

export function addressOf(cell) {
  const art = textOf(cell.value ?? cell.given);
  return art && pictureAddress(cell.form, art);
}

/** It is hidden while there is no address. */
export function shownPicture(findAddress) {
  const image = make("img", { alt: "", hidden: true, draggable: false, onload: () => (image.hidden = false), onerror: () => (image.hidden = true) });
  return following(image, () => {
    const address = findAddress();
    if (address === image.address) return;
    image.address = address;
    if (address) image.src = address;
    else image.hidden = true;
  });
}

/** A file goes to the picture field that it lands on or that has the focus, and else to the first. */
export function takeFile(event, files) {
  if (!files?.length) return;
  event.preventDefault();
  const target = event.target.closest?.(".picture") ?? document.querySelector("#form .picture");
  if (!target || state.form.read_only) toast("This form takes no picture.", "error");
  else target.take(files[0]);
}

async function pickStock(take) {
  const grid = make("div", { className: "stock" });
  const search = make("input", { type: "search", placeholder: "dragon, sword, castle…", ariaLabel: "Search the stock art", oninput: fill });
  const count = make("p", { className: "aside", role: "status" });
  function fill() {
    const words = search.value.toLowerCase().split(/\s+/);
    const found = stock.filter(([emoji, name]) => words.every((word) => ` ${name} ${emoji}`.includes(` ${word}`)));
    count.textContent = !found.length ? "No picture has that name." : found.length > MOST_SHOWN ? `The first ${MOST_SHOWN} of ${found.length.toLocaleString("en")}. Search to see the rest.` : "";
    grid.replaceChildren(...found.slice(0, MOST_SHOWN).map(([emoji, name, file]) => {
      const choice = button("", make("img", { src: `/stock/${file}`, alt: name, loading: "lazy" }), () => {
        box.close();
        take(emoji);
      });
      return Object.assign(choice, { title: name });
    }));
  }
  const box = dialog("Stock art", search, grid, count);
  if (!stock.length) stock = await (await fetch("/stock")).json();
  fill();
}
