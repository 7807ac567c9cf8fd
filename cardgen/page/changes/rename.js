// Renames a kind, a field or a formula, with all that uses it, and moves a field.

import { act, focusField, form } from "../edit/session.js";
import { withCode } from "../shell/faults.js";
import { Dialog, showDialog } from "../shell/notices.js";
import { ask } from "../shell/server.js";
import { html, messageOf, same, sentence, useLayoutEffect, useRef, useState } from "../ui.js";
import { alone, DOUBLE_CLICK, done, Names } from "./steps.js";

/** @type {Record<string, string>} */
const FOLLOWS = {
  "": "Its entries, its defaults and the sets that use it follow.",
  fields: "Its values, its column, and the formulas and templates that read it follow.",
  derived: "The formulas, checks and templates that read it follow.",
};

/**
 * @typedef {{ name: string, group: string }} About
 * @typedef {{ refusal?: string, left?: string[], renamed?: boolean }} Outcome
 */

/**
 * Renames only if all that cannot follow is what the user has been shown.
 * @param {About} about
 * @param {string} to
 * @param {string[]} shown
 * @returns {Promise<Outcome>}
 */
async function attempt(about, to, shown = []) {
  try {
    const answer = await ask("rename", { ...about, to, check: true });
    if (!same(answer.left, shown)) return answer;
    return (await act("rename", { ...about, to, left: shown })) ?? {};
  } catch (failure) {
    return { refusal: messageOf(failure) };
  }
}

/** @param {{ about: About, first: Outcome & { to: string }, close: (to?: string) => void }} props */
function Rename({ about, first, close }) {
  const [to, setTo] = useState(first.to);
  const [{ refusal = "", left = [] }, setAnswer] = useState(/** @type {Outcome} */ (first));
  const box = useRef(/** @type {HTMLInputElement | null} */ (null));
  const readyAt = useRef(first.left ? performance.now() + DOUBLE_CLICK : 0);
  useLayoutEffect(() => box.current?.select(), []);

  async function send() {
    const name = to.trim();
    if (name === about.name) return close();
    // The second click of a double click must not agree to what the first has just brought up.
    if (performance.now() < readyAt.current) return;
    readyAt.current = Number.POSITIVE_INFINITY;
    const outcome = await attempt(about, name, left);
    if (outcome.renamed) return close(name);
    setAnswer(outcome);
    readyAt.current = outcome.left ? performance.now() + DOUBLE_CLICK : 0;
  }

  return html`<${Dialog} title=${`Rename ${about.name}`} onClose=${() => close()}>
    <form class="change" onSubmit=${(/** @type {Event} */ event) => {
      event.preventDefault();
      send();
    }}>
      <label>New name
        <input ref=${box} value=${to} required autocomplete="off" aria-invalid=${Boolean(refusal)}
          onInput=${() => {
            setTo(box.current?.value ?? "");
            setAnswer({});
          }} />
      </label>
      <div role="alert">
        ${refusal && html`<p class="refusal">${withCode(sentence(refusal))}</p>`}
        <${Names} lead="Nothing has changed yet. These cannot follow, so you would have to mend them:" names=${left} />
      </div>
      ${!(refusal || left.length) && html`<p class="aside">${FOLLOWS[about.group]}</p>`}
      <div class="line">
        <button class="primary">${left.length ? "Rename anyway" : "Rename"}</button>
        <button type="button" class="plain" onClick=${() => close()}>Cancel</button>
      </div>
    </form>
  <//>`;
}

/**
 * @param {string} group
 * @param {string} name
 * @param {string} [given]
 */
const rename = (group, name, given) =>
  alone(async (open) => {
    const about = { ...open, group, name };
    const first = { to: given ?? name, ...(given ? await attempt(about, given) : {}) };
    const to = first.renamed
      ? given
      : await showDialog(
          (close) => html`<${Rename} about=${about} first=${first} close=${close} />`,
        );
    if (to) done(`Renamed ${name} to ${to}`);
    return /** @type {string | undefined} */ (to);
  });

/**
 * @param {string} group
 * @param {string} name
 */
function focusRow(group, name) {
  const rows = /** @type {FormValues[]} */ (form.value?.values[group] ?? []);
  const index = rows.findIndex((row) => row.key === name);
  if (index >= 0) focusField([group, index, "key"]);
}

/** @param {string} name */
export const renameKind = (name) => rename("", name);

/**
 * Resolves to whether it was renamed. With no `to`, it asks for the name.
 * @param {string} group
 * @param {string} name
 * @param {string} [to]
 */
export async function renameField(group, name, to) {
  const given = await rename(group, name, to);
  if (given) focusRow(group, given);
  return Boolean(given);
}

/**
 * @param {string} group
 * @param {string} name
 * @param {number} to
 */
export async function moveField(group, name, to) {
  if (to >= 0 && (await act("reorder", { group, name, to }))) focusRow(group, name);
}
