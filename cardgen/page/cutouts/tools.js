// What a picture field offers for a photo or a cut-out.

import { form, saveNow, setValue } from "../edit/session.js";
import { textOf } from "../form/binding.js";
import { once } from "../form/buttons.js";
import { withCode } from "../shell/faults.js";
import { complain, toast } from "../shell/notices.js";
import { ask } from "../shell/server.js";
import { html, present, sentence, useEffect, useState } from "../ui.js";
import { paint } from "./brush.js";
import { cutOut, jobs, keyOf } from "./cutting.js";

/** @import { Binding } from "../form/binding.js" */

const CUT_OUT = "Cut out the figure";
/** These pictures print as they are. */
const FINISHED = ["hit_zone", "back", "face"];

/** @param {Binding} binding */
const mayBeFigure = ({ shown, key }) => shown.at.part === "entry" && !FINISHED.includes(key);

/**
 * A picture that cannot be read gets no tools, and its field says why.
 * @param {NamedPicture} picture
 */
const lookAt = (picture) => ask("about_picture", picture).catch(() => undefined);

/**
 * @param {Binding} binding
 * @param {string} art
 */
export async function offerCutout(binding, art) {
  const { set, at } = binding.shown;
  if (!mayBeFigure(binding) || (await lookAt({ set, at, art }))?.kind !== "photo") return;
  const run = () =>
    binding.isOpen ? cutOut(binding, art) : complain("Open that photo’s entry to cut it out.");
  toast("Is this a photo of a figure?", { label: CUT_OUT, run });
}

/** @param {{ binding: Binding, art: string }} props */
export function CutoutTools({ binding, art }) {
  const { set, at, values, given } = binding.shown;
  const [picture, key] = [{ set, at, art }, keyOf({ set, art })];
  const [known, setKnown] = useState(/** @type {Partial<AboutPicture> & { key?: string }} */ ({}));
  const isWanted = Boolean(art) && mayBeFigure(binding) && !form.value?.read_only;
  useEffect(() => {
    let isLatest = true;
    if (isWanted) lookAt(picture).then((about) => isLatest && setKnown({ ...about, key }));
    return () => {
      isLatest = false;
    };
  }, [key, isWanted]);
  if (!isWanted || !known.kind || known.kind === "drawing") return null;

  /**
   * @param {FieldPath} path
   * @param {Parameters<typeof paint>[0]} work
   */
  async function paintFor(path, work) {
    const { id } = present(form.peek());
    const painted = await paint(work);
    if (!painted) return;
    if (form.peek()?.id !== id)
      return complain(`The picture is stored as ${painted}, but its form is no longer open.`);
    setValue(path, painted);
    await saveNow();
    toast(`Saved as ${painted}`);
  }
  const zone = textOf(values.hit_zone || given.hit_zone);
  const touchUp = () => paintFor(binding.path, { picture, hasPhoto: known.has_photo });
  const grey = () =>
    paintFor(["hit_zone"], { picture: { set, at, art: zone || art }, zone: zone ? "own" : "new" });

  const job = jobs.value[key];
  const [isPhoto, news] = [known.kind === "photo", job && "stage" in job ? job : undefined];
  const isBusy = Boolean(news);
  async function start() {
    // Straight after a new path is typed, the button may still show the last picture's kind.
    const kind = known.key === key ? known.kind : (await lookAt(picture))?.kind;
    if (kind === "photo") await cutOut(binding, art);
    else if (kind && kind !== "drawing") await touchUp();
  }
  const hasZone =
    binding.key === "art" && form.value?.fields.some(({ name }) => name === "hit_zone");
  // One button serves the photo and then its cut-out, so that it keeps the focus.
  return html`<div class="cutout-tools">
    <div class="line">
      <button type="button" class=${isPhoto ? "primary" : "plain"} aria-disabled=${isBusy}
        onClick=${once(() => isBusy || start())}>${isPhoto ? CUT_OUT : "Touch up…"}</button>
      ${!isPhoto && hasZone && html`<button type="button" class="plain" aria-disabled=${isBusy} onClick=${once(() => isBusy || grey())}>Grey the hit zone…</button>`}
    </div>
    ${news && html`<${Progress} ...${news} />`}
    ${job && "problem" in job && html`<${Refusal} problem=${job.problem} />`}
  </div>`;
}

/** @param {Cutting} props */
function Progress({ stage, done, total }) {
  if (stage === "downloading")
    return html`<label class="aside"><progress max=${total} value=${done} />Downloading the tool that finds figures, just this once: ${done} of ${total} MB</label>`;
  const words = stage === "waiting" ? "Waiting for another photo." : "Cutting out.";
  return html`<label class="aside"><progress key="endless" />${words} You can go on working.</label>`;
}

/** @param {{ problem: string }} props */
function Refusal({ problem }) {
  const [cause, ...advice] = problem.split("\n");
  return html`<div class="fault warning">
    <p>${withCode(sentence(cause))}</p>
    ${advice.map((line) => html`<p class="hint">${withCode(line)}</p>`)}
  </div>`;
}
