// Lays out the form, and puts each fault beside its field.

import { asA, byId, capital, differs, find, findAll, make, targetOf } from "../dom.js";
import { showFaults, withCode } from "../faults.js";
import { additions, chooseExample } from "./adding.js";
import { Binding, follow } from "./bindings.js";
import { go } from "./contents.js";
import { dial } from "./dial.js";
import { fieldGrid, fieldNode } from "./fields.js";
import { button } from "./notices.js";
import { openSet, sameAt, state, unsaved } from "./state.js";

/** @import { Form } from "./state.js" */

const FIXED = ["game", "format"]; // a set keeps these for life
const CROP = ["art", "focus", "zoom", "fit"];
const ORDER = ["number", "choice", "line", "color", "flag", "picture", "point", "prose", "group"];
/** @type {Form | null} */
let built = null;

export function showForm() {
  const { form, outline } = state;
  if (form !== built) build(form);
  if (!form) return showFaults(byId("loose"), outline?.faults ?? []);
  for (const node of byId("form").querySelectorAll(".follows")) follow(node);
  showHead(form, openSet());
  placeFaults(form, openSet());
}

/** @param {Form | null} form */
function build(form) {
  const isSamePlace = form && built?.set === form.set && sameAt(built.at, form.at);
  const focused = isSamePlace && built?.lastFocus;
  built = form;
  byId("form").replaceChildren(
    ...(form ? [make("fieldset", { disabled: Boolean(form.read_only) }, ...parts(form))] : []),
  );
  byId("about").textContent = "";
  if (!isSamePlace) {
    scrollTo(0, 0);
    document.body.classList.remove("browsing");
  }
  if (focused && document.activeElement === document.body) {
    const field = withPath(focused);
    if (field) find(field, "input, select, textarea")?.focus();
  }
}

/** @param {string} path */
const withPath = (path) => byId("form").querySelector(`[data-path="${CSS.escape(path)}"]`);

/** @param {Form} form */
function parts(form) {
  const root = new Binding(form);
  const known = form.fields.filter(({ name }) => !(form.at.part === "set" && FIXED.includes(name)));
  const strays = Object.keys(form.values).filter(
    (name) => !form.fields.some((field) => field.name === name),
  );
  /** @param {Field[]} fields */
  const nodes = (fields) => fields.map((field) => fieldNode(field, root.at(field.name)));
  /**
   * @param {string | false | undefined} title
   * @param {...HTMLElement} content
   */
  const part = (title, ...content) =>
    content.some(Boolean) &&
    make("section", {}, title && make("h3", {}, title), fieldGrid(...content));
  const unknown = part(
    "Not fields",
    ...nodes(strays.map((name) => ({ name, label: name, type: "stray" }))),
  );
  /** @param {Field} field */
  const rank = (field) =>
    ORDER.indexOf(field.type) +
    (field.many && field.type !== "group" ? 3.5 - ORDER.indexOf(field.type) : 0);
  /** @param {Field[]} fields */
  const sorted = (fields) => fields.toSorted((one, other) => rank(one) - rank(other));
  if (!known.some(({ common }) => common)) {
    const [groups, plain] = [true, false].map((is) =>
      known.filter(({ type }) => (type === "group") === is),
    );
    const adding =
      form.at.part === "set" &&
      !form.read_only &&
      make("section", {}, make("h3", {}, "Add to the set"), additions(openSet().sections ?? []));
    const isEmpty = openSet().sections?.every(({ entries }) => !entries.length);
    const headed = groups
      .toSorted((one, other) => Number(one.name === "checks") - Number(other.name === "checks"))
      .map((field) => Object.assign(part("", ...nodes([field])), { className: "headed" }));
    return [
      isEmpty && adding,
      unknown,
      part(
        isEmpty && adding && "The set",
        ...nodes(
          sorted(plain).toSorted((a, b) => Number(b.name === "title") - Number(a.name === "title")),
        ),
      ),
      ...headed,
      !isEmpty && adding,
    ];
  }
  const isEntry = form.at.part === "entry";
  const pool = new Set(
    known
      .filter(({ name }) => isEntry || !["name", "id", "from"].includes(name))
      .map((field) => (isEntry ? field : { ...field, required: false })),
  );
  /** @param {(field: Field) => unknown} test */
  const take = (test) => [...pool].filter((field) => test(field) && pool.delete(field));
  const rows = take(({ type }) => type === "clicks");
  const name = take((field) => field.name === "name");
  const main = take((field) => !field.common && field.required && rank(field) < 5);
  const crop = take((field) => field.common && CROP.includes(field.name));
  /** @param {Field} field */
  const isProse = ({ type }) => type === "prose";
  const texts = take((field) => isProse(field) || (!field.common && field.fields?.some(isProse)));
  const marks = take((field) => !field.common && ["picture", "point"].includes(field.type));
  const details = take((field) => !field.common);
  const printing = take((field) => ["pieces", "copies"].includes(field.name));
  const rest = take(() => true);
  const more = make(
    "details",
    { className: "wide", open: rest.some((field) => field.name in form.values) },
    make("summary", {}, "More"),
    fieldGrid(...nodes(sorted(rest))),
  );
  return [
    part("", ...nodes([...name, ...main])),
    unknown,
    rows.length > 0 && part("Dial", dial(rows, root)),
    part("Details", ...nodes(sorted(details))),
    part(
      "Text",
      ...nodes(texts.toSorted((one, other) => Number(one.common) - Number(other.common))),
    ),
    Object.assign(part("Picture", ...nodes([...crop, ...marks])), { className: "crop" }),
    part("Printing", ...nodes(printing), more),
  ];
}

