// The open set and form, and all that changes them: one thing at a time, once the typing is saved.

import { hear } from "../shell/events.js";
import { complain, toast } from "../shell/notices.js";
import { ask, stayWith, takeKey, Unreachable } from "../shell/server.js";
import { go, route, sameAt } from "../shell/state.js";
import { batch, computed, effect, messageOf, present, same, signal, untracked } from "../ui.js";
import { BrowserStore } from "./storage.js";
import { difference, filledIn, laidOver, withValue } from "./values.js";

/**
 * `base` is as the server last read it, `sent` as last saved, and `values` as typed. The `id` stays
 * for as long as the form shows the same thing, also through a move, an undo or an outside edit.
 * @typedef {SavedForm & { id: string, set: string, base: FormValues, sent: FormValues }} Form
 * @typedef {DrawnDraft & { isOld: boolean, failure?: string }} Draft
 */

const PAUSE = 400; // milliseconds without typing before a save
const LONGEST_PAUSE = 2000;

export const project = signal(/** @type {Answers["start"] | null} */ (null));
export const outline = signal(/** @type {Contents | null} */ (null));
export const form = signal(/** @type {Form | null} */ (null));
/** While `isOld`, its pieces are the last that could be drawn. */
export const draft = signal(/** @type {Draft | null} */ (null));
export const undoLabels = signal(/** @type {UndoLabels} */ ({}));
/** Why the typing is not saved. */
export const trouble = signal(
  /** @type {{ conflict?: Conflict, refusal?: string } | null} */ (null),
);
/** Why the server cannot be asked. */
export const lost = signal(/** @type {string | null} */ (null));
/** Each request is a new object. The form gives that field the focus. */
export const focusRequest = signal(
  /** @type {{ path: FieldPath, select?: boolean } | null} */ (null),
);
/** The fields that are typed and not yet saved. */
export const changes = computed(() => form.value && difference(form.value.sent, form.value.values));

/** @type {BrowserStore} */
let store;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {number | undefined} */
let timer;

/** @param {FieldPath | string} path */
const steps = (path) =>
  typeof path === "string"
    ? path.split("/").map((step) => (/^\d+$/.test(step) ? Number(step) : step))
    : path;

/** @param {FieldPath | string} path */
export function focusField(path, { select = false } = {}) {
  focusRequest.value = { path: steps(path), select };
}

/**
 * An empty value clears the field.
 * @param {FieldPath | string} path
 * @param {FormValue | null | undefined} value
 */
export function setValue(path, value) {
  const now = form.peek();
  if (!now || now.read_only) return;
  update({ values: /** @type {FormValues} */ (withValue(now.values, steps(path), value)) });
  if (now.at.part === "entry") drawDraftSoon();
  // A large set takes a while to check again, and no draft is drawn meanwhile.
  const entries = (outline.peek()?.sections ?? []).reduce(
    (sum, each) => sum + each.entries.length,
    0,
  );
  clearTimeout(timer);
  timer = setTimeout(saveNow, Math.min(LONGEST_PAUSE, PAUSE + 2 * entries));
}

/** @param {Partial<Form>} patch */
function update(patch) {
  const next = { ...present(form.peek()), ...patch };
  form.value = next;
  store.keep(next);
}

/**
 * @template Result
 * @param {() => Promise<Result>} task
 */
function inTurn(task) {
  const turn = queue.then(async () => {
    try {
      const result = await task();
      lost.value = null;
      return result;
    } catch (failure) {
      if (failure instanceof Unreachable) lost.value = failure.message;
      else complain(messageOf(failure));
    }
  });
  queue = turn;
  return turn;
}

/** Resolves to whether all the typing is in the file. */
export function saveNow() {
  clearTimeout(timer);
  timer = undefined;
  return inTurn(save);
}

async function save() {
  while (form.value && changes.value && !trouble.value?.conflict) {
    const { set, at, base, values } = form.value;
    const answer = await ask("save", { set, at, base, changed: changes.value }).catch((failure) => {
      if (failure instanceof Unreachable) throw failure;
      return { refusal: messageOf(failure) };
    });
    if (!("values" in answer)) {
      trouble.value = answer;
      return false;
    }
    batch(() => {
      trouble.value = null;
      update({ at: answer.at, base: answer.values, sent: values });
      outline.value = answer.outline;
      undoLabels.value = answer.history;
    });
    if (at.part !== "entry") drawDraftSoon();
  }
  if (!changes.value) trouble.value = null;
  return !trouble.value;
}

/**
 * @param {Answers["form"]} answer
 * @param {boolean} isSame Whether it shows the thing that the open form shows.
 */
