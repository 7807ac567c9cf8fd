// The view lives in the page's address, so that a reload keeps it and Back undoes it.

/** @type {Record<string, string>} */
const DEFAULTS = {
  view: "pieces",
  search: "",
  set: "",
  kind: "",
  side: "front",
  zoom: "100",
  guides: "",
  of: "",
  piece: "",
};

export function readAddress() {
  const query = new URLSearchParams(location.search);
  return Object.fromEntries(
    Object.entries(DEFAULTS).map(([name, usual]) => [name, query.get(name) ?? usual]),
  );
}

/** @param {Record<string, string>} values */
const placeOf = ({ view, set, kind, search, piece }) =>
  JSON.stringify([view, set, kind, Boolean(search), Boolean(piece)]);

/**
 * Another set, kind or view is a step for Back. Each letter of a search, or a zoom, is not.
 * @param {Record<string, string>} values
 * @param {boolean} mayStep
 */
export function writeAddress(values, mayStep) {
  const before = readAddress();
  if (Object.keys(DEFAULTS).every((name) => values[name] === before[name])) return;
  const query = new URLSearchParams(
    Object.entries(values).filter(([name, value]) => value !== DEFAULTS[name]),
  );
  const address = location.pathname + (query.size ? `?${query}` : "");
  history[mayStep && placeOf(values) !== placeOf(before) ? "pushState" : "replaceState"](
    null,
    "",
    address,
  );
}
