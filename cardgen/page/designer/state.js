// The layout that is being designed. It is the open form, so it is saved, kept and undone as any is.

import { form, outline, trouble } from "../edit/opened.js";
import { saveAsStep, setValue } from "../edit/saving.js";
import { alike } from "../edit/values.js";
import { route } from "../shell/state.js";
import { batch, computed, effect, same, signal } from "../ui.js";

/** @type {Record<string, number>} */
export const POINTS_IN = { mm: 72 / 25.4, in: 72, pt: 1, px: 72 / 300 };

/** Null while the side has no layout of the set's own. */
export const layout = computed(() => {
  const { at, values = null } = form.value ?? {};
  const isWanted = at?.name === offers.value?.[side.value] || trouble.value;
  return at?.part === "layout" && isWanted && !isBeginning.value ? values : null;
});
/** Whether the user has asked for the starts, though the side has a layout. */
export const isBeginning = signal(false);
/** It may come by `from`, or be spelled another way, and then only the server knows it. */
export const unit = computed(() => {
  const own = String(layout.value?.unit);
  return Object.hasOwn(POINTS_IN, own) ? own : (drawn.value?.unit ?? "mm");
});
export const pointsPerUnit = computed(() => POINTS_IN[unit.value] ?? POINTS_IN.mm);

/** The changes of a gesture that is not over, by the index of their box. */
const drafted = signal(/** @type {Record<number, BoxPatch>} */ ({}));
const written = computed(() => /** @type {WrittenBox[]} */ (layout.value?.boxes ?? []));

/** In the order of drawing, with the draft. */
export const boxes = computed(() => patched(written.value, drafted.value));

const chosen = signal(/** @type {number[]} */ ([]));
export const selection = computed(() => chosen.value.filter((at) => at < written.value.length));

/** Both help while designing. Neither is saved, and a hidden box still prints. */
export const locked = signal(/** @type {number[]} */ ([]));
export const hidden = signal(/** @type {number[]} */ ([]));

/** No layout draws a map or a booklet, but a kind of the user's own may have either name. */
export const sections = computed(() =>
  (outline.value?.sections ?? []).filter(
    ({ name, entries, is_declared }) =>
      entries.length && (is_declared || !["maps", "booklets"].includes(name)),
  ),
);
export const section = computed(() => {
  const all = sections.value;
  return all.find(({ name }) => name === route.value.section) ?? all.at(0);
});
export const side = computed(() => (route.value.face === "back" ? "back" : "front"));
/** The index of the shown entry. The address counts from 1. */
export const entry = computed(() =>
  Math.max(0, Math.min(Number(route.value.entry) || 1, section.value?.entries.length ?? 1) - 1),
);

export const offers = signal(/** @type {DesignOffers | null} */ (null));
/** The shown entry, as the server last drew it. */
export const drawn = signal(/** @type {DrawnDesign | null} */ (null));

/** @param {number} index */
export const faultsOf = (index) =>
  (drawn.value?.faults ?? []).filter(({ path }) => path?.[0] === "boxes" && path[1] === index);

/**
 * @param {WrittenBox[]} list
 * @param {Record<number, BoxPatch>} patches
 */
const patched = (list, patches) =>
  list.map((box, index) => {
    if (!patches[index]) return box;
    const pairs = Object.entries({ ...box, ...patches[index] });
    return /** @type {WrittenBox} */ (Object.fromEntries(pairs.filter(([, value]) => value)));
  });

/** @param {number[]} indexes */
export function select(indexes) {
  if (!same(indexes, chosen.peek())) chosen.value = indexes;
}

/**
 * Shows and draws these changes in place of the last draft, and saves nothing.
 * @param {Record<number, BoxPatch>} patches
 */
export function draftBoxes(patches) {
  drafted.value = patches;
}

export const dropDraft = () => draftBoxes({});

/**
 * Saves the draft, or these changes, as one step of undo. With `soon` the save waits for a pause,
 * so that a run of keys is one step.
 * @param {Record<number, BoxPatch>} [patches]
 */
export function commit(patches = drafted.peek(), { soon = false } = {}) {
  const next = patched(written.peek(), patches);
  batch(() => {
    dropDraft();
    if (soon) setValue(["boxes"], next);
    else write(next);
  });
}

/** @param {WrittenBox[]} next */
function write(next) {
  const values = layout.peek();
  if (!values || form.peek()?.read_only || same(next, written.peek())) return;
  saveAsStep({ ...values, boxes: next });
}

/** The boxes that the indexes of the chosen, locked and hidden ones refer to. */
let known = written.peek();

/** Counts the times that a box has come to stand at another index, or has gone. */
export const shifts = signal(0);

// An undo or another program may also add, remove or move boxes.
effect(() => {
  const [before, now] = [known, written.value];
  known = now;
  /** @param {number} at */
  function found(at) {
    if (alike(before[at], now[at])) return at;
    const moved = now.findIndex(
      (box, place) => alike(box, before[at]) && !alike(box, before[place]),
    );
    return moved < 0 && before.length === now.length ? at : moved;
  }
  if (before.some((_, at) => found(at) !== at)) shifts.value = shifts.peek() + 1;
  for (const marks of [chosen, locked, hidden]) {
    const next = marks
      .peek()
      .map(found)
      .filter((at) => at >= 0);
    if (!same(next, marks.peek())) marks.value = next;
  }
});

/**
 * Each item is the index of a box that stays, or a new box. The new ones are selected.
 * @param {(number | WrittenBox)[]} order
 */
function rearrange(order) {
  const before = written.peek();
  /** @param {number[]} indexes */
  const followed = (indexes) => indexes.map((at) => order.indexOf(at)).filter((at) => at >= 0);
  const added = order.flatMap((item, at) => (typeof item === "number" ? [] : [at]));
  batch(() => {
    write(order.map((item) => (typeof item === "number" ? before[item] : item)));
    known = written.peek();
    select(added.length ? added : followed(chosen.peek()));
    locked.value = followed(locked.peek());
    hidden.value = followed(hidden.peek());
  });
}

/** @returns {(number | WrittenBox)[]} */
const order = () => [...written.peek().keys()];

/**
 * Without an index they go on top.
 * @param {WrittenBox[]} added
 */
export const insertBoxes = (added, index = written.peek().length) =>
  rearrange(order().toSpliced(index, 0, ...added));

/** @param {number[]} indexes */
export const removeBoxes = (indexes) =>
  rearrange([...written.peek().keys()].filter((at) => !indexes.includes(at)));

/**
 * @param {number} from
 * @param {number} to
 */
export const moveBox = (from, to) => rearrange(order().toSpliced(from, 1).toSpliced(to, 0, from));

/**
 * Each copy lies a little below and to the right of its box.
 * @param {number[]} indexes
 */
export function duplicateBoxes(indexes) {
  const by = (2 * POINTS_IN.mm) / pointsPerUnit.peek();
  /**
   * @param {FormValue} length
   * @param {number} place
   */
  const shifted = (length, place) =>
    place < 2 && Number.isFinite(Number(length))
      ? String(Number((Number(length) + by).toFixed(2)))
      : length;
  /** @param {WrittenBox} box */
  const copy = ({ name: _, ...box }) =>
    Array.isArray(box.at) ? { ...box, at: box.at.map(shifted) } : box;
  rearrange(written.peek().flatMap((box, at) => (indexes.includes(at) ? [at, copy(box)] : [at])));
}
