// Finds the one control that each fault belongs to, and shows it there.

import { Fault } from "../shell/faults.js";
import { html } from "../ui.js";
import { isFilled, listOf, valueAt } from "./binding.js";

/**
 * A fault counts only the items that are filled in, as the file does. The form also has empty ones.
 * @param {Field[]} fields
 * @param {FormValue | undefined} holder
 * @param {FieldPath} path
 * @returns {FieldPath}
 */
function homeOf(fields, holder, [name, ...rest]) {
  const field = fields.find((each) => each.name === name);
  if (!field) return [];
  const value = valueAt(holder, [name]);
  if (!(field.many || Array.isArray(value)) || ["stray", "ticks"].includes(field.type))
    return [name, ...homeOf(field.fields ?? [], value, rest)];
  const items = listOf(value);
  const filled = [...items.keys()].filter((index) => isFilled(items[index]));
  const [step, ...inner] = rest;
  if (typeof step !== "number" || filled[step] === undefined) return [name];
  return [name, filled[step], ...homeOf(field.fields ?? [], items[filled[step]], inner)];
}

/**
 * The faults of the form, by the path of their control. Those with no control are under "".
 * @param {Field[]} fields
 * @param {FormValues} values
 * @param {FieldFault[]} typed Found in what is typed.
 * @param {FieldFault[]} saved Found in the file, which also has faults of spelling.
 */
export function placedFaults(fields, values, typed, saved) {
  // A file may write a whole list as one text, so its copy of a fault has a vaguer place.
  /** @param {FieldFault} fault */
  const isRepeat = ({ code, path, message }) =>
    typed.some(
      (each) => each.code === code && (each.path[0] === path[0] || each.message === message),
    );
  const all = [...typed, ...saved.filter((fault) => !isRepeat(fault))];
  return Map.groupBy(all, ({ path }) => homeOf(fields, values, path).join("/"));
}

/**
 * The label already names the field.
 * @param {FieldFault} fault
 * @param {string} [where]
 */
export function beside(fault, where) {
  if (fault.code === "missing-field" && !where && / has no `\w+`$/.test(fault.message))
    return { ...fault, message: "This needs filling in", hint: null };
  const text = fault.message.replace(/^`[^`]+`: /, "");
  const message = where ? `${where}: ${text}` : text.replace(/^[a-z]/, (one) => one.toUpperCase());
  return { ...fault, message };
}

/** @param {{ id?: string, faults: Fault[] }} props */
export const Said = ({ id, faults }) =>
  html`<div class="said" id=${id}>${faults.map((fault) => html`<${Fault} fault=${fault} brief />`)}</div>`;
