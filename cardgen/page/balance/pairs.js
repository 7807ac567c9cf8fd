// What a pair's two duels come to, in numbers and in words.

import { counted } from "../ui.js";

/** @typedef {{ first: Duel, second: Duel, wins: number, loses: number, draw: number }} Pair */

/**
 * The chances are for the figure `one`, if a coin decides who strikes first.
 * @param {Duels} answer
 * @param {number} one
 * @param {number} other
 * @returns {Pair | undefined}
 */
export function pairOf({ duels }, one, other) {
  const [first, second] = [duels[`${one} ${other}`], duels[`${other} ${one}`]];
  if (!first || !second) return undefined;
  const [wins, loses] = [(first.wins + second.loses) / 2, (first.loses + second.wins) / 2];
  return { first, second, wins, loses, draw: (first.draw + second.draw) / 2 };
}

/**
 * Only what is certain is shown as 0 or 100.
 * @param {number} chance
 */
export function inHundred(chance) {
  const isCertain = Math.min(chance, 1 - chance) < 1e-12;
  const rounded = Math.round(100 * chance);
  return isCertain ? Math.abs(rounded) : Math.min(99, Math.max(1, rounded));
}

/** @param {Pair} pair */
export const isEndless = ({ first, second }) => first.turns === null && second.turns === null;

/** @param {Pair} pair */
export function standing({ wins, loses }) {
  const lead = inHundred(wins) - inHundred(loses);
  if (Math.abs(lead) < 20) return "even";
  return lead < 0 ? "behind" : lead < 60 ? "ahead" : "far-ahead";
}

/**
 * @param {Pair} pair
 * @param {Duelist} one
 * @param {Duelist} other
 */
export function inSentences(pair, one, other) {
  if (isEndless(pair))
    return `${one.name} and ${other.name} cannot finish each other: it is a draw.`;
  const { first, second, draw } = pair;
  const turns = [first.turns, second.turns].flatMap((each) => each ?? []);
  const mean = Math.round(turns.reduce((sum, each) => sum + each) / turns.length);
  return [
    `Against ${other.name}, ${one.name} wins ${inHundred(first.wins)}% of the time when it strikes first,`,
    `and ${inHundred(second.loses)}% when it strikes second.`,
    `The fight takes about ${counted(mean, "turn")} between them.`,
    draw >= 0.005 ? `${inHundred(draw)}% of fights end in a draw.` : "",
  ].join(" ");
}
