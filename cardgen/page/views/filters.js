// Which sets and pieces are shown, and how. All of it lives in the page's address.

import { liveSets, route } from "../shell/state.js";
import { computed } from "../ui.js";

/** @type {Record<string, string>} */
export const KINDS = {
  "": "All kinds",
  tokens: "Tokens",
  cards: "Cards",
  standees: "Standees",
  dials: "Dials",
  footprints: "Footprints",
  tables: "Full pages",
  maps: "Maps",
  scenarios: "Scenarios",
  booklets: "Booklets",
};
export const SIDES = { front: "Fronts", back: "Backs", both: "Both" };
export const ZOOM = { min: 50, max: 300, step: 10 };

/** @type {Record<string, string>} */
const PLAIN = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ" };
const LEAST_START = 5; // letters of a game's or a set's name; fewer would find all of it too soon

/** An address may hold nonsense, which counts as the usual value. */
export const filters = computed(() => {
  const { set, kind = "", side = "", zoom, guides, search = "" } = route.value;
  return {
    set,
    search,
    kind: Object.hasOwn(KINDS, kind) ? kind : "",
    side: Object.hasOwn(SIDES, side) ? side : "front",
    zoom: Math.min(Math.max(Number(zoom) || 100, ZOOM.min), ZOOM.max),
    guides: Boolean(guides),
  };
});

export const chosenSets = computed(() =>
  liveSets.value.filter(({ name }) => ["", name].includes(filters.value.set)),
);

/**
 * Drops case, accents and punctuation.
 * @param {string} text
 */
const folded = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{P}\p{Sk}\p{Cf}ʼ]/gu, "")
    .replace(/[ßæœøłđıς]/g, (letter) => PLAIN[letter]);

/**
 * @template {Figure} Each
 * @param {LiveSet} set
 * @param {Each[]} pieces
 */
export function matching(set, pieces) {
  const { kind, search } = filters.value;
  const names = [set.game, ...set.game_names, set.title, set.name].join(" ");
  const ofSet = folded(`${names} ${names.replace(/[-_/]/g, " ")}`).split(/\s+/);
  /** @param {string} word */
  const namesSet = (word) =>
    ofSet.some((name) => name === word || (word.length >= LEAST_START && name.startsWith(word)));
  const words = folded(search)
    .split(/\s+/)
    .filter((word) => word && !namesSet(word));
  return pieces.filter((piece) => {
    const text = words.length ? folded(`${piece.name} ${piece.id} ${piece.section}`) : "";
    return (!kind || piece.kind === kind) && words.every((word) => text.includes(word));
  });
}
