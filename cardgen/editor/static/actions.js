// What the user does to a set. One thing at a time, and only once the typing is saved.

import { dropDraft, keepDraft, keepPlace, lastPlace, leftDrafts } from "./draft_storage.js";
import { toast } from "./notices.js";
import { drawDraftSoon } from "./draft_requests.js";
import { ask, Unreachable } from "./server.js";
import { same, sameAt, show, state, unsaved } from "./state.js";

const PAUSE = 400; // milliseconds without typing before a save
const LONGEST_PAUSE = 2000;
let queue = Promise.resolve();
let timer;

/** A large set takes a while to check again, and no draft is drawn meanwhile. */
function pause() {
  const entries = (state.outline.sections ?? []).reduce((sum, section) => sum + section.entries.length, 0);
  return Math.min(LONGEST_PAUSE, PAUSE + 2 * entries);
}

function inTurn(task) {
  const guarded = async () => {
    try {
      const result = await task();
      state.lost = null;
      return result;
    } catch (failure) {
      if (failure instanceof Unreachable) state.lost = failure.message;
      else toast(failure.message, "error");
    } finally {
      show();
    }
  };
  return (queue = queue.then(guarded));
}

/** The task is dropped if the typing cannot be saved, since leaving the form would lose it. */
const afterSaving = (task) =>
  inTurn(async () => {
    if (await save()) return task();
    toast("First settle what is not saved.", "error");
  });

export function typed() {
  keepDraft(state.form);
  if (state.form.at.part === "entry") drawDraftSoon();
  clearTimeout(timer);
  timer = setTimeout(() => {
    timer = null;
    saveNow();
  }, pause());
  show();
}

export const saveNow = () => inTurn(save);

async function save() {
  const form = state.form;
  for (let changed; !state.trouble?.conflict && (changed = unsaved(form)); ) {
    const values = structuredClone(form.values);
    const answer = await ask("save", { set: form.set, at: form.at, base: form.base, changed }).catch((failure) => {
      if (failure instanceof Unreachable) throw failure;
      return { refusal: failure.message };
    });
    state.trouble = answer.values ? null : answer;
    if (state.trouble) return false;
    Object.assign(form, { at: answer.at, base: answer.values, sent: values });
    Object.assign(state, { outline: answer.outline, history: answer.history });
    keepDraft(form);
    if (form.at.part !== "entry") drawDraftSoon();
  }
  if (!unsaved(form)) state.trouble = null;
  return !state.trouble;
}

function take({ outline, history, fields, ...read }) {
  const { values } = read;
  const form = fields && { ...read, fields, id: crypto.randomUUID(), set: outline.name, base: values, sent: values, values: structuredClone(values) };
  if (!(form && state.form?.set === form.set && sameAt(state.form.at, form.at))) state.draft = null;
  Object.assign(state, { outline, history, form, trouble: null });
  keepPlace({ set: outline.name, at: form?.at });
  drawDraftSoon();
}

async function load(set, at) {
  if (at) return take(await ask("form", { set, at }));
  const answer = await ask("form", { set });
  const filled = answer.outline.sections?.find(({ entries }) => entries.length);
  return filled ? load(set, { part: "entry", name: filled.name }) : take(answer);
}

/** The old form takes no typing while the next is on its way. */
async function leaveFor(set, at) {
  document.getElementById("form").inert = true;
  await load(set, at).finally(() => (document.getElementById("form").inert = false));
  return true;
}

export const open = (set, at) => afterSaving(() => leaveFor(set, at));

async function arrangeNow(action, at, more) {
  const done = await ask("arrange", { set: state.outline.name, version: state.outline.version, action, at: at ?? state.form.at, ...more });
  return leaveFor(done.set, done.at);
}

export const arrange = (action, at, more) => afterSaving(() => arrangeNow(action, at, more));

export const undoOrRedo = (way) =>
  afterSaving(async () => {
    const { set, at, label } = await ask("history", { way });
    await leaveFor(set, at);
    toast(`${way === "undo" ? "Undid" : "Redid"} ${label}.`);
  });

export const create = (wanted) =>
  afterSaving(async () => {
    const { set } = await ask("create", wanted);
    state.start = await ask("start");
    return leaveFor(set);
  });

export const keepMine = () =>
  inTurn(async () => {
    const [form, { at, values }] = [state.form, state.trouble.conflict];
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
    const form = state.form;
    const at = state.trouble.conflict?.at ?? form.at;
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
    if (!state.start.sets.includes(outline?.name)) return begin();
    const answer = await ask("form", { set: outline.name, version: outline.version, at: form?.at, base: form?.base });
    const isSame = answer.outline.version === outline.version;
    const shape = ({ at, fields, read_only }) => [at.part, at.name, read_only, fields.map(({ name, type }) => [name, type])];
    const isKept = form && answer.fields && same(shape(answer), shape(form)) && same(answer.values, form.base);
    if (!(isSame || isKept || unsaved())) take(answer);
    else Object.assign(state, { outline: answer.outline, history: answer.history });
    if (isKept) Object.assign(form, { at: answer.at, place: answer.place });
    if (!isSame) toast(`${outline.file} was changed elsewhere. This page has followed.`);
    drawDraftSoon();
  });

async function begin() {
  const { sets } = state.start;
  for (const draft of leftDrafts().filter(({ set }) => sets.includes(set))) {
    await load(draft.set, draft.at);
    state.form = draft;
    drawDraftSoon();
    if (!(await save())) return;
    dropDraft(draft);
    toast("What you had typed is saved.");
  }
  const place = lastPlace();
  if (sets.includes(place?.set)) return load(place.set, place.at);
  if (sets.length) return load(sets[0]);
  Object.assign(state, { outline: null, form: null });
}
