// A block of letters, such as a plan, that keeps the spacing it was typed with.

/**
 * @param {string} text
 * @returns {MapRow[]}
 */
export function readBlock(text) {
  return [...text.matchAll(/(\s*)(\S[^\n]*)\n?/g)].map(([, lead, line]) => {
    const cells = [...line.matchAll(/(\S\ufe0f?)(\s*)/gu)];
    return { lead, letters: cells.map((cell) => cell[1]), gaps: cells.map((cell) => cell[2]) };
  });
}

/** @param {MapRow[]} rows */
export const writeBlock = (rows) =>
  rows
    .map(({ lead, letters, gaps }) =>
      (lead + letters.map((letter, at) => letter + gaps[at]).join("")).trimEnd(),
    )
    .join("\n");

/**
 * The block at another size, with its letters moved by `shift`. New rows and letters are spaced as
 * their neighbours are.
 * @param {MapRow[]} rows
 * @param {{ columns: number, rows: number }} size
 * @param {string} filler
 * @returns {MapRow[]}
 */
export function resizedBlock(rows, size, filler, shift = [0, 0]) {
  return Array.from({ length: size.rows }, (_, row) => {
    const from = row - shift[1];
    const old = rows[from];
    // Every second row of hexes may be indented.
    const like = old ?? rows[from & 1] ?? rows[0] ?? { lead: "", letters: [], gaps: [] };
    const inner = like.gaps.slice(0, -1);
    const columns = Array.from({ length: size.columns }, (_, column) => column - shift[0]);
    return {
      lead: old && row ? like.lead : like.lead.replace(/^\s*\n/, ""),
      letters: columns.map((column) => old?.letters[column] ?? filler),
      gaps: columns.map((column) => inner[column] ?? inner[0] ?? ""),
    };
  });
}
