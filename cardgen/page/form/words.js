// What the form calls a field, and what it says about one.

import { capital } from "../ui.js";

/** @param {Field} field */
export const labelOf = (field) => capital(field.label ?? field.name);

/** @param {Field} field */
export function aboutOf(field) {
  const takes = field.type === "number" && `It takes ${field.takes}.`;
  return [field.about, takes]
    .filter(Boolean)
    .join(" ")
    .replace(/`([^`]*)`/g, (_, word) => `“${word.replaceAll("_", " ")}”`)
    .replace("Default: ", "If left empty: ");
}