/**
 * @param {Form} form
 * @param {Contents} outline
 */
function showHead({ at, values, place, read_only }, outline) {
  const index = at.index ?? 0;
  const section = outline.sections?.find(({ name, kind }) => [name, kind].includes(at.name ?? ""));
  const words = capital(at.name ?? "");
  /** @type {Record<string, string | undefined>} */
  const titles = {
    set: outline.title,
    kind: `The kind “${words}”`,
    defaults: `All ${words.toLowerCase()}`,
    extend: `All ${words.toLowerCase()}`,
  };
  const title =
    titles[at.part] ??
    (typeof values.name === "string" ? values.name : section?.entries[index] || "No name");
  byId("title").textContent = title;
  document.title = `${title} · cardgen`;
  /** @type {Record<string, string | undefined>} */
  const whats = {
    set: outline.game_title,
    entry: `${words}, ${index + 1} of ${section?.entries.length}`,
    defaults: "For each entry that leaves a field out",
  };
  byId("place").textContent = [whats[at.part], place].filter(Boolean).join(" · ");
  if (differs(byId("tabs"), [at, section?.name, section?.kind]))
    byId("tabs").replaceChildren(...(section && at.part !== "entry" ? tabs(section, at) : []));
  byId("actions").hidden = Boolean(read_only) || !["entry", "kind"].includes(at.part);
  for (const id of ["up", "down", "copy"]) byId(id).hidden = at.part !== "entry";
  asA(byId("up"), HTMLButtonElement).disabled = index === 0;
  asA(byId("down"), HTMLButtonElement).disabled = index + 1 === section?.entries.length;
}

/**
 * @param {Section} section
 * @param {FormAddress} at
 */
function tabs({ name, kind, is_declared }, at) {
  /** @type {FormAddress} */
  const rules = kind ? { part: "kind", name: kind } : { part: "extend", name };
  /**
   * @param {string} text
   * @param {FormAddress} to
   */
  const tab = (text, to) =>
    Object.assign(
      button("plain", text, () => go(to)),
      { ariaCurrent: sameAt(to, at) ? "true" : null },
    );
  const borrow = is_declared
    ? []
    : [button("quiet", "Add a bundled one…", () => chooseExample(name))];
  return [
    tab("Defaults", { part: "defaults", name }),
    tab("Your fields and checks", rules),
    ...borrow,
  ];
}

/**
 * @param {Form} form
 * @param {Contents} outline
 */
function placeFaults(form, outline) {
  const saved = outline.faults.filter(({ at }) => at && sameAt(at, form.at));
  const typed = state.draft?.faults ?? [];
  // The file's own faults include those of its spelling, but they are old while there is typing.
  /** @param {FieldFault} fault */
  const isNew = (fault) =>
    !typed.some(({ code, path }) => code === fault.code && String(path) === String(fault.path));
  const faults = [...typed, ...(unsaved() && form.at.part === "entry" ? [] : saved.filter(isNew))];
  const homes = Map.groupBy(faults, ({ path }) => homeOf(path));
  showFaults(
    byId("loose"),
    (homes.get(null) ?? []).map((fault) =>
      typed.includes(fault) ? { ...fault, file: null } : fault,
    ),
  );
  for (const said of byId("form").querySelectorAll(".said")) {
    const own = homes.get(said.parentElement) ?? [];
    if (
      !differs(
        said,
        own.map(({ message, hint }) => [message, hint]),
      )
    )
      continue;
    said.replaceChildren(...own.map(faultNode));
    const isWrong = own.some(({ severity }) => severity === "error");
    said.parentElement?.classList.toggle("wrong", isWrong);
    byId("form")
      .querySelector(`[aria-describedby="${said.id}"]`)
      ?.setAttribute("aria-invalid", String(isWrong));
    if (own.length) said.closest("details")?.setAttribute("open", "");
  }
  const boxes = faults.map(({ path }) => path.join("."));
  for (const box of findAll(byId("form"), "[data-box]"))
    box.classList.toggle("wrong", boxes.includes(box.dataset.box ?? ""));
}

/**
 * @param {FieldPath} path
 * @returns {Element | null}
 */
function homeOf(path) {
  if (!path.length) return null;
  return (
    withPath(path.join(".")) ??
    byId("form").querySelector(`[data-rows~="${CSS.escape(String(path[0]))}"]`) ??
    homeOf(path.slice(0, -1))
  );
}

/** @param {Fault} fault */
function faultNode({ severity, message, hint }) {
  const text = message
    .replace(/^`[^`]+`: /, "")
    .replace(/^[a-z]/, (letter) => letter.toUpperCase());
  return make(
    "p",
    { className: severity },
    ...withCode(text),
    hint && make("span", {}, ...withCode(` — ${hint}`)),
  );
}

/** @param {Event} event */
export function showAbout(event) {
  const target = targetOf(event);
  if (built)
    built.lastFocus = target.closest("[data-path]")?.getAttribute("data-path") ?? undefined;
  byId("about").replaceChildren(
    ...withCode(target.closest("[data-about]")?.getAttribute("data-about") ?? "").filter(Boolean),
  );
}
