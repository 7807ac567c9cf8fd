// Sorts a form's fields into its parts.

/**
 * @typedef {object} Part
 * @property {string} key
 * @property {Field[]} fields
 * @property {string} [title]
 * @property {"dial" | "folded" | "headed"} [look] A headed part has its one field's label as title.
 */

const FIXED = ["game", "format"]; // a set keeps these for life
const ORDER = [
  "number",
  "choice",
  "line",
  "color",
  "list",
  "flag",
  "picture",
  "point",
  "prose",
  "group",
];
const GROUPS = ["fields", "derived", "checks"];

/** @param {Field} field */
const rank = ({ type, many }) => ORDER.indexOf(many && type !== "group" ? "list" : type);
/** @param {Field[]} fields */
const sorted = (fields) => fields.toSorted((one, other) => rank(one) - rank(other));

/**
 * @param {Field[]} fields
 * @returns {(test: (field: Field) => unknown) => Field[]} It gives each field only once.
 */
function dealer(fields) {
  const pool = new Set(fields);
  return (test) => [...pool].filter((field) => test(field) && pool.delete(field));
}

/**
 * @param {FormAddress} at
 * @param {Field[]} fields
 * @param {Field[]} strays The keys that the file has, although they are no fields.
 * @returns {Part[]}
 */
export function partsOf(at, fields, strays) {
  const isEntryLike = fields.some(({ common }) => common);
  const [first, ...rest] = isEntryLike ? entryParts(at, fields) : settingsParts(at, fields);
  const unknown = { key: "strays", title: "Not fields", fields: strays };
  return [first, unknown, ...rest].filter((part) => part.fields.length);
}

/**
 * @param {FormAddress} at
 * @param {Field[]} fields
 * @returns {Part[]}
 */
function settingsParts(at, fields) {
  const take = dealer(fields.filter(({ name }) => !(at.part === "set" && FIXED.includes(name))));
  /**
   * @param {Field} field
   * @returns {Part}
   */
  const headed = (field) => ({ key: field.name, fields: [field], look: "headed" });
  const advanced = take((field) => field.advanced);
  const own = GROUPS.flatMap((name) => take((field) => field.name === name)).map(headed);
  const groups = take(({ type }) => type === "group").map(headed);
  const plain = [...take(({ name }) => name === "title"), ...sorted(take(() => true))];
  return [
    ...(at.part === "set" ? [] : own),
    { key: "plain", title: at.part === "kind" ? "Its pieces" : "", fields: plain },
    ...groups,
    ...(at.part === "set" ? own : []),
    { key: "advanced", title: "Advanced", fields: advanced, look: "folded" },
  ];
}

/**
 * @param {FormAddress} at
 * @param {Field[]} fields
 * @returns {Part[]}
 */
function entryParts(at, fields) {
  // An entry's pieces are chosen beside their pictures.
  const take = dealer(
    at.part === "entry"
      ? fields.filter(({ name }) => name !== "pieces")
      : fields
          .filter(({ name }) => !["name", "id", "from"].includes(name))
          .map((field) => ({ ...field, required: false })),
  );
  /** @param {Field} field */
  const isProse = ({ type }) => type === "prose";
  const rows = take(({ type }) => type === "clicks");
  const onPiece = take((field) => field.on_piece);
  const name = take((field) => field.name === "name");
  const main = take((field) => !field.common && field.required && rank(field) < 6);
  const art = take((field) => field.common && ["art", "fit"].includes(field.name));
  const ownTexts = take(
    (field) => !field.common && (isProse(field) || field.fields?.some(isProse)),
  );
  const texts = [...ownTexts, ...take(isProse)];
  const pictures = [...art, ...take((field) => !field.common && field.type === "picture")];
  const details = sorted(take((field) => !field.common));
  const printing = take((field) => ["pieces", "copies"].includes(field.name));
  return [
    { key: "main", fields: [...name, ...main] },
    { key: "dial", title: "Dial", fields: rows, look: "dial" },
    { key: "details", title: "Details", fields: details },
    { key: "text", title: "Text", fields: texts },
    { key: "picture", title: "Picture", fields: pictures },
    { key: "printing", title: "Printing", fields: printing },
    {
      key: "more",
      title: "More",
      fields: sorted([...take(() => true), ...onPiece]),
      look: "folded",
    },
  ];
}
