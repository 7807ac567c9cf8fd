// Small helpers. A set's text reaches the page only as text nodes and properties.

export const byId = (id) => document.getElementById(id);

export function make(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

export function svg(tag, attributes = {}, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

/** Gives `parent` one child for each item, and keeps those that it has: their focus and pictures stay. */
export function reconcile(parent, items, keyOf, create, update) {
  const known = new Map([...parent.children].map((child) => [child.dataset.key, child]));
  const wanted = items.map((item, index) => {
    const key = String(keyOf(item, index));
    const node = known.get(key) ?? create(item);
    known.delete(key);
    node.dataset.key = key;
    update(node, item, index);
    return node;
  });
  known.forEach((node) => node.remove());
  let next = parent.firstElementChild;
  for (const node of wanted) {
    if (node === next) next = next.nextElementSibling;
    else parent.insertBefore(node, next);
  }
}

const drawn = new WeakMap();

/** Whether a node has yet to show this data. */
export function differs(node, data) {
  const text = JSON.stringify(data);
  if (drawn.get(node) === text) return false;
  drawn.set(node, text);
  return true;
}

export const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1).replaceAll("_", " ");

export async function post(address, data) {
  const answer = await fetch(address, { method: "POST", body: JSON.stringify(data) }).catch(() => {
    throw new Error("the preview has stopped");
  });
  if (!answer.ok) throw new Error(await answer.text());
  return answer;
}
