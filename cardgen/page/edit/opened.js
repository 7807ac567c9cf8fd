// The open set and form, and the queue in which the requests about them take turns.

import { complain } from "../shell/notices.js";
import { Unreachable } from "../shell/server.js";
import { go, route } from "../shell/state.js";
import { computed, messageOf, present, signal } from "../ui.js";
import { keepTyping } from "./storage.js";
import { difference } from "./values.js";

/**
 * `base` is as the server last read it, `sent` as last saved, and `values` as typed. The `id` stays
 * for as long as the form shows the same thing, also through a move, an undo or an outside edit.
 * @typedef {SavedForm & { id: string, project: string, set: string, base: FormValues, sent: FormValues }} Form
 */

/**
 * Why some typing is not saved. `file` holds the values that the file has.
 * @typedef {{ conflicts?: Conflict[], refused?: Refusal[], file?: FormValues, removed?: boolean, failure?: string }} Trouble
 */

export const project = signal(/** @type {Answers["start"] | null} */ (null));
export const outline = signal(/** @type {Contents | null} */ (null));
export const form = signal(/** @type {Form | null} */ (null));
/** A layout is a form too, but only the Design view shows it. */
export const isLayoutOpen = computed(() => form.value?.at.part === "layout");
export const undoLabels = signal(/** @type {UndoLabels} */ ({}));
export const trouble = signal(/** @type {Trouble | null} */ (null));
/** Why the server cannot be asked. */
export const lost = signal(/** @type {string | null} */ (null));
/** The fields that are typed and not yet saved. */
export const changes = computed(() => form.value && difference(form.value.sent, form.value.values));
/** How many requests that change files are on their way. */
export const acting = signal(0);
/** How many forms the user has asked for that are not yet open. */
export const opening = signal(0);

/** Each request is a new object. The form gives that field the focus. */
export const focusRequest = signal(
  /** @type {{ path: FieldPath, select?: boolean } | null} */ (null),
);

/** @param {FieldPath | string} path */
export const steps = (path) =>
  typeof path === "string"
    ? path.split("/").map((step) => (/^\d+$/.test(step) ? Number(step) : step))
    : path;

/** @param {FieldPath | string} path */
export function focusField(path, { select = false } = {}) {
  focusRequest.value = { path: steps(path), select };
}

/** @param {Partial<Form>} patch */
export function updateForm(patch) {
  const next = { ...present(form.peek()), ...patch };
  form.value = next;
  keepTyping(next);
}

/** Makes the address name the open form, unless the user is already on the way to another. */
export function showInAddress() {
  if (route.peek().view !== "edit" || opening.peek()) return;
  // While a set cannot be read, the address keeps the place to come back to.
  const at = isLayoutOpen.peek() ? undefined : form.peek()?.at;
  go({ set: outline.peek()?.name ?? "", ...(at && { at }) }, { replace: true });
}

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * A task that fails tells the user why, and resolves to nothing.
 * @template Result
 * @param {() => Promise<Result>} task
 */
export function inTurn(task) {
  const turn = queue.then(async () => {
    try {
      return await task();
    } catch (failure) {
      if (failure instanceof Unreachable) lost.value = failure.message;
      else complain(messageOf(failure));
    }
  });
  queue = turn;
  return turn;
}
