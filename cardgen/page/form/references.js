// Picks the entry that a field names, from the set's own or from those that cardgen comes with.

import { act } from "../edit/session.js";
import { complain, Dialog } from "../shell/notices.js";
import { ask } from "../shell/server.js";
import { html, useEffect, useState } from "../ui.js";
import { textOf } from "./binding.js";
import { Button } from "./buttons.js";
import { Emoji } from "./emoji.js";

/** @import { Binding } from "./binding.js" */
/** @typedef {{ field: Field, binding: Binding, take: (name: string) => void }} PickProps */

/** @param {PickProps & { label: string }} props */
export function PickEntry({ label, ...props }) {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return html`<${Button} look="quiet" label="Choose for ${label.toLowerCase()}" onPress=${() => setOpen(true)}>Choose…<//>
    ${isOpen && html`<${Dialog} title=${label} onClose=${close}><${Entries} ...${props} close=${close} /><//>`}`;
}

/** @param {PickProps & { close: () => void }} props */
function Entries({ field, binding, take, close }) {
  const { set } = binding.shown;
  const [bundled, setBundled] = useState(/** @type {Example[] | null} */ (null));
  const [search, setSearch] = useState("");
  useEffect(() => {
    const asked = (field.refers_to ?? []).map((name) =>
      ask("examples", { set, at: { part: "entry", name } }),
    );
    Promise.all(asked).then(
      (answers) => setBundled(answers.flatMap(({ examples }) => examples)),
      (failure) => complain(failure.message),
    );
  }, []);
  /**
   * @param {string} name
   * @param {string} [from] The bundled set, if this one does not use it yet.
   */
  function choose(name, from) {
    close();
    take(name);
    if (from) act("arrange", { action: "use", example_set: from });
  }
  /** @param {string} name */
  const fits = (name) =>
    name.toLowerCase().includes(search.trim().toLowerCase()) &&
    !(field.name === "from" && name === binding.shown.values.name);
  const known = field.suggestions ?? [];
  /** @param {string} name */
  const artOf = (name) => textOf(bundled?.find((each) => each.name === name)?.values.art);
  /**
   * @param {string} title
   * @param {{ name: string, set?: string }[]} entries
   */
  const part = (title, entries) =>
    entries.length > 0 &&
    html`<h3>${title}</h3><div class="picks">${entries.map(
      ({ name, set }) => html`<${Button} key=${name} look="pick" onPress=${() => choose(name, set)}>
        <${Emoji} text=${artOf(name)} />${name}
      <//>`,
    )}</div>`;
  const own = known.filter(fits).map((name) => ({ name }));
  const others = (bundled ?? []).filter(({ name }) => fits(name) && !known.includes(name));
  return html`<input type="search" autofocus aria-label="Find one" placeholder="Find one"
      onInput=${(/** @type {{ target: HTMLInputElement }} */ { target }) => setSearch(target.value)} />
    <div class="picking">
      ${part("In your set", own)}${part("Bundled with cardgen", others)}
      ${bundled && !own.length && !others.length && html`<p class="aside">There is none to choose.</p>`}
    </div>`;
}
