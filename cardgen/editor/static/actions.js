// What the user does to a set. One thing at a time, and only once the typing is saved.

import { byId, messageOf, present } from "../dom.js";
import { drawDraftSoon } from "./draft_requests.js";
import { dropDraft, keepDraft, keepPlace, lastPlace, leftDrafts } from "./draft_storage.js";
import { toast } from "./notices.js";
import { ask, Unreachable } from "./server.js";
import { openForm, openSet, same, sameAt, show, state, unsaved } from "./state.js";

const PAUSE = 400; // milliseconds without typing before a save
const LONGEST_PAUSE = 2000;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {number | undefined} */
let timer;

/** A large set takes a while to check again, and no draft is drawn meanwhile. */
function pause() {
  const entries = (openSet().sections ?? []).reduce(
    (sum, section) => sum + section.entries.length,
    0,
  );
  return Math.min(LONGEST_PAUSE, PAUSE + 2 * entries);
}

/** @param {() => Promise<unknown>} task */
function inTurn(task) {
  const guarded = async () => {
    try {
      const result = await task();
      state.lost = null;
      return result;
    } catch (failure) {
      if (failure instanceof Unreachable) state.lost = failure.message;
      else toast(messageOf(failure), "error");
    } finally {
      show();
    }
  };
  queue = queue.then(guarded);
  return queue;
}

/**
 * The task is dropped if the typing cannot be saved, since leaving the form would lose it.
 * @param {() => Promise<unknown>} task
 */
const afterSaving = (task) =>
  inTurn(async () => {
    if (await save()) return task();
    toast("First settle what is not saved.", "error");
  });

export function typed() {
  keepDraft(openForm());
  if (openForm().at.part === "entry") drawDraftSoon();
  clearTimeout(timer);
  timer = setTimeout(() => {
    timer = undefined;
    saveNow();
  }, pause());
  show();
}

export const saveNow = () => inTurn(save);

async function save() {
  const form = state.form;
  while (form && !state.trouble?.conflict && unsaved(form)) {
    const changed = unsaved(form);
    const values = structuredClone(form.values);
    const answer = await ask("save", {
      set: form.set,
      at: form.at,
      base: form.base,
      changed,
    }).catch((failure) => {
      if (failure instanceof Unreachable) throw failure;
      return { refusal: messageOf(failure) };
    });
    if (!("values" in answer)) {
      state.trouble = answer;
      return false;
    }
    state.trouble = null;
    Object.assign(form, { at: answer.at, base: answer.values, sent: values });
    Object.assign(state, { outline: answer.outline, history: answer.history });
    keepDraft(form);
    if (form.at.part !== "entry") drawDraftSoon();
  }
  if (!unsaved(form)) state.trouble = null;
  return !state.trouble;
}

/** @param {Answers["form"]} answer */
function take(answer) {
  const { outline, history, ...read } = answer;
  const form =
    "fields" in read
      ? {
          ...read,
          id: crypto.randomUUID(),
          set: outline.name,
          base: read.values,
          sent: read.values,
          values: structuredClone(read.values),
        }
      : null;
  if (!(form && state.form?.set === form.set && sameAt(state.form.at, form.at))) state.draft = null;
  Object.assign(state, { outline, history, form, trouble: null });
  keepPlace({ set: outline.name, at: form?.at });
  drawDraftSoon();
}

/**
 * @param {string} set
 * @param {FormAddress} [at]
 * @returns {Promise<void>}
 */
async function load(set, at) {
  if (at) return take(await ask("form", { set, at }));
  const answer = await ask("form", { set });
  const filled = answer.outline.sections?.find(({ entries }) => entries.length);
  return filled ? load(set, { part: "entry", name: filled.name }) : take(answer);
}

/**
 * The old form takes no typing while the next is on its way.
 * @param {string} set
 * @param {FormAddress} [at]
 */
async function leaveFor(set, at) {
  byId("form").inert = true;
  await load(set, at).finally(() => (byId("form").inert = false));
  return true;
}

/**
 * @param {string} set
 * @param {FormAddress} [at]
 */
export const open = (set, at) => afterSaving(() => leaveFor(set, at));

/**
 * @param {string} action
 * @param {FormAddress | null} [at]
 * @param {object} [more]
 */
async function arrangeNow(action, at, more) {
  const done = await ask("arrange", {
    set: openSet().name,
    version: openSet().version,
    action,
    at: at ?? openForm().at,
    ...more,
  });
  return leaveFor(done.set, done.at);
}

/**
 * @param {string} action
 * @param {FormAddress | null} [at]
 * @param {object} [more]
 */
export const arrange = (action, at, more) => afterSaving(() => arrangeNow(action, at, more));

/** @param {"undo" | "redo"} way */
export const undoOrRedo = (way) =>
  afterSaving(async () => {
    const { set, at, label } = await ask("history", { way });
    await leaveFor(set, at);
    toast(`${way === "undo" ? "Undid" : "Redid"} ${label}.`);
  });

/** @param {Record<string, string>} wanted */
export const create = (wanted) =>
  afterSaving(async () => {
    const { set } = await ask("create", wanted);
    state.start = await ask("start");
    return leaveFor(set);
  });

export const keepMine = () =>
  inTurn(async () => {
    const form = openForm();
    const { at, values } = present(state.trouble?.conflict);
    if (at) {
      Object.assign(form, { at, base: values });
      state.trouble = null;
      return (await save()) && leaveFor(form.set, form.at);
    }
    state.outline = (await ask("form", { set: form.set })).outline;
    await arrangeNow("add", form.at, { values: { ...form.values } });
    dropDraft(form);
  });

export const dropMine = () =>
  inTurn(async () => {
    const form = openForm();
    const at = state.trouble?.conflict?.at ?? form.at;
    dropDraft(form);
    Object.assign(state, { form: null, outline: null, trouble: null });
    state.start = await ask("start");
    await (state.start.sets.includes(form.set) ? load(form.set, at) : begin());
  });

/** At the start, on a connection, and whenever a file is saved by anyone. */
export const follow = () =>
  inTurn(async () => {
    state.start = await ask("start");
    const { form, outline } = state;
    if (unsaved()) return state.lost || !timer ? save().then(drawDraftSoon) : undefined;
    if (!outline || !state.start.sets.includes(outline.name)) return begin();
    const answer = await ask("form", {
      set: outline.name,
      version: outline.version,
      at: form?.at,
      base: form?.base,
    });
    const isSame = answer.outline.version === outline.version;
    /** @param {SavedForm} form */
    const shape = ({ at, fields, read_only }) => [
      at.part,
      at.name,
      read_only,
      fields.map(({ name, type }) => [name, type]),
    ];
    const isKept =
      form &&
      "fields" in answer &&
      same(shape(answer), shape(form)) &&
      same(answer.values, form.base);
    if (!(isSame || isKept || unsaved())) take(answer);
    else Object.assign(state, { outline: answer.outline, history: answer.history });
    if (isKept) Object.assign(form, { at: answer.at, place: answer.place });
    if (!isSame) toast(`${outline.file} was changed elsewhere. This page has followed.`);
    drawDraftSoon();
  });

async function begin() {
  const { sets } = present(state.start);
  for (const draft of leftDrafts().filter(({ set }) => sets.includes(set))) {
    await load(draft.set, draft.at);
    state.form = draft;
    drawDraftSoon();
    if (!(await save())) return;
    dropDraft(draft);
    toast("What you had typed is saved.");
  }
  const place = lastPlace();
  if (place && sets.includes(place.set)) return load(place.set, place.at);
  if (sets.length) return load(sets[0]);
  Object.assign(state, { outline: null, form: null });
}
