// Files that are dropped or pasted on the page. The form takes a picture that is meant for it.

import { importSpreadsheet, isSpreadsheet } from "../changes/import.js";
import { takePictures } from "../designer/dropping.js";
import { addMapFile, isMapFile } from "../maps/sources.js";
import { isPack, openPack } from "../packs/packs.js";
import { complain, Dialog, showDialog } from "../shell/notices.js";
import { upload } from "../shell/server.js";
import { go, route } from "../shell/state.js";
import { capital, html, messageOf, present, targetOf } from "../ui.js";
import { addEntry } from "./adding.js";
import { form, outline } from "./opened.js";
import { setValue } from "./saving.js";

/** @typedef {{ section?: string, path: FieldPath }} Purpose */

/**
 * @param {Event} event
 * @param {Iterable<File>} [files]
 */
function take(event, files = []) {
  const [file] = files;
  if (!file) return;
  if (event.type === "drop") event.preventDefault(); // the browser would leave the page for it
  const sharing = /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog.share"));
  if (isPack(file)) sharing?.close();
  if (document.querySelector("dialog[open]")) return;
  if (isMapFile(file) || isPack(file)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return isPack(file) ? openPack(file) : addMapFile(file);
  }
  const isEditing = route.value.view === "edit";
  const isOnAPicture = targetOf(event).closest("[data-path]")?.querySelector("[type=file]");
  if (route.value.view === "design" && !isSpreadsheet(file))
    return isOnAPicture ? undefined : takePictures([...files], event);
  if (!isSpreadsheet(file) && isEditing && (form.value?.at.part === "entry" || isOnAPicture))
    return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (!form.value) return complain("First make a set or mend this one, then drop the file on it.");
  if (!isEditing) go({ view: "edit" });
  if (isSpreadsheet(file)) importSpreadsheet(file);
  else askWhatFor(file);
}

/**
 * @param {Field[]} fields
 * @param {FieldPath} [within]
 * @returns {{ path: FieldPath, label: string }[]}
 */
const picturesIn = (fields, within = []) =>
  fields.flatMap(({ name, label, type, many, keyed, fields: inner = [] }) => {
    if (many || keyed) return [];
    return type === "picture"
      ? [{ path: [...within, name], label: label ?? capital(name) }]
      : picturesIn(inner, [...within, name]);
  });

/** @param {File} file */
async function askWhatFor(file) {
  const { fields, at, read_only } = present(form.value);
  const sections = (outline.value?.sections ?? []).filter(({ unread }) => !unread);
  const own = read_only ? [] : picturesIn(fields);
  const purpose = await showDialog(
    (
      /** @type {(purpose?: Purpose) => void} */ close,
    ) => html`<${Dialog} title="What is this picture for?" onClose=${close}>
      <p class="aside">${file.name}</p>
      ${sections.length > 0 && html`<h3>A new entry in</h3>`}
      <div class="line">${sections.map(({ name }) => html`<button type="button" class="plain" onClick=${() => close({ section: name, path: ["art"] })}>${capital(name)}</button>`)}</div>
      ${own.length > 0 && html`<h3>${at.part === "set" ? "Or, for the whole set" : "Or, in the open form"}</h3>`}
      <div class="line">${own.map(({ path, label }) => html`<button type="button" class="plain" onClick=${() => close({ path })}>${at.part === "set" ? `The pieces’ ${label.toLowerCase()}` : label}</button>`)}</div>
    <//>`,
  );
  if (!purpose || (purpose.section && !(await addEntry(purpose.section)))) return;
  const target = present(form.value);
  try {
    const { path } = await upload(target, file);
    if (form.value?.id === target.id) setValue(purpose.path, path);
    else complain(`The picture is kept as ${path}, but its form was left before it arrived.`);
  } catch (failure) {
    complain(messageOf(failure));
  }
}

export function listenForFiles() {
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  addEventListener("drop", (event) => take(event, event.dataTransfer?.files), true);
  addEventListener(
    "paste",
    (event) => {
      // A spreadsheet's cell is copied both as text and as a picture.
      const isText =
        event.clipboardData?.types.includes("text/plain") &&
        targetOf(event).matches("input, textarea");
      if (!isText) take(event, event.clipboardData?.files);
    },
    true,
  );
}
