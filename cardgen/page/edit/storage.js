// Typing is kept in the browser until a file has it, and so is the place where the user was.

import { difference } from "./values.js";

/** @import { Form } from "./opened.js" */

/** @param {string} project */
const prefix = (project) => `cardgen draft ${project} `;

/** @param {Form} form */
export function keepTyping(form) {
  if (difference(form.sent, form.values)) put(prefix(form.project) + form.id, form);
  else dropTyping(form);
}

/** @param {Form} form */
export const dropTyping = (form) => localStorage.removeItem(prefix(form.project) + form.id);

/**
 * @param {string} project
 * @returns {Form[]}
 */
export const leftTyping = (project) =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(prefix(project)))
    .map((key) => ({ ...get(key), project }));

/**
 * @param {string} project
 * @param {{ set: string, at?: FormAddress }} place
 */
export const keepPlace = (project, place) => put(`cardgen place ${project}`, place);

/**
 * @param {string} project
 * @returns {{ set: string, at?: FormAddress } | null}
 */
export const lastPlace = (project) => get(`cardgen place ${project}`);

/** @param {string} key */
const get = (key) => JSON.parse(localStorage.getItem(key) ?? "null");

/**
 * @param {string} key
 * @param {object} data
 */
function put(key, data) {
  try {
    localStorage.setItem(key, JSON.stringify(data));
  } catch {
    // A full store must not stop the save to the file.
  }
}
