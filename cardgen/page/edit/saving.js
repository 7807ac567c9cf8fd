// Takes the typing, and sends it to the file after each pause.

import { expectChange } from "../shell/events.js";
import { toast } from "../shell/notices.js";
import { ask, Unreachable } from "../shell/server.js";
import { batch, messageOf, present, same } from "../ui.js";
import { drawDraftSoon } from "./drafts.js";
import {
  changes,
  form,
  inTurn,
  lost,
  outline,
  showInAddress,
  steps,
  trouble,
  undoLabels,
  updateForm,
} from "./opened.js";
import { alike, asTyped, difference, filledIn, mapped, withGaps, withValue } from "./values.js";

/** @import { Form } from "./opened.js" */

const PAUSE = 400; // milliseconds without typing before a save
const LONGEST_PAUSE = 2000;
/** @type {number | undefined} */
let timer;

let hasMissed = false;

export const isTyping = () => timer !== undefined;

/** A change to the file is left to the next save, which is then sent even if the typing is taken back. */
export function leaveToNextSave() {
  hasMissed = true;
}

/**
 * An empty value clears the field.
 * @param {FieldPath | string} path
 * @param {FormValue | null | undefined} value
 */
export function setValue(path, value) {
  const now = form.peek();
  if (!now || now.read_only) return;
  updateForm({ values: /** @type {FormValues} */ (withValue(now.values, steps(path), value)) });
  if (now.at.part === "entry") drawDraftSoon();
  // A large set takes a while to check again, and no draft is drawn meanwhile.
  const entries = (outline.peek()?.sections ?? []).reduce(
    (sum, each) => sum + each.entries.length,
    0,
  );
  clearTimeout(timer);
  timer = setTimeout(saveNow, Math.min(LONGEST_PAUSE, PAUSE + 2 * entries));
}

/** Resolves to whether all the typing is in the file. */
export function saveNow() {
  clearTimeout(timer);
  timer = undefined;
  return inTurn(() =>
    changes.value || trouble.value || (hasMissed && form.value) ? send() : Promise.resolve(true),
  );
}

let stepsMade = 0;

/**
 * Saves these values as one step of undo, apart from the typing before and from any step after.
 * @param {FormValues} values
 */
export function saveAsStep(values) {
  if (isTyping()) queueStep();
  updateForm({ values });
  queueStep();
}

function queueStep() {
  const [{ id, values }, step] = [present(form.peek()), ++stepsMade];
  clearTimeout(timer);
  timer = undefined;
  inTurn(async () => {
    const now = form.value;
    if (now?.id !== id || !(changes.value || trouble.value || hasMissed)) return;
    // The last step sends the form as it then is, with whatever was merged into it.
    await send({ is_step: true }, step === stepsMade || trouble.value ? now : { ...now, values });
  });
}

/** Call it in a turn. It also sends what is typed meanwhile, and says whether the file has it all. */
export async function saveAll() {
  while (changes.value || trouble.value) if (!(await send())) return false;
  return true;
}

/**
 * One save, whose answer the form then shows. Resolves to whether there was no trouble.
 * @param {{ to_utf8?: boolean, is_step?: boolean }} [more]
 */
export async function send(more, asked = present(form.value)) {
  hasMissed = false;
  const { project, set, at, base, values } = asked;
  const changed = Object.fromEntries(
    Object.keys(difference(asked.sent, values) ?? {}).map((name) => [
      name,
      withGaps(values[name]) ?? null,
    ]),
  );
  const [version, changedFiles] = [outline.value?.version, expectChange()];
  const answer = await ask("save", { project, set, at, base, changed, ...more }).catch(
    (failure) => {
      if (failure instanceof Unreachable) throw failure;
      trouble.value = changes.value && { failure: messageOf(failure) };
    },
  );
  lost.value = null;
  if (!answer) return !trouble.value;
  batch(() => {
    if (answer.outline.version !== version) changedFiles();
    outline.value = answer.outline;
    undoLabels.value = answer.history;
    if (answer.removed) trouble.value = { removed: true };
    else showSaved(asked, answer);
  });
  if (at.part !== "entry" || !alike(values, form.value?.values)) drawDraftSoon();
  return !trouble.value;
}

/**
 * @param {Form} asked The form as it was when the save left.
 * @param {Saved} answer
 */
function showSaved(asked, { at, values: file, mine, base, conflicts, refused, note }) {
  const typed = present(form.value).values;
  const troubled = new Set([...conflicts, ...refused].map(({ path }) => String(path[0])));
  const names = { ...typed, ...asked.values, ...mine, ...base };
  /** @param {string} name */
  const arrived = (name) => {
    const value = asked.values[name];
    // The file may spell a text otherwise, but it must not change under the user's fingers.
    const isOwnText =
      typeof value === "string" &&
      typeof mine[name] === "string" &&
      !alike(value, asked.sent[name]) &&
      !alike(value, asked.base[name]);
    return isOwnText ? value : asTyped(value, mine[name]);
  };
  /** @param {string} name */
  const isTypedAgain = (name) => !same(typed[name], asked.values[name]);
  /**
   * A field that was typed in again has not seen what was merged into it. The next save merges it.
   * @param {string} name
   */
  const isBehind = (name) => isTypedAgain(name) && !alike(arrived(name), asked.values[name]);
  const values = mapped(names, (name) => (isTypedAgain(name) ? typed[name] : arrived(name)));
  updateForm({
    at,
    values: same(values, typed) ? typed : values,
    sent: mapped(names, (name) =>
      troubled.has(name) ? base[name] : isBehind(name) ? asked.values[name] : arrived(name),
    ),
    base: mapped(names, (name) =>
      isBehind(name) && !troubled.has(name) ? filledIn(asked.values)[name] : base[name],
    ),
  });
  trouble.value = troubled.size ? { conflicts, refused, file } : null;
  showInAddress();
  if (note) toast(note, undefined, "warning");
}

/** Settles each conflict for the user's side. Whatever else the file has gained stays. */
export const keepMine = () =>
  inTurn(async () => {
    const file = trouble.value?.file;
    if (!file) return;
    updateForm({ base: file, sent: file });
    await send();
  });

export const saveAsUtf8 = () => inTurn(() => send({ to_utf8: true }));

/**
 * The values with what was typed in another form since it was last saved.
 * @param {FormValues} values
 * @param {Form} from
 */
export function withTyping(values, from) {
  const typed = difference(from.sent, from.values) ?? {};
  return mapped({ ...values, ...typed }, (name) =>
    name in typed ? from.values[name] : asTyped(from.values[name], values[name]),
  );
}
