// The dialog in which another folder is chosen: a recent one, or any, without typing a path.

import { choosePack } from "../packs/packs.js";
import { complain, Dialog, showDialog } from "../shell/notices.js";
import { counted, html, messageOf, useEffect, useRef, useState } from "../ui.js";
import { askApp, openFolder, own } from "./leaving.js";

/** @param {unknown} failure */
const refused = (failure) => complain(messageOf(failure));

/**
 * A folder opens with one click, so the rest of a double click would reach the next list.
 * @param {() => unknown} run
 */
const once = (run) => (/** @type {MouseEvent} */ event) => event.detail < 2 && run();

/** @param {{ close: () => void }} props */
function Recent({ close }) {
  const [recent, setRecent] = useState(/** @type {NamedPath[]} */ ([]));
  useEffect(() => void askApp("recent").then((answer) => setRecent(answer.recent), refused), []);
  const choose = () => {
    close();
    choosePack();
  };
  return html`<section id="recent" aria-label="Recent folders">
    <h3>Recent</h3>
    <ul>${recent.map(({ name, path }) => {
      const isOpen = path === own.value?.open.path;
      return html`<li><button type="button" class="folder" title=${path} aria-current=${isOpen || null} onClick=${() => openFolder(path)}>
        <span><b>${name}${isOpen && " (open)"}</b><small><bdi>${path}</bdi></small></span>
      </button></li>`;
    })}</ul>
    <button type="button" class="quiet" onClick=${choose}>Open a pack…</button>
  </section>`;
}

/** @param {{ make: (name: string) => unknown, cancel: () => void }} props */
function NewFolder({ make, cancel }) {
  const box = useRef(/** @type {HTMLInputElement | null} */ (null));
  useEffect(() => box.current?.focus(), []);
  /** @param {Event} event */
  const onSubmit = (event) => {
    event.preventDefault();
    make(box.current?.value ?? "");
  };
  return html`<form class="foot" autocomplete="off" onSubmit=${onSubmit}>
    <input ref=${box} aria-label="Name of the new folder" placeholder="Name of the new folder" required maxlength="80" />
    <button class="primary">Make it</button>
    <button type="button" class="plain" onClick=${cancel}>Cancel</button>
  </form>`;
}

function Browser() {
  const [listing, setListing] = useState(/** @type {Listing | null} */ (null));
  const [isNaming, setNaming] = useState(false);
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const asked = useRef(0);
  /** @param {Promise<Listing>} answer */
  const show = (answer) => {
    const turn = ++asked.current;
    return answer.then((found) => {
      if (turn !== asked.current) return;
      setListing(found);
      setNaming(false);
      list.current?.scrollTo(0, 0);
      list.current?.focus();
    }, refused);
  };
  /** @param {string} path */
  const visit = (path) => once(() => show(askApp("browse", { path })));
  useEffect(() => void show(askApp("browse")), []);
  if (!listing) return html`<section id="browser" />`;
  const { trail, folders, places, more, sets, is_crowded } = listing;
  const here = trail[trail.length - 1];
  const about = is_crowded
    ? "Choose a folder in here, or make one."
    : sets
      ? `It holds ${counted(sets, "set")}.`
      : "No set lies directly in it.";
  return html`<section id="browser" aria-label="All folders">
    <div class="places"><h3>Look in</h3>${places.map(({ name, path }) => html`<button type="button" class="quiet" onClick=${visit(path)}>${name}</button>`)}</div>
    <nav aria-label="The folders above">${trail.map(
      ({ name, path }) =>
        html`<button type="button" aria-current=${path === here.path || null} onClick=${visit(path)}>${name}</button>`,
    )}</nav>
    <ul ref=${list} tabindex="-1" aria-label="Folders in ${here.name}">
      ${folders.map(({ name, path }) => html`<li key=${path}><button type="button" class="folder" onClick=${visit(path)}><span>${name}</span></button></li>`)}
      ${!folders.length && html`<li class="none">There are no folders in here.</li>`}
      ${more > 0 && html`<li class="none">And ${more.toLocaleString("en")} more.</li>`}
    </ul>
    ${
      isNaming
        ? html`<${NewFolder} cancel=${() => setNaming(false)}
            make=${(/** @type {string} */ name) => show(askApp("new_folder", { path: here.path, name }))} />`
        : html`<div class="foot">
            <button type="button" class="plain" onClick=${() => setNaming(true)}>New folder</button>
            <p>${about}</p>
            <button type="button" class="primary" disabled=${is_crowded} onClick=${() => openFolder(here.path)}>Open this folder</button>
          </div>`
    }
  </section>`;
}

export const chooseFolder = () =>
  showDialog(
    (close) => html`<${Dialog} title="Open a folder" class="folders" onClose=${close}>
      <${Recent} close=${close} /><${Browser} />
      <p class="log">If something goes wrong, the details are in ${own.value?.log}</p>
    <//>`,
  );
