// Typing is kept in the browser until a file has it, and so is the place where the user was.

import { state, unsaved } from "./state.js";

const prefix = () => `cardgen draft ${state.start.project} `;
const placeKey = () => `cardgen place ${state.start.project}`;

export function keepDraft(form) {
  if (unsaved(form)) localStorage.setItem(prefix() + form.id, JSON.stringify(form));
  else dropDraft(form);
}

export const dropDraft = (form) => localStorage.removeItem(prefix() + form.id);

export function leftDrafts() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix()));
  return keys.map((key) => JSON.parse(localStorage.getItem(key)));
}

export function keepPlace({ set, at }) {
  for (const storage of [sessionStorage, localStorage]) storage.setItem(placeKey(), JSON.stringify({ set, at }));
}

export const lastPlace = () => JSON.parse(sessionStorage.getItem(placeKey()) ?? localStorage.getItem(placeKey()));
