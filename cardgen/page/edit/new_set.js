// A new set, and the page that welcomes a user who has none.

import { own } from "../app/leaving.js";
import { choosePack } from "../packs/packs.js";
import { complain, Dialog, showDialog } from "../shell/notices.js";
import { ask } from "../shell/server.js";
import { capital, html, messageOf, useEffect, useLayoutEffect, useState } from "../ui.js";
import { act } from "./acting.js";
import { project } from "./opened.js";
import { Labelled, StartForm, Tile, Tiles } from "./starting.js";

/** @type {Record<string, string>} */
const MARKS = { dnd: "1F409", havokk: "1F6E1", heroclix: "1F9B8", heroscape: "1F3F0" };
const OWN_MARK = "1F0CF";

/** @param {{ done?: () => void }} props */
function NewSetForm({ done }) {
  const [games, setGames] = useState(/** @type {Game[]} */ ([]));
  const [game, setGame] = useState("heroclix");
  useEffect(() => {
    ask("games").then(
      (answer) => setGames(answer.games),
      (failure) => complain(messageOf(failure)),
    );
  }, []);
  /** @param {Record<string, string>} values */
  const create = async (values) => {
    if (!(await act("create", { ...values, game }))) return;
    done?.();
    document.querySelector("main")?.focus();
  };
  return html`<${StartForm} action="Create the set" submit=${create}>
    <${Labelled} label="Title"><input name="title" required maxlength="200" placeholder="Harbour Heroes" /><//>
    <${Tiles} legend="Game">${games.map(
      ({
        name,
        title,
      }) => html`<${Tile} name="game" value=${name} checked=${name === game} onChange=${() => setGame(name)}>
        <img src="/stock/${MARKS[name] ?? OWN_MARK}.svg" alt="" />${name === "custom" ? "A game of your own" : title}
      <//>`,
    )}<//>
    <${Labelled} label="Start with"><select name="copy_of" key=${game}>
      <option value="">An empty set</option>
      ${games.find(({ name }) => name === game)?.sets.map((name) => html`<option value=${name}>A copy of the bundled “${capital(name.split("/")[1]).replaceAll("-", " ")}”</option>`)}
    </select><//>
    <p class="aside">It is saved in the folder ${own.value?.open.path ?? project.value?.home}, as a plain text file that stays yours.</p>
  <//>`;
}

export const newSet = () =>
  showDialog(
    (close) =>
      html`<${Dialog} title="New set" onClose=${close}><${NewSetForm} done=${close} /><//>`,
  );

export function Welcome() {
  useLayoutEffect(
    () => /** @type {HTMLElement | null} */ (document.querySelector("#welcome input"))?.focus(),
    [],
  );
  return html`<div id="welcome">
    <h2>Make your first set</h2>
    <p>Type a card, see it as it will print, and download the sheets.</p>
    <${NewSetForm} />
    <button type="button" class="quiet" onClick=${choosePack}>Or open a pack that you were sent…</button>
  </div>`;
}
