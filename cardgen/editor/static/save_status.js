// Whether the typing is saved, and what the user can do if it is not.

import { byId, capital, counted, differs, make, present } from "../dom.js";
import { withCode } from "../faults.js";
import { dropMine, keepMine, saveNow } from "./actions.js";
import { button, sentence } from "./notices.js";
import { openForm, same, state, unsaved } from "./state.js";

export function showSaveStatus() {
  const [className, text] = status();
  if (differs(byId("status"), text))
    Object.assign(byId("status"), { className, textContent: text });
  for (const way of /** @type {const} */ (["undo", "redo"])) {
    const step = way === "undo" && unsaved() ? "your typing" : state.history[way];
    Object.assign(byId(way), { disabled: !step, title: step ? `${capital(way)} ${step}` : "" });
  }
  const { lost, trouble, form, unwatched } = state;
  if (
    differs(byId("notice"), [
      lost,
      trouble,
      form?.read_only,
      unwatched,
      (lost || trouble) && unsaved(),
    ])
  )
    byId("notice").replaceChildren(...notice());
}

function status() {
  if (state.trouble || (state.lost && unsaved())) return ["error", "Not saved"];
  if (state.lost) return ["error", "Not connected"];
  if (unsaved()) return ["busy", "Saving…"];
  if (!state.outline) return state.start ? ["fine", "Ready"] : ["busy", "Connecting…"];
  const { faults } = state.outline;
  const errors = faults.filter(({ severity }) => severity === "error").length;
  if (errors) return ["error", `Saved, ${counted(errors, "error")}`];
  return faults.length
    ? ["warning", `Saved, ${counted(faults.length, "warning")}`]
    : ["fine", "Saved"];
}

/**
 * @param {string} tone
 * @param {string} head
 * @param {string} text
 * @param {...Node} more
 */
const box = (tone, head, text, ...more) =>
  make(
    "div",
    { className: `fault ${tone}` },
    make("p", {}, make("strong", {}, `${head} `), ...withCode(text)),
    ...more,
  );
/** @param {...Node | false} buttons */
const choices = (...buttons) => make("div", { className: "line" }, ...buttons);

function notice() {
  const { lost, trouble, form, unwatched } = state;
  if (lost)
    return [
      box("error", unsaved() ? "Your typing is kept in this browser." : "Not connected.", lost),
    ];
  if (trouble?.conflict) return [conflict(trouble.conflict)];
  if (trouble)
    return [
      box(
        "error",
        "Not saved.",
        sentence(present(trouble.refusal)),
        choices(
          button("plain", "Try again", saveNow),
          button("plain", "Discard my change", dropMine),
        ),
      ),
    ];
  if (form?.read_only)
    return [
      box(
        "warning",
        "Read-only.",
        sentence(form.read_only.reason),
        make("p", {}, ...withCode(sentence(form.read_only.way))),
      ),
    ];
  return unwatched ? [box("warning", "Not following the files.", unwatched)] : [];
}

/** @param {Conflict} conflict */
function conflict({ values }) {
  const { base, at } = openForm();
  if (!values) {
    const again = at.part === "entry" && button("primary", "Add mine again", keepMine);
    return box(
      "error",
      "Removed elsewhere.",
      "Another program or tab took this out while you typed.",
      choices(again, button("plain", "Let it go", dropMine)),
    );
  }
  const mine = unsaved() ?? {};
  const names = Object.keys({ ...base, ...values, ...mine }).filter(
    (name) => name in mine || !same(base[name], values[name]),
  );
  /**
   * @param {"th" | "td"} tag
   * @param {...string} cells
   */
  const row = (tag, ...cells) => make("tr", {}, ...cells.map((cell) => make(tag, {}, cell)));
  const rows = names.map((name) =>
    row(
      "td",
      capital(name),
      name in mine ? inWords(mine[name]) : "as the file has it",
      inWords(values[name]),
    ),
  );
  const table = make("table", {}, row("th", "Field", "Mine", "The file’s"), ...rows);
  const ways = choices(
    button("primary", "Keep mine", keepMine),
    button("plain", "Take the file’s", dropMine),
  );
  return box(
    "error",
    "Changed elsewhere.",
    "Another program or tab changed this while you typed.",
    table,
    ways,
  );
}

/**
 * @param {FormValue | null | undefined} value
 * @returns {string}
 */
export const inWords = (value) =>
  typeof value === "string"
    ? value
    : value
      ? Object.values(value)
          .map(inWords)
          .join(Array.isArray(value) ? ", " : ": ")
      : "–";
