// Requests that change files. Each waits until the typing is saved, and then shows its result.

import { expectChange } from "../shell/events.js";
import { toast } from "../shell/notices.js";
import { ask } from "../shell/server.js";
import { sameAt } from "../shell/state.js";
import { present } from "../ui.js";
import { acting, changes, form, inTurn, outline, trouble, undoLabels } from "./opened.js";
import { begin, dropUnsaved, findSets, leaveFor, mayLeave, read, show } from "./opening.js";
import { saveAll } from "./saving.js";
import { dropTyping } from "./storage.js";
import { filledIn } from "./values.js";

/** @typedef {{ action?: string, at?: FormAddress } & Record<string, unknown>} Body */

/** @type {Set<string>} */
const waiting = new Set();
let hasClickActed = false;

/**
 * Once a click has acted, the rest of its double click does nothing, whatever is under it by then.
 * @param {MouseEvent} event
 */
export function swallowSecondClick(event) {
  if (event.detail > 1 && hasClickActed) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.type === "mousedown") hasClickActed = false;
}

/**
 * Saves the typing, sends a request that changes files, and opens the `set` and `at` of its answer.
 * The open set, its version and the open form's address are sent too, unless `body` has others.
 * Resolves to the answer, or to nothing if it was refused or the same request was already waiting.
 * @template {keyof Answers} Name
 * @param {Name} name
 * @param {object} [body]
 */
export async function act(name, body = {}) {
  const key = JSON.stringify([name, body]);
  if (waiting.has(key)) return;
  waiting.add(key);
  hasClickActed = true;
  const answer = await working(async () =>
    (await mayLeave()) ? request(name, { ...body }) : undefined,
  );
  waiting.delete(key);
  return answer;
}

/**
 * @template Result
 * @param {() => Promise<Result>} task
 */
async function working(task) {
  acting.value++;
  const result = await inTurn(task);
  acting.value--;
  return result;
}

/**
 * @template {keyof Answers} Name
 * @param {Name} name
 * @param {Body} body
 */
async function request(name, body) {
  const [before, { name: set, version } = { name: "", version: "" }] = [
    form.value,
    outline.value ?? undefined,
  ];
  const changedFiles = expectChange();
  const answer = await ask(name, { set, version, at: before?.at, ...body });
  changedFiles();
  const said = /** @type {{ set?: string, at?: FormAddress | null }} */ (answer);
  const [next, at] = said.set === undefined ? [set, before?.at] : [said.set, said.at ?? undefined];
  const isOpenOne = !body.at || sameAt(body.at, before?.at);
  if (!(await findSets()).includes(next)) await begin();
  else if (isOpenOne && ["move", "copy"].includes(body.action ?? ""))
    show(await read(next, at), true);
  else if (next === set && sameAt(at, before?.at) && at) await stayIfSame(next, at);
  else await leaveFor(next, at);
  return answer;
}

/**
 * After a deletion, or its undoing, the same address holds another entry.
 * @param {string} set
 * @param {FormAddress} at
 */
async function stayIfSame(set, at) {
  /** @param {Contents | null} contents */
  const count = (contents) =>
    contents?.sections?.find(({ name }) => name === at.name)?.entries.length;
  const answer = await read(set, at);
  const isSame = at.part !== "entry" || count(answer.outline) === count(outline.value);
  if (isSame || !changes.value) show(answer, isSame);
  else await leaveFor(set, at);
}

/**
 * Each click moves it one place, however quickly they come.
 * @param {number} by
 */
export const moveBy = (by) =>
  working(async () => {
    if (!(await mayLeave())) return;
    const { name, index = 0 } = present(form.value).at;
    const section = outline.value?.sections?.find((each) => each.name === name);
    if (section?.entries[index + by] !== undefined)
      await request("arrange", { action: "move", to: index + by });
  });

/** @param {"undo" | "redo"} way */
export const undoOrRedo = (way) =>
  working(async () => {
    if (way === "undo" && !(await saveAll())) {
      await dropUnsaved();
      return toast("Took back what could not be saved.");
    }
    if (!(await mayLeave())) return;
    if (!undoLabels.value[way]) return toast(`There is nothing to ${way}.`);
    const { label } = await request("history", { way });
    toast(`${way === "undo" ? "Undid" : "Redid"} ${label}.`);
  });

/** Adds the open entry anew, after another program has removed it. */
export const addAgain = () =>
  working(async () => {
    if (!trouble.value?.removed) return;
    const asked = present(form.value);
    const { version } = (await read(asked.set, asked.at)).outline;
    const values = filledIn(asked.values);
    const { set, at } = await ask("arrange", {
      set: asked.set,
      version,
      at: asked.at,
      action: "add",
      values,
    });
    const answer = await read(set, at);
    dropTyping(asked);
    form.value = { ...present(form.value), sent: asked.values };
    show(answer, true);
  });
