// What the server makes of a set and some choices. It is asked again whenever either changes.

import { post } from "../shell/server.js";
import { reportProblem } from "../shell/status.js";
import { messageOf, signal, useLayoutEffect } from "../ui.js";
import { restOfPause } from "./choices.js";

/** @typedef {{ answer?: unknown, failure?: string, set?: LiveSet, asked?: string, isOut?: boolean }} Known */

const unknown = () => signal(/** @type {Known} */ ({}));
/** @type {Map<string, ReturnType<typeof unknown>>} */
const latest = new Map();

/**
 * The last good answer stays while a new one is awaited, or fails. One request is out at a time.
 * @param {string} path
 * @param {LiveSet | undefined} set Without one, nothing is asked.
 * @param {object} [choices]
 * @param {string} [query]
 */
export function useAnswer(path, set, choices = {}, query = "") {
  const key = `${path} ${set?.name}`;
  const known = latest.get(key) ?? unknown();
  latest.set(key, known);
  const { answer, failure, isOut, ...last } = known.value;
  const asked = JSON.stringify([choices, query]);
  const isWaiting = Boolean(set) && (last.set !== set || last.asked !== asked);
  useLayoutEffect(() => {
    if (!set || !isWaiting || isOut) return;
    const timer = setTimeout(async () => {
      known.value = { answer, isOut: true };
      try {
        const response = await post(path + query, { ...choices, set: set.name });
        known.value = { answer: await response.json(), set, asked };
      } catch (problem) {
        known.value = { answer, failure: messageOf(problem), set, asked };
      }
    }, restOfPause());
    return () => clearTimeout(timer);
  }, [set, asked, isWaiting, isOut]);
  const askAgain = () => {
    known.value = { ...known.peek(), asked: undefined };
  };
  return { answer, failure: isWaiting ? undefined : failure, isWaiting, askAgain };
}

/**
 * The status says this for as long as the component shows.
 * @param {string} key
 * @param {string | false | undefined} text
 * @param {"error" | "busy"} tone
 */
export function useStatus(key, text, tone) {
  useLayoutEffect(() => {
    if (!text) return;
    reportProblem(key, text, tone);
    return () => reportProblem(key, null);
  }, [key, text, tone]);
}
