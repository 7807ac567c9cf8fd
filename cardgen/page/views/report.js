// What a download lacks: backs, and every piece that is left out, by name under its set.

import { Faults, withCode } from "../shell/faults.js";
import { capital, counted, html } from "../ui.js";
import { nounFor } from "./words.js";

const FEW = 30; // pieces that are listed without being asked for

/** @param {LeftOut["pieces"]} pieces */
const total = (pieces) => pieces.reduce((sum, [, , copies]) => sum + copies, 0);

/** @param {{ report: DownloadReport }} props */
export function Report({ report: { left_out, one_sided, why, faults } }) {
  const all = left_out.flatMap(({ pieces }) => pieces);
  const isOpen = left_out.length === 1 || all.length <= FEW;
  // The pieces of a set that could never be read are not known.
  const unread = left_out.filter(({ pieces }) => !pieces.length).length;
  const lacking = [
    all.length && counted(total(all), "piece"),
    unread && counted(unread, "set"),
  ].filter(Boolean);
  const leftOut = html`<div class="left-out">
    <p><strong>${lacking.join(" and ")} left out. </strong>${withCode(why.map((each) => `${capital(each)}.`).join(" "))}</p>
    ${left_out.map((set) => html`<${OfSet} leftOut=${set} isOpen=${isOpen} />`)}
  </div>`;
  const oneSided = html`<div class="left-out one-sided">
    <p><strong>Print ${one_sided.length > 1 ? "these" : "this"} on one side only.</strong></p>
    <ul>${one_sided.map(([file, reason]) => html`<li><b>${file}</b> is one-sided: ${reason}.</li>`)}</ul>
  </div>`;
  return html`${left_out.length > 0 && leftOut}${one_sided.length > 0 && oneSided}<${Faults} faults=${faults} />`;
}

/** @param {{ leftOut: LeftOut, isOpen: boolean }} props */
function OfSet({ leftOut: { set, whole, pieces, errors }, isOpen }) {
  const what = [whole && "the whole set", pieces.length && counted(total(pieces), "piece")];
  return html`<details open=${isOpen}>
      <summary>${set}: ${what.filter(Boolean).join(", ")}</summary>
      <ul>
        ${pieces.map(
          ([name, kind, copies]) =>
            html`<li>${name}${copies > 1 && ` ×${copies}`} (${nounFor(kind)})</li>`,
        )}
      </ul>
    </details>
    <${Faults} faults=${errors} />`;
}
