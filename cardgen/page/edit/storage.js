// Typing is kept in the browser until a file has it, and so is the place where the user was.

import { difference } from "./values.js";

/** @import { Form } from "./session.js" */

export class BrowserStore {
  /** @param {string} project */
  constructor(project) {
    this.prefix = `cardgen draft ${project} `;
    this.placeKey = `cardgen place ${project}`;
  }

  /** @param {Form} form */
  keep(form) {
    if (!difference(form.sent, form.values)) this.drop(form);
    else put(localStorage, this.prefix + form.id, form);
  }

  /** @param {Form} form */
  drop(form) {
    localStorage.removeItem(this.prefix + form.id);
  }

  /** @returns {Form[]} */
  leftOver() {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.prefix));
    return keys.map((key) => JSON.parse(localStorage.getItem(key) ?? "null"));
  }

  /** @param {{ set: string, at?: FormAddress }} place */
  keepPlace({ set, at }) {
    put(localStorage, this.placeKey, { set, at });
  }

  /** @returns {{ set: string, at?: FormAddress } | null} */
  lastPlace() {
    return JSON.parse(localStorage.getItem(this.placeKey) ?? "null");
  }
}

/**
 * @param {Storage} storage
 * @param {string} key
 * @param {object} data
 */
function put(storage, key, data) {
  try {
    storage.setItem(key, JSON.stringify(data));
  } catch {
    // A full store must not stop the save to the file.
  }
}
