// Pictures from the user's disk: frames, and what lies under their windows.

import { form } from "../edit/opened.js";
import { complain, toast } from "../shell/notices.js";
import { about, ask, keyed, upload } from "../shell/server.js";
import { messageOf, present } from "../ui.js";
import { begin } from "./beginning.js";
import { around, keptIn, MM, roomsOf } from "./geometry.js";
import { fieldIn } from "./phrases.js";
import { Pixels } from "./regions.js";
import { atOf, piece } from "./spots.js";
import { boxes, commit, insertBoxes, offers, section, select } from "./state.js";

const LIKENESS = 0.12; // how far a frame's proportions may be from the piece's
const PICTURE_SIDE = 25 * MM;
const FIELD = /\{\{\s*(\w+)(.*?)\}\}/g;

/** The index of the topmost picture that covers the whole face and is no entry's art. */
const frameIndex = () =>
  boxes.value.findLastIndex(({ picture, at }) => !at && picture && !fieldIn(String(picture)));

/**
 * A path that a field chooses is taken with that field's first value, spelt as a file's name.
 * @param {string} path
 */
async function loaded(path) {
  const { set, at } = present(form.value);
  const art = path.replace(FIELD, (_, name, filters) => {
    const value = offers.value?.fields.find((it) => it.name === name)?.values?.[0] ?? "";
    return filters.trim() ? value.toLowerCase().replaceAll(" ", "-") : value;
  });
  const picture = new Image();
  picture.src = keyed(`/edit/picture?${about({ set, at }, { art })}`);
  return picture.decode().then(
    () => picture,
    () => undefined,
  );
}

/**
 * @param {string} path
 * @param {number[]} point
 */
async function isClearAt(path, point) {
  const picture = await loaded(path);
  if (!picture || !piece.value) return false;
  const pixels = new Pixels(picture, roomsOf(piece.value).cut);
  return pixels.colorsIn(around(point, [MM, MM])).every((color) => color[3] < 128);
}

/**
 * The frame's index, if it can be seen through at this point.
 * @param {number[]} point
 */
export async function frameWithWindowAt(point) {
  const index = frameIndex();
  if (index >= 0 && (await isClearAt(String(boxes.value[index].picture), point))) return index;
}

/**
 * A frame lies over the pictures that show through it, and under all else.
 * @param {string} picture
 */
async function insertFrame(picture) {
  const { width, height } = present(piece.value).shape;
  const hasWindow = await isClearAt(picture, [width / 2, height / 3]);
  const above = boxes.value.findIndex((box) => box.at && !(hasWindow && box.picture));
  insertBoxes([{ picture }], above < 0 ? undefined : above);
  if (above < 0 || !boxes.value.slice(above).some(({ shape, fill }) => shape && fill)) return;
  const { id } = present(form.value);
  toast("This design’s shapes cover some of your frame.", {
    label: "Start again with the frame",
    run: () => form.value?.id === id && begin({ frame: picture }),
  });
}

/**
 * Frames that are named after a field's values become one box, which that field chooses for.
 * Any other frame takes the place of the one before.
 * @param {string[]} paths
 */
async function setFrames(paths) {
  const index = frameIndex();
  const old = index < 0 ? [] : [String(boxes.value[index].picture)];
  const asked = { set: present(form.value).set, section: section.value?.name };
  const all = [...new Set([...paths, ...old.filter((path) => !path.includes("{{"))])];
  const { offer } = await ask("design_frames", { ...asked, paths: all });
  const picture = offer?.picture ?? paths[0];
  if (index < 0) await insertFrame(picture);
  else commit({ [index]: { picture } });
  select([]);
  const wanted = offer?.missing.length ? ` Drop a frame for ${offer.missing.join(", ")} too.` : "";
  if (offer) toast(`Each ${offer.field} now has its own frame.${wanted}`);
  else if (paths.length > 1) toast(`The frame is ${picture}. The others are kept beside it.`);
}

/**
 * A picture with the piece's proportions is a frame, as is any that has no point to go to.
 * @param {File[]} files
 * @param {number[]} [point]
 */
export async function addPictures(files, point) {
  try {
    const [target, paths] = [present(form.value), /** @type {string[]} */ ([])];
    for (const file of files) paths.push((await upload(target, file)).path);
    const first = await loaded(paths[0]);
    if (form.value?.id !== target.id || !piece.value)
      return complain(`The picture is kept as ${paths[0]}, but its layout is not open.`);
    const { cut } = roomsOf(piece.value);
    const ratio = first ? first.width / first.height : cut.width / cut.height;
    if (!point || Math.abs(Math.log((ratio * cut.height) / cut.width)) < LIKENESS)
      return await setFrames(paths);
    const size = [Math.min(ratio, 1), Math.min(1 / ratio, 1)].map((it) => it * PICTURE_SIDE);
    const at = atOf(keptIn(around(point, size), cut));
    insertBoxes(paths.map((picture) => ({ picture, at, fit: "contain" })));
  } catch (failure) {
    complain(messageOf(failure));
  }
}
