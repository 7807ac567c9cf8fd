// Opens a form: the one that the user asks for, or the same one after its file has changed.

import { complain, toast } from "../shell/notices.js";
import { ask, stayWith } from "../shell/server.js";
import { route, sameAt } from "../shell/state.js";
import { batch, present, same } from "../ui.js";
import { draft, drawDraftSoon } from "./drafts.js";
import {
  changes,
  form,
  inTurn,
  isLayoutOpen,
  lost,
  opening,
  outline,
  project,
  showInAddress,
  trouble,
  undoLabels,
} from "./opened.js";
import { isTyping, leaveToNextSave, saveAll, withTyping } from "./saving.js";
import { dropTyping, keepPlace, keepTyping, lastPlace, leftTyping } from "./storage.js";

/**
 * Without an address, it reads the set's first entry.
 * @param {string} set
 * @param {FormAddress} [at]
 * @returns {Promise<Answers["form"]>}
 */
export async function read(set, at) {
  const answer = await ask("form", { set, at });
  const filled = !at && answer.outline.sections?.find(({ entries }) => entries.length);
  return filled ? read(set, { part: "entry", name: filled.name }) : answer;
}

/**
 * @param {Answers["form"]} answer
 * @param {boolean} goesOn Whether the open form goes on as this one, with what is typed in it.
 */
export function show({ outline: contents, history, ...read }, goesOn = false) {
  const kept = goesOn ? form.value : null;
  const { project: id } = present(project.value);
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
            project: id,
            set: contents.name,
            base: read.values,
            sent: read.values,
            values: kept ? withTyping(read.values, kept) : read.values,
          }
        : null;
    showInAddress();
  });
  if (form.value) keepTyping(form.value);
  if (!isLayoutOpen.value) keepPlace(id, { set: contents.name, at: form.value?.at });
  drawDraftSoon();
}

/** Call it in a turn. Leaving a form whose typing cannot be saved would lose it. */
export async function mayLeave() {
  if (await saveAll()) return true;
  complain("First settle what is not saved.");
  return false;
}

/**
 * Call it in a turn. What is typed while the next form is on its way is saved to the old one.
 * @param {string} set
 * @param {FormAddress} [at]
 */
export async function leaveFor(set, at) {
  while (await mayLeave()) {
    const answer = await read(set, at);
    if (changes.value) continue;
    show(answer);
    return true;
  }
  return false;
}

/**
 * Resolves to whether the form is open. Of several that wait, only the last is read.
 * @param {string} set
 * @param {FormAddress} [at]
 */
export async function open(set, at) {
  opening.value++;
  const isOpen = await inTurn(async () => {
    try {
      if (opening.value > 1) return false;
      const isThere = set === outline.value?.name && sameAt(at, form.value?.at);
      return isThere || (await leaveFor(set, at));
    } finally {
      opening.value--;
      showInAddress();
    }
  });
  return Boolean(isOpen);
}

/** Call it in a turn. Resolves to the names of the sets. */
export async function findSets() {
  const found = await ask("start");
  stayWith(found.project);
  batch(() => {
    lost.value = null;
    undoLabels.value = found.history;
    if (!same(found, project.value)) project.value = found;
  });
  return found.sets;
}

/** At the start, on a connection, and whenever a file is saved by anyone. */
export const follow = () =>
  inTurn(async () => {
    const sets = await findSets();
    if (changes.value || trouble.value) {
      if (isTyping()) return leaveToNextSave();
      if (!(await saveAll())) return;
    }
    const [known, shown] = [outline.value, form.value];
    if (!known || !sets.includes(known.name)) return begin();
    const at = shown?.at ?? route.value.at;
    const answer = await ask("form", {
      set: known.name,
      version: known.version,
      at,
      base: shown?.base,
    });
    if (answer.outline.version === known.version) {
      if (!same(answer.outline, known)) outline.value = answer.outline; // a file that it names
      return drawDraftSoon();
    }
    if (changes.value) return leaveToNextSave();
    show(answer, "fields" in answer && isSameThing(answer));
    toast(`${known.file} was changed elsewhere. This page has followed.`);
  });

/** @param {SavedForm} next */
function isSameThing({ at, values }) {
  const shown = form.value;
  return (
    at.part === shown?.at.part && at.name === shown.at.name && same(values.name, shown.base.name)
  );
}

/** Call it in a turn. Saves what a closed page left unsaved, then opens where the user was. */
export async function begin() {
  const { sets, project: id } = present(project.value);
  const place = [route.value, lastPlace(id)].find((each) => each && sets.includes(each.set));
  for (const left of leftTyping(id).filter(({ set }) => sets.includes(set))) {
    const { outline: contents } = await read(left.set, left.at);
    batch(() => {
      outline.value = contents;
      form.value = left;
      showInAddress();
    });
    drawDraftSoon();
    if (!(await saveAll())) return;
    dropTyping(left);
    toast("What you had typed is saved.");
  }
  if (sets.length) return void (await leaveFor(place?.set ?? sets[0], place?.at));
  batch(() => {
    outline.value = form.value = null;
    showInAddress();
  });
}

/** Call it in a turn. Drops the typing that is not saved, and shows what the file has. */
export async function dropUnsaved() {
  const { removed } = trouble.value ?? {};
  const shown = present(form.value);
  const sets = await findSets();
  const answer = sets.includes(shown.set) && (await read(shown.set, shown.at));
  dropTyping(shown);
  batch(() => {
    trouble.value = null;
    form.value = { ...shown, values: shown.sent };
    if (answer) show(answer, !removed);
  });
  if (!answer) await begin();
}

/** What was typed in other fields during the last pause is saved first. */
export const dropMine = () =>
  inTurn(async () => trouble.value && !(await saveAll()) && dropUnsaved());
