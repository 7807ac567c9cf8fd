// The stock art, to search and pick from.

import { complain } from "../shell/notices.js";
import { html, useEffect, useState } from "../ui.js";

const MOST_SHOWN = 240;
/** @type {[emoji: string, name: string, file: string, words?: string][]} */
let loaded = [];

/** @param {{ take: (emoji: string) => void }} props */
export function StockArt({ take }) {
  const [stock, setStock] = useState(loaded);
  const [search, setSearch] = useState("");
  useEffect(() => {
    if (loaded.length) return;
    fetch("/stock")
      .then(async (answer) => {
        loaded = await answer.json();
        setStock(loaded);
      })
      .catch(() => complain("The stock art cannot be fetched. Is the editor still running?"));
  }, []);
  const words = search.toLowerCase().trim().split(/\s+/);
  const found = stock.filter(([emoji, name, , more = ""]) =>
    words.every((word) => ` ${name} ${more} ${emoji}`.includes(` ${word}`)),
  );
  // A whole word comes first, and one in the name before that, so that "orc" shows an ogre before an orca.
  const rank = (/** @type {(typeof stock)[number]} */ [, name, , more = ""]) =>
    [name, `${name} ${more}`].filter((text) =>
      words.every((word) => ` ${text} `.includes(` ${word} `)),
    ).length;
  found.sort((one, other) => rank(other) - rank(one));
  const count = found.length.toLocaleString("en");
  return html`<input type="search" autofocus placeholder="dragon, sword, castle…" aria-label="Search the stock art"
      onInput=${(/** @type {{ target: HTMLInputElement }} */ { target }) => setSearch(target.value)} />
    <div class="stock">
      ${found.slice(0, MOST_SHOWN).map(
        ([
          emoji,
          name,
          file,
        ]) => html`<button type="button" key=${file} title=${name} onClick=${() => take(emoji)}>
          <img src="/stock/${file}" alt=${name} loading="lazy" />
        </button>`,
      )}
    </div>
    <p class="aside" role="status">
      ${stock.length > 0 && !found.length && "No picture has that name."}
      ${found.length > MOST_SHOWN && `The first ${MOST_SHOWN} of ${count}. Search to see the rest.`}
    </p>`;
}
