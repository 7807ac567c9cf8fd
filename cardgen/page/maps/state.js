// The map that is being painted. It is the open form, so it is saved, kept and undone as any is.

import { draft, drawDraftSoon } from "../edit/drafts.js";
import { form, outline } from "../edit/opened.js";
import { saveAsStep } from "../edit/saving.js";
import { alike, pruned } from "../edit/values.js";
import { batch, computed, signal } from "../ui.js";
import { Plan } from "./plan.js";

export const MAPS = "maps";

/** A kind of the user's own may be called `maps` too. */
export const hasMaps = computed(() =>
  Boolean(outline.value?.sections?.some((each) => each.name === MAPS && !each.is_declared)),
);
export const isMapOpen = computed(
  () => hasMaps.value && form.value?.at.part === "entry" && form.value.at.name === MAPS,
);

export const game = signal(/** @type {MapGame | null} */ (null));
export const paint = signal(/** @type {MapPaint} */ ({ kind: "terrain", value: "water" }));
export const tool = signal(/** @type {"brush" | "rectangle" | "fill"} */ ("brush"));

/** With what Based on and the set's defaults add. */
export const values = computed(() => {
  const [own = {}, given = {}] = [form.value?.values, draft.value?.given];
  const shared = ["grid", "legend"].filter((name) => given[name]).map((n) => [n, given[n]]);
  return /** @type {FormValues} */ ({ ...(own.from ? given : Object.fromEntries(shared)), ...own });
});

export const plan = computed(() => game.value && new Plan(game.value, values.value));

/** The fields that a stroke would write if it ended now. */
export const stroke = signal(/** @type {FormValues | null} */ (null));
export const shownPlan = computed(() =>
  game.value && stroke.value
    ? new Plan(game.value, { ...values.value, ...stroke.value })
    : plan.value,
);

/**
 * Saves these fields as one step of undo. An empty one is removed.
 * @param {FormValues | null} fields
 */
export function commit(fields) {
  const open = form.peek();
  const changed = Object.entries(fields ?? {}).filter(
    ([name, value]) => !alike(value, values.peek()[name]),
  );
  batch(() => {
    stroke.value = null;
    if (!open || open.read_only || !changed.length) return;
    const next = { ...open.values, ...Object.fromEntries(changed) };
    for (const [name, value] of changed) if (pruned(value) === undefined) delete next[name];
    saveAsStep(next);
    drawDraftSoon();
  });
}
