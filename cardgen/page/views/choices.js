// The one set of print choices, which every view shares. They last as long as the tab.

import { live } from "../shell/state.js";
import { computed, signal } from "../ui.js";
import { chosenSets, filters } from "./filters.js";

/** @typedef {ReturnType<typeof firstChoices>} Choices */

export const OTHER = "other"; // the choice that shows a field to type in
export const FORMATS = {
  pdf: "PDF sheets",
  png: "PNG images",
  tts: "Tabletop Simulator",
  cut: "Cutting machine",
  mpc: "MakePlayingCards",
  tgc: "The Game Crafter",
};
export const BLEEDS = { 0: "None", "1.5mm": "1.5 mm", "3mm": "3 mm", "0.125in": "0.125 in" };
/** @type {Record<string, ("dpi" | "base_url" | "paper")[]>} */
const TAKES = { png: ["dpi"], tts: ["dpi", "base_url"], cut: ["dpi", "paper"] };
const STORED = "cardgen choices";
const PAUSE = 500; // milliseconds without typing, after which sheets are laid out

const changed = signal(
  /** @type {Partial<Choices>} */ (JSON.parse(sessionStorage.getItem(STORED) ?? "{}")),
);
let typedAt = 0;

export const printOptions = computed(() => live.value.form);

/**
 * @param {string} length
 * @param {string} unit
 */
const withUnit = (length, unit) => (/[\d¼-¾⅐-⅞]\.?$/.test(length) ? length + unit : length);

/**
 * These are the command's own choices, field by field.
 * @param {PrintOptions | null} options
 */
function firstChoices(options) {
  const { paper = "", bleed = "0", offset = "", dpi = 300, ...rest } = options?.values ?? {};
  const unit = offset.match(/cm|in|pt|"/i)?.[0] ?? ""; // on the command line, one serves for both
  const [right = "", up = ""] = offset.split(",").map((part) => withUnit(part.trim(), unit));
  const [hasPaper, hasBleed] = [options?.papers.includes(paper), bleed in BLEEDS];
  return {
    to: "pdf",
    backs: "",
    labels: "",
    crop_marks: "",
    cut_lines: true,
    low_ink: false,
    base_url: "",
    ...rest,
    paper: hasPaper || !paper ? paper : OTHER,
    own_paper: hasPaper ? "" : paper,
    bleed: hasBleed ? bleed : OTHER,
    own_bleed: hasBleed ? "" : bleed,
    dpi: String(dpi),
    right,
    up,
  };
}

export const choices = computed(() => {
  const first = firstChoices(printOptions.value);
  const all = { ...first, ...changed.value };
  // A label file of one's own may be that of an earlier run.
  const isOffered = !all.labels || printOptions.value?.labels.includes(all.labels);
  return isOffered ? all : { ...all, labels: first.labels };
});

/** @param {Partial<Choices>} patch */
export function choose(patch, isTyped = false) {
  typedAt = isTyped ? Date.now() : 0;
  changed.value = { ...changed.value, ...patch };
  sessionStorage.setItem(STORED, JSON.stringify(changed.value));
}

/** Half a typed length is no fault, so nothing is laid out until the typing pauses. */
export const restOfPause = () => Math.max(0, typedAt + PAUSE - Date.now());

/** @param {LiveSet} set */
export const piecesOfKind = (set, kind = filters.value.kind) =>
  set.pieces.filter((piece) => !kind || piece.kind === kind);

const labelled = computed(() => {
  const takes = chosenSets.value.flatMap((set) => piecesOfKind(set)).map((p) => p.takes_label);
  return { some: takes.includes(true), all: !takes.includes(false) };
});

/** @param {"paper" | "bleed"} name */
function typed(name) {
  const values = choices.value;
  return values[name] === OTHER ? values[`own_${name}`].trim() : values[name];
}

/** Only what applies is sent, so a hidden field never spoils the sheets. */
export const sheetChoices = computed(() => {
  const values = choices.value;
  const labels = labelled.value.some ? values.labels : "";
  const backs = labels ? "" : values.backs;
  const moves = [values.right, values.up].map((move) =>
    withUnit(move.trim().replace(",", ".") || "0", "mm"),
  );
  const isOnPaper = !(labels && labelled.value.all);
  return {
    paper: isOnPaper ? typed("paper") : "",
    crop_marks: isOnPaper ? values.crop_marks : "",
    bleed: typed("bleed"),
    backs,
    offset: ["long", "short"].includes(backs) ? moves.join(",") : "",
    labels,
    cut_lines: values.cut_lines,
    low_ink: values.low_ink,
  };
});

/**
 * Says which choices apply to a format and the chosen pieces.
 * @param {string} to
 * @returns {Record<string, boolean>}
 */
export function applying(to) {
  if (to !== "pdf") return Object.fromEntries((TAKES[to] ?? []).map((name) => [name, true]));
  const { labels, offset } = sheetChoices.value;
  const isOnPaper = !(labels && labelled.value.all);
  return {
    paper: isOnPaper,
    crop_marks: isOnPaper,
    bleed: true,
    backs: !labels,
    offset: Boolean(offset),
    labels: labelled.value.some,
  };
}

/** @param {string} to */
export function downloadChoices(to) {
  const { set, kind } = filters.value;
  if (to === "pdf") return { ...sheetChoices.value, to, set, kind };
  const { dpi, base_url, low_ink } = choices.value;
  const all = { dpi: dpi.trim(), base_url, paper: typed("paper") };
  const taken = (TAKES[to] ?? []).map((name) => [name, all[name]]);
  return { ...Object.fromEntries(taken), to, set, low_ink };
}
