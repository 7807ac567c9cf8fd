// The small forms with which a set or a kind is started.

import { html, useState } from "../ui.js";

/** @import { Children } from "../ui.js" */

/** @param {{ label: string, children: Children }} props */
export const Labelled = ({ label, children }) =>
  html`<label class="asked"><span>${label}</span>${children}</label>`;

/** @param {{ legend: string, children: Children }} props */
export const Tiles = ({ legend, children }) =>
  html`<fieldset class="tiles"><legend>${legend}</legend>${children}</fieldset>`;

/** @param {{ children: Children } & Record<string, unknown>} props */
export const Tile = ({ children, ...input }) =>
  html`<label class="tile"><input type="radio" ...${input} />${children}</label>`;

/** @param {{ action: string, submit: (values: Record<string, string>) => Promise<unknown>, children: Children }} props */
export function StartForm({ action, submit, children }) {
  const [isBusy, setBusy] = useState(false);
  /** @param {SubmitEvent & { target: HTMLFormElement }} event */
  const onSubmit = async (event) => {
    event.preventDefault();
    if (isBusy) return;
    setBusy(true);
    await submit(
      Object.fromEntries(
        [...new FormData(event.target)].map(([name, value]) => [name, String(value).trim()]),
      ),
    );
    setBusy(false);
  };
  return html`<form class="begin" autocomplete="off" aria-busy=${isBusy || null} onSubmit=${onSubmit}>
    ${children}<button class="primary">${action}</button>
  </form>`;
}
