// The fields of the print and export panel. `data-for` names the choice that each belongs to.

import { make } from "./dom.js";

export const OTHER = "other"; // the choice that shows a field to type in

/**
 * @param {string} name
 * @param {Record<string, string>} [options]
 */
const select = (name, options = {}) =>
  make(
    "select",
    { name },
    ...Object.entries(options).map(([value, text]) => new Option(text, value)),
  );
/**
 * @param {string} name
 * @param {string} placeholder
 * @param {Partial<HTMLInputElement>} [more]
 */
const input = (name, placeholder, more) =>
  make("input", { name, placeholder, spellcheck: false, ...more });
/**
 * @param {string} className
 * @param {...Node | string} children
 */
const label = (className, ...children) => make("label", { className }, ...children);
/** @param {...Node | string} children */
const hint = (...children) => make("small", {}, ...children);

/**
 * @param {string} choice
 * @param {HTMLElement} node
 */
function only(choice, node) {
  node.dataset.for = choice;
  return node;
}

const FORMATS = {
  pdf: "PDF sheets",
  png: "PNG images",
  tts: "Tabletop Simulator",
  cut: "Cutting machine",
  mpc: "MakePlayingCards",
  tgc: "The Game Crafter",
};
const BLEEDS = {
  0: "None",
  "1.5mm": "1.5 mm",
  "3mm": "3 mm",
  "0.125in": "0.125 in",
  [OTHER]: "Other…",
};
const BACKS = {
  "": "Fronts only",
  long: "Two-sided, flip on the long edge",
  short: "Two-sided, flip on the short edge",
  fold: "Fold and glue",
};

/** @param {HTMLFormElement} form */
export function buildForm(form) {
  const offset = make(
    "fieldset",
    { className: "wide" },
    make("legend", {}, "Printer offset: move the backs, in mm"),
    label("", "Right (X)", input("right", "0")),
    label("", "Up (Y)", input("up", "0")),
    hint(
      "A minus goes left or down. To measure yours, print the page that ",
      make("code", {}, "cardgen calibrate"),
      " makes.",
    ),
  );
  const local = hint(
    "Without one, use the saved object that is written to your output folder. The one in the zip needs the steps in its README.",
  );
  form.replaceChildren(
    make("h2", { id: "print-title" }, "Print and export"),
    label("wide", "Format", select("to", FORMATS)),
    only("paper", label("", "Paper", select("paper"))),
    only("bleed", label("", "Bleed", select("bleed", BLEEDS))),
    only("paper own", label("wide", "Paper size", input("own_paper", "200x280mm"))),
    only("bleed own", label("wide", "Bleed width", input("own_bleed", "2mm"))),
    only("backs", label("wide", "Backs", select("backs", BACKS))),
    only("offset", offset),
    only(
      "crop_marks",
      label(
        "wide",
        "Crop marks",
        select("crop_marks", { "": "If they fit", on: "Always", off: "Never" }),
      ),
    ),
    only(
      "labels",
      label("wide", "Round labels", select("labels"), make("small", { id: "labels-note" })),
    ),
    only("dpi", label("", "Pixels an inch", input("dpi", "300", { inputMode: "numeric" }))),
    only(
      "base_url",
      label(
        "wide",
        "Web address of the images",
        input("base_url", "https://example.com/cards"),
        local,
      ),
    ),
    only(
      "crop_marks",
      label("check wide", make("input", { type: "checkbox", name: "cut_lines" }), "Cut lines"),
    ),
    label("check wide", make("input", { type: "checkbox", name: "low_ink" }), "Low ink"),
    make(
      "div",
      { className: "wide" },
      make("button", { id: "download" }, "Download"),
      make("p", { id: "download-scope" }),
    ),
    make("div", { id: "download-note", className: "wide", role: "status" }),
  );
  return form;
}
