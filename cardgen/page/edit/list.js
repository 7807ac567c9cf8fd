// The sets, and the open one's sections and entries.

import { importSpreadsheet } from "../changes/import.js";
import { share } from "../packs/packs.js";
import { gravest, problems } from "../shell/problems.js";
import { go, liveSets, route, sameAt } from "../shell/state.js";
import {
  capital,
  computed,
  counted,
  html,
  IconButton,
  signal,
  targetOf,
  useEffect,
} from "../ui.js";
import { act } from "./acting.js";
import { addEntry, newKind } from "./adding.js";
import { newSet } from "./new_set.js";
import { outline, project } from "./opened.js";

/** Whether the list is open on a screen too narrow to show it always. */
export const browsing = signal(false);
const search = signal("");
const dragged = signal(/** @type {FormAddress | null} */ (null));

/** @param {FormAddress} at */
const keyOf = ({ part, name = "", index = 0 }) => `${part} ${name} ${index}`;

const faultsByForm = computed(() =>
  Map.groupBy(
    problems.value.filter(({ set }) => set === outline.value?.name),
    ({ at }) => keyOf(at ?? { part: "set" }),
  ),
);

const pictures = computed(() => {
  const pieces = liveSets.value.find(({ name }) => name === outline.value?.name)?.pieces ?? [];
  const pairs = pieces.toReversed().flatMap(({ section, name, at, faces: [face] }) => [
    [`${section} ${name}`, face],
    [`${section} ${at?.index} ${name}`, face], // two entries may share a name
  ]);
  return new Map(/** @type {[string, string][]} */ (pairs));
});

/** @param {FormAddress} at */
function visit(at) {
  if (browsing.value) document.querySelector("main")?.focus({ preventScroll: true });
  browsing.value = false;
  go({ at });
}

/** @param {FormAddress} at */
function badgeOf(at) {
  const all = faultsByForm.value.get(keyOf(at)) ?? [];
  const { tone, faults } = gravest(all);
  return { tone, count: all.length, why: faults[0]?.message.replaceAll("`", "") };
}

/** @param {ReturnType<typeof badgeOf>} props */
const Badge = ({ tone, count, why }) =>
  count ? html`<b class=${tone} title=${why}>${count}</b>` : null;

/**
 * Its properties are plain values, so that only the rows that change are drawn again.
 * @param {{ name: string, index: number, text: string, face?: string, isOpen: boolean, isStop: boolean } & ReturnType<typeof badgeOf>} props
 */
function Entry({ name, index, text, face, isOpen, isStop, ...badge }) {
  const at = /** @type {FormAddress} */ ({ part: "entry", name, index });
  const isTarget = () => dragged.value?.name === name && dragged.value.index !== index;
  return html`<button type="button" class="item ${sameAt(dragged.value, at) ? "dragged" : ""}" draggable
      aria-current=${isOpen ? "true" : null} tabindex=${isOpen || isStop ? 0 : -1} onClick=${() => visit(at)}
      onDragStart=${() => (dragged.value = at)} onDragEnd=${() => (dragged.value = null)}
      onDragOver=${(/** @type {Event} */ event) => isTarget() && event.preventDefault()}
      onDrop=${() => isTarget() && act("arrange", { action: "move", at: dragged.value, to: index })}>
    <span class="thumb">${face && html`<img loading="lazy" src="/faces/${face}/48.png" alt="" draggable=${false} />`}</span>
    <span>${text || "No name"}</span>
    <${Badge} ...${badge} />
  </button>`;
}

