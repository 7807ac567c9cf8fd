// A map from an HCMaps file, and turning it into a plan.

import { act } from "../edit/acting.js";
import { form, inTurn, outline } from "../edit/opened.js";
import { saveAll } from "../edit/saving.js";
import { complain } from "../shell/notices.js";
import { ask, upload } from "../shell/server.js";
import { go } from "../shell/state.js";
import { html, messageOf, present, useRef } from "../ui.js";
import { Plan } from "./plan.js";
import { commit, game, hasMaps, MAPS } from "./state.js";

/** @param {File} file */
export const isMapFile = (file) => hasMaps.peek() && /\.json$/i.test(file.name);

/**
 * It always makes a new map, so that nothing painted is replaced.
 * @param {File | undefined} file
 */
export async function addMapFile(file) {
  if (!file) return;
  /** @type {FormAddress} */
  const at = { part: "entry", name: MAPS };
  try {
    const values = await upload({ set: present(outline.peek()).name, at }, file, "map_file");
    go({ view: "edit" });
    await act("arrange", { action: "add", at, values });
  } catch (failure) {
    complain(messageOf(failure));
  }
}

export function ChooseMapFile() {
  const chooser = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {{ target: HTMLInputElement }} event */
  async function take({ target }) {
    await addMapFile(target.files?.[0]);
    target.value = "";
  }
  return html`<button type="button" class="quiet" onClick=${() => chooser.current?.click()}>From an HCMaps file…</button>
    <input type="file" accept=".json" hidden ref=${chooser} onChange=${take} />`;
}

export const turnIntoPlan = () =>
  inTurn(async () => {
    if (!(await saveAll())) return;
    const { id, set, at } = present(form.peek());
    const { values } = await ask("map_plan", { set, at });
    if (form.peek()?.id !== id) return;
    commit({ ...values, ...new Plan(present(game.peek()), values).joined(), source: "" });
  });
