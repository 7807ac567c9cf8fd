// Writes the usual expressions for the user, and reads them back. Any other stays as it is typed.

import { textOf } from "../form/binding.js";
import { capital } from "../ui.js";

const NAME = String.raw`[\p{L}_][\p{L}\p{N}_.]*`;
const NUMBER = String.raw`-?(?:0|[1-9]\d*)(?:\.\d+)?`;
const LITERAL = String.raw`'(?:[^'\\]|\\['\\])*'|"(?:[^"\\]|\\["\\])*"|${NUMBER}`;

/** @param {string} pattern */
const whole = (pattern) => new RegExp(`^${pattern}$`, "u");

/** @param {string} text */
const quoted = (text) => `'${text.replace(/['\\]/g, "\\$&")}'`;

/** @param {string} literal */
const unquoted = (literal) =>
  /^['"]/.test(literal) ? literal.slice(1, -1).replace(/\\(.)/g, "$1") : literal;

/**
 * @param {DesignField} field
 * @param {string} value
 */
const equals = ({ name, type }, value) =>
  `${name} == ${type === "number" && whole(NUMBER).test(value) ? value : quoted(value)}`;

/** @param {string} name */
export const showing = (name) => `{{ ${name} }}`;

/**
 * The field that a value shows, if that is all it does.
 * @param {string} value
 */
export const fieldIn = (value) => value.match(whole(String.raw`\{\{\s*(${NAME})\s*\}\}`))?.[1];

/**
 * A number of 0 counts as filled in.
 * @param {DesignField} field
 * @param {string} test "filled", "empty" or "is"
 * @param {string} value
 */
export function writeCondition(field, test, value) {
  const { name, type } = field;
  if (test === "is") return equals(field, value);
  if (type === "number") return `${name} is ${test === "filled" ? "not " : ""}none`;
  return test === "filled" ? name : `not ${name}`;
}

/** @param {string} text */
export function readCondition(text) {
  const patterns = {
    filled: `(${NAME})(?: is not none)?`,
    empty: `(?:not (${NAME})|(${NAME}) is none)`,
  };
  for (const [test, pattern] of Object.entries(patterns)) {
    const found = text.match(whole(pattern));
    if (found) return { name: found[1] ?? found[2], test, value: "" };
  }
  const found = text.match(whole(`(${NAME}) == (${LITERAL})`));
  return found && { name: found[1], test: "is", value: unquoted(found[2]) };
}

/**
 * One outcome for each value of a field, and one for any other.
 * @param {DesignField} field
 * @param {[value: string, outcome: string][]} cases
 * @param {string} otherwise
 */
export function writeCases(field, cases, otherwise) {
  const each = cases.map(
    ([value, outcome]) => `${quoted(outcome)} if ${equals(field, value)} else `,
  );
  return `{{ ${each.join("")}${quoted(otherwise)} }}`;
}

/** @param {string} text */
export function readCases(text) {
  const one = `(${LITERAL}) if (${NAME}) == (${LITERAL}) else `;
  const all = text.match(whole(String.raw`\{\{ (?:${one})+(${LITERAL}) \}\}`));
  const found = [...text.matchAll(new RegExp(one, "gu"))];
  if (!all || found.some((each) => each[2] !== all[2])) return null;
  const cases = new Map(found.map((each) => [unquoted(each[3]), unquoted(each[1])]));
  return { name: all[2], cases, otherwise: unquoted(all[4]) };
}

/** @param {WrittenBox} box */
export const kindOf = (box) => ["picture", "shape", "part", "text"].find((kind) => kind in box);

/**
 * What the list of layers calls a box.
 * @param {WrittenBox} box
 */
export function titleOf(box) {
  const kind = kindOf(box);
  if (box.name || !kind) return capital(textOf(box.name ?? box.from)) || "Empty box";
  const value = textOf(box[kind]);
  const chooser = readCases(value)?.name;
  const noun = kind === "picture" && !box.at ? "frame" : kind;
  if (chooser) return `${capital(noun)} by ${chooser.replaceAll("_", " ")}`;
  if (noun === "frame") return "Frame";
  const field = fieldIn(value);
  if (field || kind === "shape" || kind === "part") return capital(field ?? value);
  const words = value.replace(/\{\{\s*(.*?)\s*\}\}/g, "‹$1›");
  return kind === "picture" ? words.replace(/.*\//, "") : words;
}
