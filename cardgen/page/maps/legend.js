// What each letter of a plan stands for: the game's letters, and those of the map's `legend`.

import { listOf } from "../form/binding.js";
import { capital, same } from "../ui.js";

const GAP = "-";
const START = "S";
const SPARE = "ABCDEFGHJKLMNPQRTUVWXYZabcdefgijkmpqrstuvz+=~^$";
const EXTRAS = /** @type {const} */ (["start", "level", "indoors", "label"]);
const OWN_COLOR = "#FF7600";

/** @param {string} text */
const folded = (text) => text.toLowerCase().replace(/[\s_-]+/g, "");
/** @param {FormValue | undefined} value */
export const isOn = (value) => Boolean(value) && !/^(false|no|off)$/i.test(String(value));

export class Legend {
  /**
   * @param {MapGame} game
   * @param {FormValue | undefined} written
   */
  constructor(game, written) {
    this.game = game;
    this.items = /** @type {Record<string, string>[]} */ (
      listOf(written).filter((item) => typeof item === "object")
    );
    this.isChanged = false;
    this.terrains = [...game.terrains];
    this.plain = (game.terrains.find(({ plain }) => plain) ?? game.terrains[0]).key;
    /** @type {Map<string, MapMeaning>} */
    this.meanings = new Map(game.terrains.map(({ letter, key }) => [letter, { terrain: key }]));
    this.meanings.set(GAP, { terrain: "" }).set(START, { terrain: this.plain, start: "true" });
    this.meanings.set("~", { terrain: "water" });
    for (const item of this.items.toSorted(
      (one, other) => Number(!one.color) - Number(!other.color),
    ))
      this.#learn(item);
  }

  /** @param {string} name */
  terrain(name) {
    return this.terrains.find((each) => [each.key, each.name].map(folded).includes(folded(name)));
  }

  /** @param {Record<string, string>} item */
  #learn({ letter, terrain: word = "", color, start, level, indoors, label }) {
    const { starts, gaps, alike, terrains } = this.game;
    const isStart = starts.includes(folded(String(word)));
    const name = isStart || !word ? this.plain : String(word);
    if (!color && gaps.includes(folded(name))) {
      this.meanings.set(letter, { terrain: "" });
      return;
    }
    const like = color ? undefined : terrains.find((each) => each.letter === alike[folded(name)]);
    const known = this.terrain(name) ?? like;
    if (!known)
      this.terrains.push({ key: name, name: capital(name), color: color ?? OWN_COLOR, letter });
    else if (color) this.terrains[this.terrains.indexOf(known)] = { ...known, color };
    const terrain = known?.key ?? name;
    this.meanings.set(letter, {
      terrain,
      start: isStart || isOn(start) ? "true" : "",
      level,
      indoors,
      label,
    });
  }

  /**
   * The letter for this meaning, those `used` in the plan first. It is added if there is none.
   * @param {MapMeaning} meaning
   * @param {Set<string>} used
   * @param {Record<string, string>} [more]
   */
  letterFor(meaning, used, more) {
    if (!meaning.terrain) return GAP;
    /** @param {MapMeaning | undefined} each */
    const parts = (each) => each && [each.terrain, ...EXTRAS.map((name) => each[name] || "")];
    const letters = [...used, ...this.items.map(({ letter }) => letter), ...this.meanings.keys()];
    const found = letters.find((letter) => same(parts(this.meanings.get(letter)), parts(meaning)));
    if (found) return found;
    const initial = meaning.terrain.charAt(0).replace(/[^a-z]/i, "");
    const greek = Array.from({ length: 24 }, (_, at) => String.fromCharCode(0x3b1 + at));
    const key = [initial.toUpperCase(), initial.toLowerCase(), ...SPARE, ...greek].find(
      (letter) => letter && !this.meanings.has(letter) && !used.has(letter),
    );
    if (!key) throw new Error("This map has used up the letters for its legend.");
    const given = Object.entries(meaning).filter(([, value]) => value);
    const item = { letter: key, ...Object.fromEntries(given), ...more };
    this.items.push(item);
    this.#learn(item);
    this.isChanged = true;
    return key;
  }
}
