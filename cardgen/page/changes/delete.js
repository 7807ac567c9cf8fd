// Deletes an entry, a field, a kind or a set. It asks first if anything else would suffer.

import { act, form, outline } from "../edit/session.js";
import { confirm } from "../shell/notices.js";
import { ask } from "../shell/server.js";
import { html } from "../ui.js";
import { alone, DOUBLE_CLICK, done, Names } from "./steps.js";

let lastDeleted = -DOUBLE_CLICK;

/**
 * @param {() => string} called Read once the typing is saved.
 * @param {{ at?: FormAddress, group?: string, name?: string }} what
 * @param {{ loses?: string, always?: string }} words
 */
const remove = (called, what, { loses = "", always = "" } = {}) =>
  alone(async (open) => {
    if (performance.now() - lastDeleted < DOUBLE_CLICK) return false;
    const [about, name] = [{ ...open, ...what }, called()];
    const { lose, users } = await ask("users", about);
    const text = html`<div class="change">
      ${always && html`<p>${always}</p>`}
      <${Names} lead=${loses} names=${lose} />
      <${Names} lead="These use it, and will have a fault until you mend them:" names=${users} />
      <p class="aside">Undo brings it back, for as long as the editor runs.</p>
    </div>`;
    const mustAsk = always || lose.length || users.length;
    if (mustAsk && !(await confirm({ title: `Delete ${name}?`, text, yes: "Delete" })))
      return false;
    const isEntry = about.at?.part === "entry";
    if (!(await act(isEntry ? "arrange" : "remove", { ...about, action: "delete" }))) return false;
    lastDeleted = performance.now();
    done(`Deleted ${name}`);
    return true;
  });

function entryName() {
  const { name, index = 0 } = form.value?.at ?? {};
  const section = outline.value?.sections?.find((each) => each.name === name);
  return section?.entries[index] || "this entry";
}

export const deleteEntry = () => remove(entryName, {});

/**
 * @param {string} group
 * @param {string} name
 */
export const deleteField = (group, name) =>
  remove(() => name, { group, name }, { loses: "These lose their value for it:" });

/** @param {string} name */
export const deleteKind = (name) =>
  remove(() => name, { at: { part: "kind", name } }, { loses: "These entries go with it:" });

export const deleteSet = () =>
  remove(
    () => outline.value?.title ?? outline.value?.name ?? "",
    { at: { part: "set" } },
    { always: `This deletes the file ${outline.value?.file}. Its pictures and spreadsheets stay.` },
  );
