// The fields for the print choices. Only those that apply are shown.

import { capital, html } from "../ui.js";
import { applying, BLEEDS, choices, choose, OTHER, printOptions, sheetChoices } from "./choices.js";
import { DownloadButton, download } from "./download.js";
import { LowInk, optionsOf } from "./tools.js";

/** @import { Children } from "../ui.js" */
/** @import { Choices } from "./choices.js" */
/** @import { Changed } from "./tools.js" */
/** @typedef {{ name: keyof Choices, label: string, half?: boolean, children?: Children }} FieldProps */

const BACKS = {
  "": "Fronts only",
  long: "Two-sided, flip on the long edge",
  short: "Two-sided, flip on the short edge",
  fold: "Fold and glue",
};
const CROP_MARKS = { "": "If they fit", on: "Always", off: "Never" };

/** @param {FieldProps & { options: Record<string, string> }} props */
export const Select = ({ name, label, half, options, children }) =>
  html`<label class=${half ? "half" : undefined}>${label}
    <select name=${name} value=${choices.value[name]}
      onInput=${(/** @type {Changed} */ { currentTarget }) => choose({ [name]: currentTarget.value })}>
      ${optionsOf(Object.entries(options))}
    </select>
    ${children}
  </label>`;

/** @param {FieldProps & { example: string, mode?: string }} props */
const Text = ({ name, label, half, example, mode, children }) =>
  html`<label class=${half ? "half" : undefined}>${label}
    <input name=${name} placeholder=${example} spellcheck=${false} inputmode=${mode} value=${choices.value[name]}
      onInput=${(/** @type {Changed} */ { currentTarget }) => choose({ [name]: currentTarget.value }, true)} />
    ${children}
  </label>`;

const Offset = () =>
  html`<fieldset>
    <legend>Printer offset: move the backs, in mm</legend>
    <${Text} name="right" label="Right (X)" example="0" half />
    <${Text} name="up" label="Up (Y)" example="0" half />
    <small>A minus goes left or down. To measure yours, print the page that <code>cardgen calibrate</code> makes.</small>
  </fieldset>`;

/** @param {{ options: PrintOptions, hasPaper: boolean }} props */
function Labels({ options: { labels, values }, hasPaper }) {
  const stocks = Object.fromEntries([
    ["", "None"],
    [values.labels, values.labels || "None"],
    ...labels.map((name) => [name, name.toUpperCase().replace("-", " ")]),
  ]);
  const rest = hasPaper ? " The paper is for the other pieces." : "";
  return html`<${Select} name="labels" label="Round labels" options=${stocks}>
    ${
      sheetChoices.value.labels &&
      html`<small id="labels-note">Round tokens go on the labels’ own sheet, and nothing gets a back.${rest}</small>`
    }
  <//>`;
}

/**
 * `to` is the format. The children come before the choices.
 * @param {{ to: string, children?: Children }} props
 */
export function PrintForm({ to, children }) {
  const [options, values, shows] = [printOptions.value, choices.value, applying(to)];
  if (!options) return null;
  const other = { [OTHER]: "Other…" };
  const papers = Object.fromEntries(options.papers.map((name) => [name, capital(name)]));
  /** @param {Event} event */
  const onSubmit = (event) => {
    event.preventDefault();
    download(to);
  };
  return html`<form id="choices" autocomplete="off" onSubmit=${onSubmit}>
    ${children}
    ${shows.paper && html`<${Select} name="paper" label="Paper" options=${{ ...papers, ...other }} half />`}
    ${shows.bleed && html`<${Select} name="bleed" label="Bleed" options=${{ ...BLEEDS, ...other }} half />`}
    ${shows.paper && values.paper === OTHER && html`<${Text} name="own_paper" label="Paper size" example="200x280mm" />`}
    ${shows.bleed && values.bleed === OTHER && html`<${Text} name="own_bleed" label="Bleed width" example="2mm or 1/16in" />`}
    ${shows.backs && html`<${Select} name="backs" label="Backs" options=${BACKS} />`}
    ${shows.offset && html`<${Offset} />`}
    ${shows.crop_marks && html`<${Select} name="crop_marks" label="Crop marks" options=${CROP_MARKS} />`}
    ${shows.labels && html`<${Labels} options=${options} hasPaper=${shows.paper} />`}
    ${shows.dpi && html`<${Text} name="dpi" label="Pixels an inch" example="300" mode="numeric" half />`}
    ${
      shows.base_url &&
      html`<${Text} name="base_url" label="Web address of the images" example="https://example.com/cards">
        <small>Without one, use the saved object that is written to your output folder. The one in the zip needs the steps in its README.</small>
      <//>`
    }
    <div class="line">
      ${
        shows.crop_marks &&
        html`<label class="tick-box"><input type="checkbox" name="cut_lines" checked=${values.cut_lines}
          onChange=${() => choose({ cut_lines: !values.cut_lines })} />Cut lines</label>`
      }
      <${LowInk} />
    </div>
    <${DownloadButton} to=${to} />
  </form>`;
}
