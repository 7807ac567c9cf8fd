// Starting an entry or a kind.

import { Emoji } from "../form/emoji.js";
import { ChooseMapFile } from "../maps/sources.js";
import { MAPS } from "../maps/state.js";
import { complain, Dialog, showDialog } from "../shell/notices.js";
import { ask } from "../shell/server.js";
import { capital, html, messageOf, targetOf } from "../ui.js";
import { act } from "./acting.js";
import { focusField, outline } from "./opened.js";
import { setValue } from "./saving.js";
import { Labelled, StartForm, Tile, Tiles } from "./starting.js";

const CONTROLS = "input, textarea, select";
const UNTIL_FOCUSED = 500; // milliseconds
let isNaming = false;

/**
 * Makes an entry and goes to its name. What is typed before its form is there becomes the name.
 * @param {object} request
 */
async function makeAndName(request) {
  if (isNaming) return act("arrange", request);
  let [name, isThere] = ["", false];
  const listening = new AbortController();
  const enter = () => {
    if (name) setValue(["name"], name);
    focusField(["name"], { select: !name });
  };
  /** @param {KeyboardEvent} event */
  const take = (event) => {
    const isLetter =
      [...event.key].length === 1 && !event.metaKey && event.ctrlKey === event.altKey;
    if (targetOf(event).matches(CONTROLS) || !(isLetter || event.key === "Backspace")) return;
    event.preventDefault();
    name = isLetter ? (name + event.key).trimStart() : name.slice(0, -1);
    if (isThere) enter();
  };
  isNaming = true;
  addEventListener("keydown", take, { capture: true, signal: listening.signal });
  const answer = await act("arrange", request);
  isNaming = false;
  isThere = Boolean(answer);
  if (isThere && name) setValue(["name"], name);
  if (isThere && !document.activeElement?.closest("#form")?.querySelector(`:is(${CONTROLS}):focus`))
    enter();
  const stop = () => listening.abort();
  addEventListener("focusin", stop, { signal: listening.signal });
  setTimeout(stop, isThere ? UNTIL_FOCUSED : 0);
  return answer;
}

/**
 * @param {string} name
 * @param {Example} [example]
 */
export const addEntry = (name, example) =>
  makeAndName({
    action: "add",
    at: { part: "entry", name },
    ...(example && { values: example.values, example_set: example.set }),
  });

export const duplicate = () => makeAndName({ action: "copy" });

export const newKind = () =>
  showDialog((close) => {
    /** @param {Record<string, string>} values */
    const declare = async ({ name, shape }) => {
      if (!(await act("arrange", { action: "declare", at: { part: "kind", name }, shape }))) return;
      close();
      document.querySelector("main")?.focus();
    };
    return html`<${Dialog} title="Declare a kind" onClose=${close}>
      <${StartForm} action="Declare it" submit=${declare}>
        <${Labelled} label="What are they called?"><input name="name" required maxlength="200" placeholder="spells" /><//>
        <${Tiles} legend="Shape">${outline
          .peek()
          ?.shapes?.map(
            (shape, index) =>
              html`<${Tile} name="shape" value=${shape} defaultChecked=${!index}><span class="shape ${shape}" />${capital(shape)}<//>`,
          )}<//>
        <p class="aside">Next you choose its fields, and each entry of the kind gets a form with them.</p>
      <//>
    <//>`;
  });

let isChoosing = false;

/** @param {string} name */
export async function chooseExample(name) {
  if (isChoosing) return;
  isChoosing = true;
  try {
    const { examples } = await ask("examples", {
      set: outline.value?.name,
      at: { part: "entry", name },
    });
    const chosen = await showDialog(
      (
        /** @type {(example?: Example) => void} */ close,
      ) => html`<${Dialog} title="Bundled ${capital(name).toLowerCase()}" onClose=${close}>
        ${!examples.length && html`<p>cardgen comes with none of these.</p>`}
        <div class="bundled">${examples.map((example) => {
          const art = String(example.values.art ?? "");
          return html`<button type="button" onClick=${() => close(example)}>
            <span aria-hidden="true">${!art.includes(".") && html`<${Emoji} text=${art} />`}</span>${example.name}
          </button>`;
        })}</div>
      <//>`,
    );
    if (chosen) addEntry(name, chosen);
  } catch (failure) {
    complain(messageOf(failure));
  }
  isChoosing = false;
}

/** For each section of the set: a blank entry, or a copy of a bundled one. */
export const Additions = () => html`<section id="additions">
  <h3>Add to the set</h3>
  <div class="additions">
    ${outline.value?.sections
      ?.filter(({ unread }) => !unread)
      .map(
        ({
          name,
          about = "",
          is_declared,
        }) => html`<div class="addition" role="group" aria-label=${capital(name).toLowerCase()}>
          <strong>${capital(name)}</strong>
          <p>${about.replaceAll("`", "")}</p>
          <div class="line">
            <button type="button" class="plain" onClick=${() => addEntry(name)}>Add one</button>
            ${!is_declared && html`<button type="button" class="quiet" onClick=${() => chooseExample(name)}>From a bundled one…</button>`}
            ${!is_declared && name === MAPS && html`<${ChooseMapFile} />`}
          </div>
        </div>`,
      )}
    <div class="addition">
      <strong>A kind of your own</strong>
      <p>Cards, tokens or counters with the fields that you choose.</p>
      <div class="line"><button type="button" class="plain" onClick=${newKind}>Declare one…</button></div>
    </div>
  </div>
</section>`;
