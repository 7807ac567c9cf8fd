// The libraries that every component is made with, and a few words and checks that all share.

import htm from "htm";
import { h } from "preact";

export {
  batch,
  computed,
  effect,
  signal,
  untracked,
  useComputed,
  useSignal,
  useSignalEffect,
} from "@preact/signals";
export { Fragment, render } from "preact";
export {
  useCallback,
  useEffect,
  useId,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "preact/hooks";

/** @typedef {import("preact").ComponentChildren} Children */

/** @type {(strings: TemplateStringsArray, ...values: unknown[]) => import("preact").VNode} */
export const html = /** @type {never} */ (htm.bind(/** @type {never} */ (h)));

/**
 * @param {number} number
 * @param {string} noun
 */
export const counted = (number, noun) =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1).replaceAll("_", " ");

/**
 * A file's name keeps its case.
 * @param {string} text
 */
export const sentence = (text) =>
  text.replace(/^[a-z]+ /, (word) => capital(word)) + (/[.?]$/.test(text) ? "" : ".");

/** @param {unknown} failure */
export const messageOf = (failure) =>
  failure instanceof Error ? failure.message : String(failure);

/**
 * Checks a value that is always there at this point, though its type allows it to be missing.
 * @template T
 * @param {T | null | undefined} value
 */
export function present(value) {
  if (value === null || value === undefined) throw new TypeError("a value is missing");
  return value;
}

/**
 * An event that no element got, such as a paste with nothing in focus, counts as the body's.
 * @param {Event} event
 */
export const targetOf = ({ target }) =>
  /** @type {HTMLElement} */ (target instanceof Element ? target : document.body);

/**
 * @param {unknown} one
 * @param {unknown} other
 */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {{ icon: string, label: string } & Record<string, unknown>} props */
export const IconButton = ({ icon, label, ...more }) =>
  html`<button type="button" class="icon ${icon}" aria-label=${label} title=${label} ...${more} />`;