/** @param {{ section: Section }} props */
function SectionList({ section: { name, kind, about, file, unread, entries } }) {
  const wanted = search.value.trim().toLowerCase();
  const found = [...entries.entries()].filter(([, text]) => text.toLowerCase().includes(wanted));
  if (wanted && !found.length) return null;
  const [words, open] = [capital(name).toLowerCase(), route.value.at];
  /** @type {FormAddress[]} */
  const settings = kind
    ? [
        { part: "kind", name: kind },
        { part: "defaults", name },
      ]
    : [
        { part: "defaults", name },
        { part: "extend", name },
      ];
  const faulty = settings.find((at) => badgeOf(at).count);
  return html`<section>
    <header>
      <h3 title=${[about?.replaceAll("`", ""), file && `Its entries are the rows of ${file}.`].filter(Boolean).join(" ")}>${capital(name)}</h3>
      <${IconButton} icon="tune ${faulty ? badgeOf(faulty).tone : ""}" label="Settings of ${words}"
        aria-current=${settings.some((at) => sameAt(at, open)) ? "true" : null} onClick=${() => visit(faulty ?? settings[0])} />
      <${IconButton} icon="add" label="Add to ${words}" disabled=${unread} onClick=${() => {
        browsing.value = false;
        search.value = "";
        addEntry(name);
      }} />
    </header>
    ${found.map(
      (
        [index, text],
        place,
      ) => html`<${Entry} key=${index} name=${name} index=${index} text=${text} isStop=${!place}
        face=${pictures.value.get(`${name} ${index} ${text}`) ?? pictures.value.get(`${name} ${text}`)}
        isOpen=${open?.part === "entry" && open.name === name && open.index === index} ...${badgeOf({ part: "entry", name, index })} />`,
    )}
  </section>`;
}

function SetChoice() {
  const { sets = [], home } = project.value ?? {};
  const open = outline.value;
  /** @param {string} name */
  const titleOf = (name) =>
    (name === open?.name ? open.title : liveSets.value.find((set) => set.name === name)?.title) ??
    name;
  /** @param {string} name */
  const label = (name) => {
    const { tone, faults } = gravest(
      problems.value.filter(({ set }) => set === name && set !== open?.name),
    );
    const isShared = sets.some((other) => other !== name && titleOf(other) === titleOf(name));
    return (
      titleOf(name) +
      (isShared ? ` (${name})` : "") +
      (faults.length ? ` – ${counted(faults.length, tone)}` : "")
    );
  };
  return html`<div class="line">
    <select id="sets" aria-label="Set" value=${route.value.set || open?.name}
      onChange=${(/** @type {{ target: HTMLSelectElement }} */ { target }) => go({ set: target.value })}>
      ${sets.map((name) => html`<option key=${name} value=${name}>${label(name)}</option>`)}
    </select>
    ${home && html`<${IconButton} id="new-set" icon="add" label="New set" onClick=${newSet} />`}
  </div>`;
}

/** @param {KeyboardEvent} event */
function stepThroughList(event) {
  if (event.key === "Escape" && browsing.value) {
    browsing.value = false;
    return document.getElementById("browse")?.focus();
  }
  const items = /** @type {HTMLElement[]} */ ([
    ...document.querySelectorAll("#outline :is(.item, #search)"),
  ]);
  const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!by || event.altKey || !items.includes(targetOf(event))) return;
  event.preventDefault();
  items[items.indexOf(targetOf(event)) + by]?.focus();
}

export function List() {
  const { name, sections, kinds = [] } = outline.value ?? {};
  const at = route.value.at;
  const unsound = kinds
    .filter((kind) => !sections?.some((each) => each.kind === kind))
    .map((kind) => ({ name: kind, kind, entries: [], unread: true }));
  const entries = (sections ?? []).flatMap((section) => section.entries);
  const wanted = search.value.trim().toLowerCase();
  useEffect(() => {
    document.querySelector("#sections .item[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [name, at && keyOf(at), browsing.value]);
  useEffect(() => {
    search.value = "";
  }, [name]);
  return html`<nav id="outline" class=${browsing.value ? "browsing" : ""} aria-label="Sets and entries" onKeyDown=${stepThroughList}>
    <${SetChoice} />
    ${name && html`<button id="share" class="quiet" type="button" onClick=${share}>Share…</button>`}
    ${
      sections &&
      html`
      <button id="settings" class="item" type="button" aria-current=${at?.part === "set" ? "true" : null} onClick=${() => visit({ part: "set" })}>
        <span class="thumb palette" /><span>Title and look</span><${Badge} ...${badgeOf({ part: "set" })} />
      </button>
      <input id="search" type="search" placeholder="Find an entry" aria-label="Find an entry" value=${search.value}
        hidden=${!search.value && entries.length < 12} onInput=${(/** @type {{ target: HTMLInputElement }} */ { target }) => (search.value = target.value)} />
      <div id="sections">${[...sections, ...unsound].map((section) => html`<${SectionList} key="${name} ${section.name}" section=${section} />`)}</div>
      ${wanted && !entries.some((text) => text.toLowerCase().includes(wanted)) && html`<p class="aside">No entry has that in its name.</p>`}
      <button id="new-kind" class="quiet" type="button" onClick=${newKind}>Declare a kind of your own…</button>
      <button class="quiet" type="button" onClick=${() => importSpreadsheet()}>Add a spreadsheet…</button>`
    }
  </nav>`;
}
