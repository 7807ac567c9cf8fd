// The sets, and the chosen one's sections and entries.

import {
  asA,
  byId,
  capital,
  childrenOf,
  differs,
  findAll,
  make,
  present,
  reconcile,
  targetOf,
} from "../dom.js";
import { showPicture } from "../faces.js";
import { arrange, open } from "./actions.js";
import { addEntry } from "./adding.js";
import { button, iconButton } from "./notices.js";
import { openSet, sameAt, state } from "./state.js";

/** @type {FormAddress} */
const SETTINGS = { part: "set" };
/** @type {FormAddress | null} */
let dragged = null;

/** @param {FormAddress} at */
export async function go(at) {
  document.body.classList.remove("browsing");
  return open(openSet().name, at);
}

export function showContents() {
  const { outline, form, start, live } = state;
  if (!outline || !start) return;
  const titles = start.sets.map((name) => [
    name,
    name === outline.name ? (outline.title ?? name) : (live.get(name)?.title ?? name),
  ]);
  /** @param {string[]} pair */
  const label = ([name, title]) =>
    titles.filter((each) => each[1] === title).length > 1 ? `${title} (${name})` : title;
  if (differs(byId("sets"), titles))
    byId("sets").replaceChildren(...titles.map((each) => new Option(label(each), each[0])));
  asA(byId("sets"), HTMLSelectElement).value = outline.name;
  byId("new-set").hidden = !start.home;
  const search = asA(byId("search"), HTMLInputElement).value.trim().toLowerCase();
  if (
    !differs(byId("outline"), [
      outline.name,
      outline.version,
      outline.faults.length,
      form?.at,
      search,
      live.get(outline.name)?.arrived,
    ])
  )
    return;
  const sections = outline.sections ?? [];
  const declared = (outline.kinds ?? []).filter(
    (name) => !sections.some((each) => each.kind === name),
  );
  /** @type {Section[]} */
  const unsound = declared.map((name) => ({ name, kind: name, entries: [], unread: true }));
  const pictures = new Map(
    live
      .get(outline.name)
      ?.pieces.toReversed()
      .map((piece) => [`${piece.section} ${piece.name}`, piece.faces[0]]),
  );
  byId("settings").hidden = byId("new-kind").hidden = !outline.sections;
  byId("search").hidden = !search && sections.flatMap(({ entries }) => entries).length < 12;
  mark(byId("settings"), SETTINGS);
  reconcile(
    byId("sections"),
    [...sections, ...unsound],
    (section) => `${outline.name} ${section.name}`,
    createSection,
    (node, section) => {
      const [head, list] = childrenOf(node);
      const [heading, settings, add] = childrenOf(head);
      heading.textContent = capital(section.name);
      heading.title = [
        section.about,
        section.file && `Its entries are the rows of ${section.file}.`,
      ]
        .filter(Boolean)
        .join(" ");
      settings.onclick = () =>
        go(
          section.kind
            ? { part: "kind", name: section.kind }
            : { part: "defaults", name: section.name },
        );
      /** @param {FormAddress} at */
      const own = ({ part, name }) =>
        part !== "entry" && [section.name, section.kind].includes(name ?? "");
      settings.ariaCurrent = form && own(form.at) ? "true" : null;
      settings.classList.toggle(
        "error",
        outline.faults.some(({ at }) => at && own(at)),
      );
      asA(add, HTMLButtonElement).disabled = section.unread;
      const found = [...section.entries.entries()].filter(([, name]) =>
        name.toLowerCase().includes(search),
      );
      node.hidden = Boolean(search) && !found.length;
      reconcile(
        list,
        found,
        ([index]) => index,
        ([index]) => createEntry({ part: "entry", name: section.name, index }),
        (item, [index, name]) => {
          const [thumb, text] = childrenOf(item);
          text.textContent = name || "No name";
          const face = pictures.get(`${section.name} ${name}`);
          if (face) showPicture(thumb.firstChild, `/faces/${face}/48.png`, "");
          childrenOf(thumb)[0].hidden = !face;
          mark(item, { part: "entry", name: section.name, index });
        },
      );
    },
  );
  byId("sections").querySelector(".item[aria-current]")?.scrollIntoView({ block: "nearest" });
}

/**
 * @param {HTMLElement} item
 * @param {FormAddress} at
 */
function mark(item, at) {
  const faults = openSet().faults.filter((fault) => fault.at && sameAt(fault.at, at));
  const severity = faults.some((fault) => fault.severity === "error") ? "error" : "warning";
  item.ariaCurrent = state.form && sameAt(state.form.at, at) ? "true" : null;
  item.tabIndex = item.ariaCurrent || !at.index ? 0 : -1; // the arrow keys reach the rest
  Object.assign(present(item.lastChild), {
    className: severity,
    textContent: faults.length || "",
    title: faults[0]?.message ?? "",
  });
}

/** @param {Section} section */
function createSection({ name }) {
  const words = capital(name).toLowerCase();
  const add = iconButton("add", `Add to ${words}`, () => addEntry(name));
  const head = make("header", {}, make("h3"), iconButton("tune", `Settings of ${words}`), add);
  return make("section", {}, head, make("div"));
}

/** @param {FormAddress} at */
function createEntry(at) {
  const item = button("item", "", () => go(at));
  item.append(
    make("span", { className: "thumb" }, make("img", { loading: "lazy", draggable: false })),
    make("span"),
    make("b"),
  );
  return Object.assign(item, {
    draggable: true,
    ondragstart: () => (dragged = at),
    ondragend: () => (dragged = null),
    ondragover: () => dragged?.name !== at.name, // false lets it drop
    ondrop: () => dragged && dragged.name === at.name && arrange("move", dragged, { to: at.index }),
  });
}

/** @param {KeyboardEvent} event */
export function stepThroughList(event) {
  const items = findAll(byId("outline"), ".item");
  const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!by || event.altKey || !items.includes(targetOf(event))) return;
  event.preventDefault();
  items[items.indexOf(targetOf(event)) + by]?.focus();
}
