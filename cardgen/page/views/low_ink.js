// The pieces' pictures while Low ink is chosen.

import { useMemo } from "../ui.js";
import { useAnswer } from "./answers.js";
import { choices } from "./choices.js";

/**
 * Gives the set's pieces with the pictures that will print.
 * @param {LiveSet | undefined} set
 */
export function useInk(set) {
  const { answer, isWaiting, failure } = useAnswer(
    "/low-ink",
    choices.value.low_ink ? set : undefined,
  );
  const drawings = /** @type {Record<string, Partial<Piece>> | undefined} */ (answer);
  const pieces = useMemo(() => {
    const own = set?.pieces ?? [];
    return drawings ? own.map((piece) => ({ ...piece, ...drawings[piece.id] })) : own;
  }, [set, drawings]);
  return { pieces, isWaiting, failure };
}
