// Requests to the editor, each with the secret of this run.

/** @import { Form } from "./state.js" */

const KEY = "cardgen key";

/** The server has stopped, or is another run than the one whose secret the page has. */
export class Unreachable extends Error {}

/** It is stored for every tab, so that one left open from the run before goes on. */
export function takeKey() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return;
  localStorage.setItem(KEY, key);
  history.replaceState(null, "", "/");
}

const key = () => localStorage.getItem(KEY) ?? "";

/**
 * @param {string} address
 * @param {BodyInit} body
 */
async function send(address, body) {
  const answer = await fetch(address, {
    method: "POST",
    body,
    headers: { "Cardgen-Key": key() },
  }).catch(() => {
    throw new Unreachable(
      `The editor has stopped. Start it again with \`cardgen edit --port ${location.port}\`, and open the address that it prints.`,
    );
  });
  if (answer.status === 403)
    throw new Unreachable(
      "This page lacks the editor’s key. Open the whole address that `cardgen edit` printed.",
    );
  if (answer.status >= 500) throw new Error("cardgen has a bug; the terminal has the details");
  if (!answer.ok) throw new Error(await answer.text());
  return answer.json();
}

/**
 * @template {keyof Answers} Name
 * @param {Name} what
 * @param {object} [data]
 * @returns {Promise<Answers[Name]>}
 */
export const ask = (what, data = {}) => send(`/edit/${what}`, JSON.stringify(data));

/**
 * @param {Form} form
 * @param {Record<string, string>} more
 */
const query = ({ set, at }, more) =>
  new URLSearchParams({ about: JSON.stringify({ set, at }), ...more });

/**
 * @param {Form} form
 * @param {File} file
 * @returns {Promise<{ path: string }>}
 */
export const upload = (form, file) =>
  send(`/edit/upload?${query(form, { name: file.name })}`, file);

/** @param {string} id */
export const silhouetteAddress = (id) =>
  `/edit/silhouette?${new URLSearchParams({ id, key: key() })}`;

/**
 * @param {Form} form
 * @param {string} art
 */
export const pictureAddress = (form, art) => `/edit/picture?${query(form, { art, key: key() })}`;
