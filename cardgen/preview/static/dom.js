// Small helpers. A set's text reaches the page only as text nodes and properties.

/** @typedef {Node | string | false | 0 | null | undefined} Child One that is falsy is left out. */

/**
 * Checks the class of a node, so that the type checker knows it too.
 * @template T
 * @param {unknown} node
 * @param {new () => T} kind
 */
export function asA(node, kind) {
  if (node instanceof kind) return node;
  throw new TypeError(`${node} is no ${kind.name}`);
}

/**
 * Checks a value that is always there at this point, though its type allows it to be missing.
 * @template T
 * @param {T | null | undefined} value
 */
export function present(value) {
  if (value === null || value === undefined) throw new TypeError("a value is missing");
  return value;
}

/** @param {string} id */
export const byId = (id) => present(document.getElementById(id));

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
export const find = (parent, selector) =>
  /** @type {HTMLElement | null} */ (parent.querySelector(selector));

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
export const findAll = (parent, selector) =>
  /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

/** @param {Element} parent */
export const childrenOf = (parent) => /** @type {HTMLElement[]} */ ([...parent.children]);

/**
 * An event that no element got, such as a paste with nothing in focus, counts as the body's.
 * @param {Event} event
 */
export const targetOf = ({ target }) =>
  /** @type {HTMLElement} */ (target instanceof Element ? target : document.body);

/** @param {unknown} failure */
export const messageOf = (failure) =>
  failure instanceof Error ? failure.message : String(failure);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flatMap((child) => child || []));
  return node;
}

/**
 * @param {string} tag
 * @param {Record<string, string | boolean>} [attributes]
 * @param {...Node} children
 */
export function svg(tag, attributes = {}, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/**
 * Gives `parent` one child for each item, and keeps those that it has: their focus and pictures stay.
 * @template Item
 * @param {Element} parent
 * @param {Item[]} items
 * @param {(item: Item, index: number) => string | number} keyOf
 * @param {(item: Item) => HTMLElement} create
 * @param {(node: HTMLElement, item: Item, index: number) => void} update
 */
export function reconcile(parent, items, keyOf, create, update) {
  const known = new Map(childrenOf(parent).map((child) => [child.dataset.key, child]));
  const wanted = items.map((item, index) => {
    const key = String(keyOf(item, index));
    const node = known.get(key) ?? create(item);
    known.delete(key);
    node.dataset.key = key;
    update(node, item, index);
    return node;
  });
  for (const node of known.values()) node.remove();
  let next = parent.firstElementChild;
  for (const node of wanted) {
    if (node === next) next = next.nextElementSibling;
    else parent.insertBefore(node, next);
  }
}

const drawn = new WeakMap();

/**
 * Whether a node has yet to show this data.
 * @param {object} node
 * @param {unknown} data
 */
export function differs(node, data) {
  const text = JSON.stringify(data);
  if (drawn.get(node) === text) return false;
  drawn.set(node, text);
  return true;
}

/**
 * @param {number} number
 * @param {string} noun
 */
export const counted = (number, noun) =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1).replaceAll("_", " ");

/**
 * @param {string} address
 * @param {object} data
 */
export async function post(address, data) {
  const answer = await fetch(address, { method: "POST", body: JSON.stringify(data) }).catch(() => {
    throw new Error("the preview has stopped");
  });
  if (!answer.ok) throw new Error(await answer.text());
  return answer;
}

/**
 * @template {keyof ServerEvents} Name
 * @param {EventSource} events
 * @param {Name} name
 * @param {(data: ServerEvents[Name]) => void} take
 */
export function hear(events, name, take) {
  events.addEventListener(/** @type {string} */ (name), ({ data }) =>
    take(data && JSON.parse(data)),
  );
}
