// Why the typing is not saved, and the ways forward.

import { Faults, Notice, withCode } from "../shell/faults.js";
import { drawnFaults } from "../shell/problems.js";
import { live, sameAt } from "../shell/state.js";
import { computed, html, sentence } from "../ui.js";
import { addAgain } from "./acting.js";
import { draft } from "./drafts.js";
import { changes, focusField, form, outline, trouble } from "./opened.js";
import { dropMine } from "./opening.js";
import { keepMine, saveAsUtf8, saveNow } from "./saving.js";

const readOnly = computed(() => form.value?.read_only);
const unwatched = computed(() => live.value.unwatched);

/**
 * The button goes with its notice, so it hands the focus on to the field.
 * @param {{ run: () => Promise<unknown>, primary?: boolean, children: string }} props
 */
function Way({ run, primary, children }) {
  const onClick = async () => {
    const { conflicts = [], refused = [] } = trouble.value ?? {};
    await run();
    if (trouble.value) return;
    document.querySelector("main")?.focus({ preventScroll: true });
    const [first] = [...conflicts, ...refused];
    if (first) focusField(first.path);
  };
  return html`<button type="button" class=${primary ? "primary" : "plain"} onClick=${onClick}>${children}</button>`;
}

/**
 * A text with the words marked in which it differs from the other.
 * @param {{ text: string | null, other: string | null }} props
 */
function Differing({ text, other }) {
  if (!text) return html`<em>nothing</em>`;
  const [words, others] = [text, other ?? ""].map((each) => each.split(/(\s+)/));
  let [start, end] = [0, 0];
  const most = Math.min(words.length, others.length);
  while (start < most && words[start] === others[start]) start++;
  while (end < most - start && words.at(-1 - end) === others.at(-1 - end)) end++;
  const stop = words.length - end;
  return html`${words.slice(0, start).join("")}${start < stop && html`<mark>${words.slice(start, stop).join("")}</mark>`}${words.slice(stop).join("")}`;
}

/** @param {{ conflicts: Conflict[] }} props */
const Conflicts = ({ conflicts }) => html`
  <${Notice} tone="error" head="Changed elsewhere." text="Another program or tab changed the same thing while you typed. The rest is saved.">
    <div class="differences">${conflicts.map(
      ({ label, mine, theirs }) => html`<dl role="group" aria-label=${label}>
        <strong>${label}</strong>
        <div><dt>Mine</dt><dd><${Differing} text=${mine} other=${theirs} /></dd></div>
        <div><dt>The file’s</dt><dd><${Differing} text=${theirs} other=${mine} /></dd></div>
      </dl>`,
    )}</div>
    <div class="line"><${Way} primary run=${keepMine}>Keep mine<//><${Way} run=${dropMine}>Take the file’s<//></div>
  <//>`;

/** @param {{ refused: Refusal[] }} props */
const Refusals = ({ refused }) => html`
  <${Notice} tone="error" head="Not saved: ${refused.map(({ label }) => label).join(", ")}." text="The rest is saved.">
    ${[...new Set(refused.map(({ reason, way }) => `${sentence(reason)} ${way ? sentence(way) : ""}`))].map((text) => html`<p>${withCode(text)}</p>`)}
    <div class="line">
      ${refused.some(({ fix }) => fix === "utf8") && html`<${Way} primary run=${saveAsUtf8}>Save the file as UTF-8<//>`}
      <${Way} run=${dropMine}>Discard this change<//>
    </div>
  <//>`;

function Unsaved() {
  const { conflicts, refused, removed, failure } = trouble.value ?? {};
  if (conflicts?.length) return html`<${Conflicts} conflicts=${conflicts} />`;
  if (refused?.length) return html`<${Refusals} refused=${refused} />`;
  if (removed)
    return html`<${Notice} tone="error" head="Removed elsewhere." text="Another program or tab took this out while you typed.">
      <div class="line">
        ${form.peek()?.at.part === "entry" && html`<${Way} primary run=${addAgain}>Add mine again<//>`}
        <${Way} run=${dropMine}>Let it go<//>
      </div>
    <//>`;
  if (!failure) return null;
  return html`<${Notice} tone="error" head="Not saved." text=${sentence(failure)}>
    <div class="line"><${Way} run=${saveNow}>Try again<//><${Way} run=${dropMine}>Discard my change<//></div>
  <//>`;
}

export const Notices = () => html`
  <div id="notice" role="alert">
    <${Unsaved} />
    ${readOnly.value && html`<${Notice} tone="warning" head="Read-only." text=${sentence(readOnly.value.reason)}><p>${withCode(sentence(readOnly.value.way))}</p><//>`}
    ${unwatched.value && html`<${Notice} tone="warning" head="Not following the files." text=${unwatched.value} />`}
  </div>`;

/** The faults that no form shows: an unreadable set's, and those that only drawing the set found. */
export function LooseFaults() {
  if (!form.value) return html`<${Faults} faults=${outline.value?.faults ?? []} />`;
  const [{ at }, shown] = [form.value, draft.value?.faults];
  if (!shown || changes.value) return null;
  const faults = drawnFaults.value.filter(
    (fault) =>
      sameAt(fault.at ?? { part: "set" }, at) && !shown.some(({ code }) => code === fault.code),
  );
  return faults.length ? html`<${Faults} faults=${faults} brief />` : null;
}
