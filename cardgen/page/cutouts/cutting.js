// Has a cut-out made, and puts it in its photo's place. The user may work elsewhere meanwhile.

import { inTurn, outline } from "../edit/opened.js";
import { form, saveNow, setValue } from "../edit/session.js";
import { withValue } from "../edit/values.js";
import { textOf, valueAt } from "../form/binding.js";
import { complain, toast } from "../shell/notices.js";
import { ask } from "../shell/server.js";
import { effect, messageOf, present, same, signal } from "../ui.js";

/** @import { Binding } from "../form/binding.js" */

const BETWEEN_LOOKS = 300; // milliseconds

/** The cut-outs that are being made, and those that were refused. */
export const jobs = signal(/** @type {Record<string, Cutting | { problem: string }>} */ ({}));

/** @param {{ set: string, art: string }} picture */
export const keyOf = ({ set, art }) => JSON.stringify([set, art]);

/**
 * @param {Binding} binding
 * @param {string} art
 */
export async function cutOut(binding, art) {
  const { set, at } = binding.shown;
  const key = keyOf({ set, art });
  if ("stage" in (jobs.peek()[key] ?? {})) return;
  /** @param {Cutting | { problem: string }} news */
  const tell = (news) => (jobs.value = { ...jobs.peek(), [key]: news });
  let last = present(form.peek());
  const stopFollowing = effect(() => {
    if (form.value?.id === last.id) last = form.value;
  });
  try {
    /** @type {Cutting} */
    let news = { stage: "cutting" };
    tell(news);
    const job = await ask("cut_out", { set, at, art });
    while (!news.path) {
      await new Promise((resolve) => setTimeout(resolve, BETWEEN_LOOKS));
      news = await ask("cutting", job);
      tell(news);
    }
    await saveNow();
    const isUsed = await use(last, binding, art, news.path);
    toast(
      isUsed
        ? "The figure is cut out. Your photo is kept."
        : `The cut-out is stored as ${news.path}, but its entry has changed, so it is not used.`,
    );
    jobs.value = Object.fromEntries(Object.entries(jobs.peek()).filter(([each]) => each !== key));
  } catch (failure) {
    tell({ problem: messageOf(failure) });
    complain(messageOf(failure).split("\n")[0]);
  } finally {
    stopFollowing();
  }
}

/**
 * Resolves to whether the entry still had the photo, and now has the cut-out.
 * @param {import("../edit/session.js").Form} last The entry's form, as it was last seen.
 * @param {Binding} binding
 * @param {string} photo
 * @param {string} cutout
 */
async function use({ id, project, set, at, base, values }, { path, key, given }, photo, cutout) {
  if (textOf(valueAt(values, path) || given) !== photo) return false;
  const placed = /** @type {FormValues} */ (withValue(values, path, cutout));
  /** @type {Record<string, FormValue | null>} */
  const changed = { [path[0]]: placed[path[0]] };
  // The photo's crop would cut the figure, and its target point was on another shape.
  for (const name of key === "art" ? ["focus", "zoom", "target_point"] : [])
    if (values[name] && !(name === "target_point" && values.hit_zone)) changed[name] = null;
  if (form.peek()?.id === id) {
    for (const [name, value] of Object.entries(changed)) setValue([name], value);
    await saveNow();
    return true;
  }
  const saved = await inTurn(async () => {
    const answer = await ask("save", { project, set, at, base, changed });
    // Without the new version, the page would take its own save for another program's.
    if (outline.peek()?.name === set && !answer.removed && !same(form.peek()?.at, answer.at))
      outline.value = answer.outline;
    return answer;
  });
  return Boolean(saved && !saved.removed && !saved.conflicts.length && !saved.refused.length);
}
