// While the Design view is shown, this keeps the right layout open and its picture up to date.

import { form, inTurn, isLayoutOpen, outline, trouble } from "../edit/opened.js";
import { leaveFor } from "../edit/opening.js";
import { saveNow } from "../edit/saving.js";
import { filledIn } from "../edit/values.js";
import { ask } from "../shell/server.js";
import { go, live, route } from "../shell/state.js";
import { batch, computed, effect, messageOf, same, signal, untracked, useEffect } from "../ui.js";
import { cancelGesture } from "./pointer.js";
import {
  boxes,
  drawn,
  dropDraft,
  entry,
  hidden,
  isBeginning,
  layout,
  locked,
  offers,
  section,
  select,
  shifts,
  side,
} from "./state.js";

/** Why there is no fresh picture. */
export const failure = signal("");

/** The side of the entry that is shown, as every request names it. */
export const shownSide = () => ({
  set: outline.value?.name,
  section: section.value?.name,
  index: entry.value,
  side: side.value,
});

/** The layout as it now stands. An empty box keeps its place, since faults name boxes by it. */
export const shownLayout = () => ({
  name: form.value?.at.name,
  values: {
    ...filledIn(layout.value ?? {}),
    boxes: boxes.value.map((box, index) =>
      filledIn(hidden.value.includes(index) ? { ...box, when: "false" } : box),
    ),
  },
});

/**
 * Only one run of the task is out at a time. Any number of calls meanwhile make one more.
 * @param {() => Promise<unknown>} task
 */
function oneAtATime(task) {
  let [isOut, isWanted] = [false, false];
  return async () => {
    isWanted = true;
    if (isOut) return;
    isOut = true;
    await Promise.resolve();
    while (isWanted) {
      isWanted = false;
      await task();
    }
    isOut = false;
  };
}

const isShown = () => route.value.view === "design";

async function openLayout() {
  if (!isShown() || !section.value) return;
  const asked = shownSide();
  const answer = await ask("design", asked);
  if (!isShown() || !same(asked, shownSide())) return;
  const name = answer[side.value];
  const isOpen = isLayoutOpen.value && form.value?.at.name === name;
  if (name && answer.layouts.includes(name) && !isOpen && !trouble.value)
    await leaveFor(asked.set ?? "", { part: "layout", name });
  if (!same(answer, offers.value)) offers.value = answer;
}

async function draw() {
  if (!layout.value || !section.value) return;
  const id = form.value?.id;
  try {
    const answer = await ask("design_draft", { ...shownSide(), ...shownLayout() });
    if (form.value?.id !== id) return;
    // The last picture stays while none can be drawn.
    const { piece = null, face = null } = answer.face ? answer : (drawn.value ?? answer);
    batch(() => {
      drawn.value = { ...answer, piece: piece ?? answer.piece, face };
      failure.value = answer.face ? "" : "Mend the errors to see the card as it now is.";
    });
  } catch (error) {
    failure.value = `Not drawn: ${messageOf(error)}`;
  }
}

const openSoon = oneAtATime(() => inTurn(openLayout));
const drawSoon = oneAtATime(draw);

/**
 * Runs the task at once, and whenever what `read` gives is different.
 * @param {() => unknown} read
 * @param {() => unknown} task
 */
function watch(read, task) {
  const text = computed(() => JSON.stringify(read()));
  return effect(() => {
    text.value;
    untracked(task);
  });
}

function forgetChoices() {
  dropDraft();
  select([]);
  locked.value = hidden.value = [];
  drawn.value = null;
  failure.value = "";
}

function openNamedSet() {
  const { set } = route.value;
  if (!outline.value || !set || set === outline.value.name) return;
  inTurn(async () => {
    if (!(await leaveFor(set))) go({ set: outline.value?.name }, { replace: true });
  });
}

/**
 * Goes to the entry that a fault names, and chooses its box. Resolves to whether the fault is here.
 * @param {Fault & { set?: string }} fault
 */
export async function showFault({ set, code, line, message }) {
  if (!layout.value || set !== outline.value?.name) return false;
  const name = message.match(/for `([^`]+?)…?`[^`]*$/)?.[1];
  const names = section.value?.entries ?? [];
  const index =
    name && names.includes(name)
      ? names.indexOf(name)
      : names.findIndex((each) => name && each.startsWith(name));
  if (index >= 0) go({ entry: String(index + 1) }, { replace: true });
  await draw();
  const alike = drawn.value?.faults.filter((each) => each.code === code) ?? [];
  const found = alike.find((each) => each.line === line) ?? alike.at(0);
  if (found)
    select(found.path?.[0] === "boxes" && found.path.length > 1 ? [Number(found.path[1])] : []);
  return Boolean(found);
}

export function useFollowing() {
  useEffect(() => {
    const files = () => [outline.value?.version, live.value.connections];
    const stops = [
      watch(() => [route.value.set, Boolean(outline.value)], openNamedSet),
      watch(() => [shownSide(), files(), form.value?.id, Boolean(trouble.value)], openSoon),
      watch(() => [outline.value?.name, form.value?.at.name, isLayoutOpen.value], forgetChoices),
      watch(() => [shownSide(), layout.value && shownLayout(), form.value?.id, files()], drawSoon),
      // A drag knows its boxes by their indexes, so it would go on with other boxes.
      watch(() => [shifts.value, form.value?.at.name], cancelGesture),
      watch(
        () => [section.value?.name, side.value],
        () => (isBeginning.value = false),
      ),
    ];
    return () => {
      for (const stop of stops) stop();
      cancelGesture();
      offers.value = null;
      saveNow();
    };
  }, []);
}