function take(answer, isSame) {
  const { outline: contents, history, ...read } = answer;
  const before = form.value;
  const kept = isSame ? before : null;
  batch(() => {
    outline.value = contents;
    undoLabels.value = history;
    trouble.value = null;
    if (!kept) draft.value = null;
    form.value =
      "fields" in read
        ? {
            ...read,
            id: kept?.id ?? crypto.randomUUID(),
            set: contents.name,
            base: read.values,
            sent: read.values,
            values: kept
              ? /** @type {FormValues} */ (laidOver(kept.sent, kept.values, read.values))
              : read.values,
          }
        : null;
    go({ set: contents.name, at: form.value?.at }, { replace: true });
  });
  store.keepPlace({ set: contents.name, at: form.value?.at });
  drawDraftSoon();
}

/**
 * @param {string} set
 * @param {FormAddress} [at]
 * @returns {Promise<Answers["form"]>}
 */
async function read(set, at) {
  const answer = await ask("form", { set, at });
  const filled = !at && answer.outline.sections?.find(({ entries }) => entries.length);
  return filled ? read(set, { part: "entry", name: filled.name }) : answer;
}

let isActing = false;

/**
 * Saves the typing, sends a request that changes files, and opens the `set` and `at` of its answer.
 * The open set, its version and the open form's address are sent too, unless `body` has others.
 * Resolves to the answer, or to nothing if it was refused or was the second of a double click.
 * @template {keyof Answers} Name
 * @param {Name} name
 * @param {object} [body]
 * @returns {Promise<Answers[Name] | undefined>}
 */
export async function act(name, body = {}) {
  if (isActing) return;
  isActing = true;
  const answer = await inTurn(async () => {
    if (!(await save())) return void complain("First settle what is not saved.");
    const { name: set, version } = outline.value ?? {};
    const answer = await ask(name, { set, version, at: form.value?.at, ...body });
    const place = /** @type {{ set?: string, at?: FormAddress }} */ (answer);
    project.value = await ask("start");
    const next = place.set ?? set;
    if (next && project.value.sets.includes(next))
      take(await read(next, place.set ? place.at : form.value?.at), false);
    else await begin();
    return answer;
  });
  isActing = false;
  return answer;
}

/** At the start, on a connection, and whenever a file is saved by anyone. */
const follow = () =>
  inTurn(async () => {
    project.value = await ask("start");
    stayWith(project.value.project);
    store ??= new BrowserStore(project.value.project);
    if (changes.value) return lost.value || !timer ? save() : undefined;
    const [known, open] = [outline.value, form.value];
    if (!known || !project.value.sets.includes(known.name)) return begin();
    const answer = await ask("form", {
      set: known.name,
      version: known.version,
      at: open?.at,
      base: open?.base,
    });
    if (answer.outline.version === known.version) {
      if (!same(answer.outline, known)) outline.value = answer.outline;
      return drawDraftSoon();
    }
    if (changes.value) return;
    take(answer, true);
    toast(`${known.file} was changed elsewhere. This page has followed.`);
  });

async function begin() {
  const { sets } = present(project.value);
  const place = [route.value, store.lastPlace()].find((each) => each && sets.includes(each.set));
  if (sets.length) return take(await read(place?.set ?? sets[0], place?.at), false);
  outline.value = form.value = null;
}

let isDrawing = false;
let isDraftWanted = false;

/** Only one request is out at a time, and the latest typing wins. */
export async function drawDraftSoon() {
  isDraftWanted = true;
  if (isDrawing) return;
  isDrawing = true;
  while (isDraftWanted && form.peek()) {
    isDraftWanted = false;
    const { id, set, at, values } = present(form.peek());
    /** @type {Partial<Draft>} */
    const answer = await ask("draft", { set, at, values: filledIn(values) }).catch((failure) => ({
      failure: messageOf(failure),
    }));
    if (form.peek()?.id !== id) continue;
    const { pieces = [] } = draft.peek() ?? {};
    const isOld = !answer.pieces?.some((piece) => piece.faces.length);
    draft.value = /** @type {Draft} */ ({
      faults: [],
      given: {},
      pieces: [],
      ...answer,
      ...(isOld && { pieces }),
      isOld,
    });
  }
  isDrawing = false;
}

export function startSession() {
  takeKey();
  for (const name of /** @type {const} */ (["open", "error", "touched"])) hear(name, follow);
  effect(() => {
    const { view, set, at } = route.value;
    untracked(() => {
      if (view !== "edit" || !set || !outline.value) return;
      if (set === outline.value.name && sameAt(at, form.value?.at)) return;
      inTurn(async () => (await save()) && take(await read(set, at), false));
    });
  });
}
