// Requests to the server. Those that edit carry the secret of this run.

const KEY = "cardgen key";
let project = "";

/** The app is started with a double click, so its user has no terminal. */
export const isApp = document.body.dataset.command === "start";
const NO_KEY = isApp
  ? "This page lacks the editor’s key. Start cardgen again, and it opens a page that has it."
  : "This page lacks the editor’s key. Open the whole address that `cardgen edit` printed.";
const OTHER_FOLDER =
  "cardgen now has another folder open, and nothing was written there. To go on here, press the folder button and open this page’s folder again.";
/** @type {Set<Promise<unknown>>} */
const transfers = new Set();

/** Resolves once no file is on its way to the server or from it, and its sender has gone on. */
export async function filesSent() {
  while (transfers.size) {
    await Promise.allSettled(transfers);
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
}

/** The server has stopped, or is not the one that this page was opened for. */
export class Unreachable extends Error {}

/** It is stored for every tab, so that one left open from the run before goes on. */
export function takeKey() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return;
  localStorage.setItem(KEY, key);
  history.replaceState(null, "", location.pathname + location.search);
}

const key = () => localStorage.getItem(KEY) ?? "";

/**
 * From now on, an editor of any other folder refuses this page.
 * @param {string} id
 */
export function stayWith(id) {
  project ||= id;
}

export const STOPPED = isApp
  ? "cardgen has stopped. Start it again, and this page goes on."
  : `cardgen has stopped. Start it again with \`cardgen ${document.body.dataset.command} --port ${location.port}\`, and open the address that it prints.`;

/**
 * @param {string} address
 * @param {BodyInit} body
 */
export async function send(address, body) {
  const headers = { "Cardgen-Key": key(), "Cardgen-Project": project };
  const asked = fetch(address, { method: "POST", body, headers });
  if (typeof body !== "string" || address === "/download") transfers.add(asked);
  const answer = await asked.catch(() => null);
  transfers.delete(asked);
  if (!answer) throw new Unreachable(STOPPED);
  if (answer.status === 403) throw new Unreachable(NO_KEY);
  if (answer.status === 412) throw new Unreachable(isApp ? OTHER_FOLDER : await answer.text());
  if (answer.status >= 500) throw new Error("cardgen has a bug; the terminal has the details");
  if (!answer.ok) throw new Error(await answer.text());
  return answer;
}

/**
 * For the addresses outside /edit/. It gives the whole response, and throws a refusal's words.
 * @param {string} address
 * @param {object} data
 */
export const post = (address, data) => send(address, JSON.stringify(data));

/**
 * @template {keyof Answers} Name
 * @param {Name} name
 * @param {object} [body]
 * @returns {Promise<Answers[Name]>}
 */
export const ask = async (name, body = {}) => (await post(`/edit/${name}`, body)).json();

/**
 * The query that names a form, for a request whose body is no JSON.
 * @param {{ set: string, at?: FormAddress }} form
 * @param {Record<string, string>} [more]
 */
export const about = ({ set, at }, more) =>
  new URLSearchParams({ about: JSON.stringify({ set, at }), ...more });

/**
 * Sends a file to /edit/`name`. The usual one keeps a picture, and answers with its path.
 * @template [Answer={ path: string }]
 * @param {{ set: string, at?: FormAddress }} form
 * @param {File} file
 * @returns {Promise<Answer>}
 */
export const upload = async (form, file, name = "upload") =>
  (await send(`/edit/${name}?${about(form, { name: file.name })}`, file)).json();

/**
 * An <img> cannot send a header, so its address has the secret.
 * @param {string} url
 */
export const keyed = (url) =>
  `${url}${url.includes("?") ? "&" : "?"}${new URLSearchParams({ key: key() })}`;
