// The parts of a piece, each of which leads to its field. The keyboard has the form itself.

import { focusField } from "../edit/session.js";
import { capital, html } from "../ui.js";

/**
 * A later part lies over an earlier one, as a dial's click does over its row.
 * @param {{ parts: Part[] }} props
 */
export function Parts({ parts }) {
  const fields = Map.groupBy(parts, ({ path }) => path.join("/"));
  return [...fields].map(
    ([name, own]) =>
      html`<g key=${name} class="part" data-part=${name} aria-hidden="true" onClick=${() => focusField(own[0].path)}>
        <title>${own[0].path.map((step) => (typeof step === "number" ? step + 1 : capital(step))).join(" ")}</title>
        ${own.map(({ outline }) => html`<polygon points=${outline.join(" ")} />`)}
      </g>`,
  );
}
