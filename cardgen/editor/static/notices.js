// Words that pass, and buttons and dialogs that several views use.

import { byId, capital, find, make } from "../dom.js";
import { withCode } from "../faults.js";

const SHOWN_FOR = { "": 4000, error: 12_000 }; // milliseconds
/** @type {number | undefined} */
let timer;

/**
 * @param {string} text
 * @param {"" | "error"} [className]
 */
export function toast(text, className = "") {
  const node = Object.assign(byId("toast"), { className });
  (document.querySelector("dialog[open]") ?? document.body).append(node);
  node.replaceChildren(...withCode(sentence(text)));
  clearTimeout(timer);
  timer = setTimeout(() => node.replaceChildren(), SHOWN_FOR[className]);
}

/**
 * A file's name keeps its case.
 * @param {string} text
 */
export const sentence = (text) =>
  text.replace(/^[a-z]+ /, (word) => capital(word)) + (/[.?]$/.test(text) ? "" : ".");

/**
 * @param {string} className
 * @param {Node | string} text
 * @param {() => unknown} [onclick]
 */
export const button = (className, text, onclick) =>
  make("button", { type: "button", className, onclick: onclick ?? null }, text);

/**
 * @param {string} icon
 * @param {string} label
 * @param {() => unknown} [onclick]
 */
export const iconButton = (icon, label, onclick) =>
  Object.assign(button(`icon ${icon}`, "", onclick), { ariaLabel: label, title: label });

/**
 * @param {string} title
 * @param {...Node} content
 */
export function dialog(title, ...content) {
  const node = make("dialog", { className: "small", ariaLabel: title });
  const close = iconButton("close", "Close", () => node.close());
  node.append(
    make("header", {}, make("div", {}, make("h2", {}, title)), close),
    make("div", { className: "inside" }, ...content),
  );
  node.addEventListener("click", ({ target }) => target === node && node.close());
  node.addEventListener("close", () => {
    document.body.append(byId("toast"));
    node.remove();
  });
  document.body.append(node);
  node.showModal();
  find(node, "input:not([type=radio])")?.focus();
  return node;
}
