// How the views name and count pieces.

/** @param {string} kind */
export const nounFor = (kind) => (kind === "tables" ? "full page" : kind.slice(0, -1));

/**
 * A dial's cover and wheel count as one piece, as do a tall standee's halves.
 * @param {Piece[]} pieces
 */
export const wholes = (pieces) => pieces.filter((piece) => !piece.is_second_part);

/** @param {Piece[]} pieces */
export const withCopies = (pieces) => wholes(pieces).reduce((sum, { copies }) => sum + copies, 0);
