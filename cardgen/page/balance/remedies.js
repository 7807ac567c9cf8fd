// The smallest changes that would make the open figure fair, each a button.

import { saveAsStep } from "../edit/saving.js";
import { changes, draft, drawDraftSoon, form, outline } from "../edit/session.js";
import { toast } from "../shell/notices.js";
import { ask } from "../shell/server.js";
import { html, messageOf, present, useEffect, useRef, useState } from "../ui.js";

const PAUSE = 300; // milliseconds after the picture and the save, in case the typing goes on

/**
 * They are asked for the saved figure, and an answer shows only while the form is still that figure.
 * @param {{ prices: Price[], isOld: boolean }} props
 */
export function Remedies({ prices, isOld }) {
  const { set, at, values, read_only } = present(form.value);
  const version = outline.value?.version;
  const [known, setKnown] = useState(/** @type {Advice & { key?: string }} */ ({ remedies: [] }));
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const isUnfair = prices.some(
    ({ verdict, points }) => points === null || (verdict ?? "fair") !== "fair",
  );
  const isWanted = isUnfair && !isOld && !read_only;
  const key = isWanted && !changes.value ? JSON.stringify([set, at, version, prices]) : "";
  useEffect(() => {
    if (!key || key === known.key) return;
    let isStale = false;
    const timer = setTimeout(async () => {
      const answer = await ask("remedies", { set, at }).catch((failure) => ({
        version,
        remedies: [],
        note: `No changes could be worked out: ${messageOf(failure)}`,
      }));
      if (!isStale && answer.version === version) setKnown({ ...answer, key });
    }, PAUSE);
    return () => {
      isStale = true;
      clearTimeout(timer);
    };
  }, [key, draft.value]);

  /** @param {Remedy} remedy */
  function make({ label, changed }) {
    box.current?.focus({ preventScroll: true }); // the button is about to go
    saveAsStep({ ...values, ...changed });
    drawDraftSoon();
    toast(`Done: ${label[0].toLowerCase()}${label.slice(1)}. Undo takes it back.`);
  }
  const isCurrent = Boolean(key) && known.key === key;
  const { remedies, note } = isCurrent ? known : { remedies: [], note: "Working it out…" };
  return html`<div id="remedies" role="group" aria-label="To make it fair" tabindex="-1" ref=${box}>
    ${
      isWanted &&
      (remedies.length > 0 || note) &&
      html`<h4>To make it fair</h4>
        ${remedies.map(
          (remedy) => html`<button type="button" key=${remedy.label} onClick=${() => make(remedy)}>
            <span>${remedy.label}</span>
            <small>${remedy.aside}</small>
          </button>`,
        )}
        ${note && html`<p class="note">${note}</p>`}`
    }
  </div>`;
}
