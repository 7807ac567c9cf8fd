// Starting something: a set, an entry or a kind.

import { asA, byId, capital, find, make, present } from "../dom.js";
import { arrange, create } from "./actions.js";
import { button, dialog } from "./notices.js";
import { ask } from "./server.js";
import { openSet, state } from "./state.js";

/** @type {Record<string, string>} */
const MARKS = { dnd: "1F409", havokk: "1F6E1", heroclix: "1F9B8", heroscape: "1F3F0" };
const OWN_MARK = "1F0CF";

/**
 * @param {string} text
 * @param {Node} control
 */
const labelled = (text, control) =>
  make("label", { className: "field" }, make("span", { className: "label" }, text), control);
/**
 * @param {string} name
 * @param {string} value
 * @param {boolean} checked
 * @param {...Node | string} content
 */
const tile = (name, value, checked, ...content) =>
  make(
    "label",
    { className: "tile" },
    make("input", { type: "radio", name, value, checked }),
    ...content,
  );
/**
 * @param {string} legend
 * @param {Node[]} each
 */
const tiles = (legend, each) =>
  make("fieldset", { className: "tiles" }, make("legend", { className: "label" }, legend), ...each);

/**
 * @param {string} action
 * @param {(values: Record<string, string>) => Promise<unknown>} submit
 * @param {...Node} fields
 */
function formFor(action, submit, ...fields) {
  const form = make(
    "form",
    { className: "begin", autocomplete: "off" },
    ...fields,
    make("button", { className: "primary" }, action),
  );
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    if (
      await submit(
        Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)])),
      )
    )
      form.closest("dialog")?.close();
    form.ariaBusy = null;
  });
  return form;
}

export async function newSetForm() {
  const { games } = await ask("games");
  const copyOf = make("select", { name: "copy_of" });
  /** @param {string} name */
  const picture = (name) => make("img", { src: `/stock/${MARKS[name] ?? OWN_MARK}.svg`, alt: "" });
  /** @param {Game} game */
  const title = (game) => (game.name === "custom" ? "A game of your own" : game.title);
  const choices = tiles(
    "Game",
    games.map((game) =>
      tile("game", game.name, game.name === "heroclix", picture(game.name), title(game)),
    ),
  );
  const offerSets = () => {
    const chosen = asA(find(choices, ":checked"), HTMLInputElement).value;
    const { sets } = present(games.find(({ name }) => name === chosen));
    copyOf.replaceChildren(
      new Option("An empty set", ""),
      ...sets.map(
        (name) =>
          new Option(
            `A copy of the bundled “${capital(name.split("/")[1]).replaceAll("-", " ")}”`,
            name,
          ),
      ),
    );
  };
  choices.addEventListener("change", offerSets);
  offerSets();
  const name = make("input", {
    name: "title",
    required: true,
    maxLength: 200,
    placeholder: "Harbour Heroes",
  });
  const where = make(
    "p",
    { className: "aside" },
    `It is saved in the folder ${state.start?.home}, as a plain YAML file that stays yours.`,
  );
  return formFor(
    "Create the set",
    create,
    labelled("Title", name),
    choices,
    labelled("Start with", copyOf),
    where,
  );
}

export const newSet = async () => dialog("New set", await newSetForm());

export function newKind() {
  const name = make("input", {
    name: "name",
    required: true,
    maxLength: 200,
    placeholder: "spells",
  });
  const shapes = tiles(
    "Shape",
    present(openSet().shapes).map((shape, index) =>
      tile("shape", shape, !index, make("span", { className: `shape ${shape}` }), capital(shape)),
    ),
  );
  /** @param {Record<string, string>} values */
  const declare = ({ name, shape }) =>
    arrange("declare", { part: "kind", name: name.trim() }, { shape });
  const next = make(
    "p",
    { className: "aside" },
    "Next you choose its fields, and each entry of the kind gets a form with them.",
  );
  dialog(
    "Declare a kind",
    formFor("Declare it", declare, labelled("What are they called?", name), shapes, next),
  );
}

/**
 * @param {string} name
 * @param {Example} [example]
 */
export async function addEntry(name, example) {
  if (
    !(await arrange(
      "add",
      { part: "entry", name },
      example && { values: example.values, example_set: example.set },
    ))
  )
    return;
  const input = find(byId("form"), "[data-path=name]")?.querySelector("input");
  input?.select();
  input?.focus();
}

/**
 * For each section of the set: a blank entry, or a copy of a bundled one.
 * @param {Section[]} sections
 */
export function additions(sections) {
  const cards = sections
    .filter(({ unread }) => !unread)
    .map(({ name, about = "", is_declared }) => {
      const words = capital(name).toLowerCase();
      const ways = [
        button("plain", "Add one", () => addEntry(name)),
        !is_declared && button("quiet", "From a bundled one…", () => chooseExample(name)),
      ];
      return make(
        "div",
        { className: "addition", role: "group", ariaLabel: words },
        make("strong", {}, capital(name)),
        make("p", {}, about.replaceAll("`", "")),
        make("div", { className: "line" }, ...ways),
      );
    });
  const own = make(
    "div",
    { className: "addition" },
    make("strong", {}, "A kind of your own"),
    make("p", {}, "Cards, tokens or counters with the fields that you choose."),
    make("div", { className: "line" }, button("plain", "Declare one…", newKind)),
  );
  return make("div", { className: "additions" }, ...cards, own);
}

/** @param {string} name */
export async function chooseExample(name) {
  const { examples } = await ask("examples", { set: openSet().name, at: { part: "entry", name } });
  const choices = examples.map((example) => {
    const choice = button("example", "", () => {
      box.close();
      addEntry(name, example);
    });
    const art = String(example.values.art ?? "");
    choice.append(make("span", {}, art.includes(".") ? "" : art), example.name);
    return choice;
  });
  const box = dialog(
    `Bundled ${capital(name).toLowerCase()}`,
    choices.length
      ? make("div", { className: "examples" }, ...choices)
      : make("p", {}, "cardgen comes with none of these."),
  );
}
