// A list of values as chips, or of groups as cards.

import { deleteField } from "../changes/delete.js";
import { moveField, renameField } from "../changes/rename.js";
import { form } from "../edit/session.js";
import { html, IconButton } from "../ui.js";
import { isFilled, listOf, textOf, valueAt } from "./binding.js";
import { Button, once } from "./buttons.js";
import { beside, Said } from "./faults.js";
import { focusNext } from "./focus.js";
import { PickEntry } from "./references.js";
import { labelOf } from "./words.js";

/** @import { ControlProps } from "./inputs.js" */

/**
 * Where a typed comma starts the next item. A number's own comma has no space after it.
 * @param {Field} field
 */
const separatorOf = (field) => (field.splits ? /,\s*/ : field.type === "number" ? /,\s+/ : null);

/** @param {ControlProps & { Control: unknown }} props */
export function List({ field, binding, marks, Control }) {
  const isGroup = field.type === "group";
  const label = labelOf(field);
  const items = listOf(binding.value);
  const given = binding.value === undefined ? listOf(binding.given) : [];
  const isDeclared = field.fields?.[0].type === "declared";

  /**
   * @param {FormValue[]} all
   * @param {number} focusOn
   */
  function change(all, focusOn) {
    focusNext(`${binding.key}/${focusOn}`);
    binding.set(all.length ? all : "");
  }
  const add = () => change([...given, ...items, isGroup ? {} : ""], given.length + items.length);
  /** @param {number} index */
  const declaredName = (index) => (isDeclared ? textOf(valueAt(items[index], ["key"])) : "");
  /** @param {number} index */
  const remove = (index) =>
    declaredName(index)
      ? deleteField(field.name, declaredName(index))
      : change(items.toSpliced(index, 1), Math.max(0, index - 1));
  /**
   * @param {number} index
   * @param {number} to
   */
  function move(index, to) {
    if (!declaredName(index) || !declaredName(to))
      return change(items.with(index, items[to]).with(to, items[index]), to);
    const before = items.slice(0, to).filter(isFilled).length;
    moveField(field.name, declaredName(index), before);
  }
  /**
   * @param {number} index
   * @param {string} text
   */
  function type(index, text) {
    const separator = separatorOf(field);
    const parts = separator && !separator.test(textOf(items[index])) ? text.split(separator) : [];
    if (parts.length > 1) change(items.toSpliced(index, 1, ...parts), index + parts.length - 1);
    else binding.at(index).set(separator ? text.trimStart() : text);
  }
  const reference = isGroup ? field.fields?.find(({ refers_to }) => refers_to?.length) : field;
  /** @param {string} name */
  function addNamed(name) {
    const now = listOf(valueAt(form.peek()?.values, binding.path)).filter(isFilled);
    const all = [...given, ...now, isGroup && reference ? { [reference.name]: name } : name];
    change(all, all.length - 1);
  }

  /** @param {number} index */
  function card(index) {
    const [item, name] = [binding.at(index), `${label} ${index + 1}`];
    const canMove = isDeclared || !field.keyed;
    return html`<div class="one" role="group" aria-label=${name} data-path=${item.key}>
      <${Control} field=${field} binding=${item} />
      <span class="ways">
        ${declaredName(index) && html`<${IconButton} icon="pencil" label="Rename ${declaredName(index)}" onClick=${once(() => renameField(field.name, declaredName(index)))} />`}
        ${canMove && index > 0 && html`<${IconButton} icon="up" label="Move ${name} up" onClick=${once(() => move(index, index - 1))} />`}
        ${canMove && index < items.length - 1 && html`<${IconButton} icon="down" label="Move ${name} down" onClick=${once(() => move(index, index + 1))} />`}
        <${IconButton} icon="close" label="Remove ${name}" onClick=${once(() => remove(index))} />
      </span>
      <${Said} faults=${item.faults.map((fault) => beside(fault))} />
    </div>`;
  }
  /** @param {number} index */
  function chip(index) {
    const [item, name] = [binding.at(index), `${label} ${index + 1}`];
    const own = {
      "aria-label": name,
      "aria-invalid": item.isWrong || (binding.isWrong && items.length === 1),
      "aria-describedby": marks["aria-describedby"],
      ...(separatorOf(field) && { onText: (/** @type {string} */ text) => type(index, text) }),
    };
    /** @param {KeyboardEvent} event */
    const takeKey = ({ key, target }) =>
      key === "Enter" && target instanceof HTMLInputElement && target.value && add();
    return html`<div class="one" data-path=${item.key} onKeyDown=${takeKey}>
      <${Control} field=${field} binding=${item} marks=${own} />
      <span class="ways"><${IconButton} icon="close" label="Remove ${name}" onClick=${once(() => remove(index))} /></span>
    </div>`;
  }
  return html`<div class=${isGroup ? "cards" : "chips"} ...${marks}>
    ${[...items.keys()].map(isGroup ? card : chip)}
    ${given.length > 0 && html`<span class="aside">Given: ${textOf(given)}</span>`}
    <span class="adders" key="adders">
      <${Button} look="more" label="Add to ${label.toLowerCase()}" onPress=${add}>Add<//>
      ${reference?.refers_to?.length ? html`<${PickEntry} label=${label} field=${reference} binding=${binding} take=${addNamed} />` : null}
    </span>
  </div>`;
}
