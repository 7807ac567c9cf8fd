// Emoji as their stock pictures. A font may draw a joined one, such as a woman mage, in parts.

import { html, useState } from "../ui.js";

/** @param {{ emoji: string }} props */
function One({ emoji }) {
  const [isMissing, setMissing] = useState(false);
  const characters = [...(emoji.includes("\u200d") ? emoji : emoji.replaceAll("\ufe0f", ""))];
  const codes = characters.map((each) => each.codePointAt(0)?.toString(16).padStart(4, "0"));
  if (isMissing) return emoji;
  return html`<img alt="" loading="lazy" src="/stock/${codes.join("-").toUpperCase()}.svg"
    onError=${() => setMissing(true)} />`;
}

/**
 * It is empty for any other art, such as a file's name.
 * @param {{ text?: string }} props
 */
export function Emoji({ text = "" }) {
  const all = /[a-z]/i.test(text) ? [] : [...new Intl.Segmenter().segment(text.replace(/\s/g, ""))];
  return html`<span class="emoji" aria-hidden="true">
    ${all.map(({ segment }) => html`<${One} key=${segment} emoji=${segment} />`)}
  </span>`;
}
