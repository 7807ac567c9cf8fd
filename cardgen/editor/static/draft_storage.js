// Typing is kept in the browser until a file has it, and so is the place where the user was.

import { present } from "../dom.js";
import { state, unsaved } from "./state.js";

/** @import { Form } from "./state.js" */

const prefix = () => `cardgen draft ${present(state.start).project} `;
const placeKey = () => `cardgen place ${present(state.start).project}`;

/** @param {Form} form */
export function keepDraft(form) {
  if (unsaved(form)) localStorage.setItem(prefix() + form.id, JSON.stringify(form));
  else dropDraft(form);
}

/** @param {Form} form */
export const dropDraft = (form) => localStorage.removeItem(prefix() + form.id);

/** @returns {Form[]} */
export function leftDrafts() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix()));
  return keys.map((key) => JSON.parse(localStorage.getItem(key) ?? "null"));
}

/** @param {{ set: string, at?: FormAddress }} place */
export function keepPlace({ set, at }) {
  for (const storage of [sessionStorage, localStorage])
    storage.setItem(placeKey(), JSON.stringify({ set, at }));
}

/** @returns {{ set: string, at?: FormAddress } | null} */
export const lastPlace = () =>
  JSON.parse(sessionStorage.getItem(placeKey()) ?? localStorage.getItem(placeKey()) ?? "null");
